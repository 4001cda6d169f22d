package dev.halflight.reference.geometry;

import dev.halflight.reference.math.Affine;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Camera;

/** View space: the eye is at the origin and looks along -Z, with +Y up. The axes are given in world space. */
public record View(Vec eye, Vec right, Vec up, Vec back) {
    public static View of(Camera camera) {
        Vec eye = Vec.of(camera.eye());
        return looking(eye, Vec.of(camera.target()).minus(eye), Vec.of(camera.up()));
    }

    public static View looking(Vec eye, Vec forward, Vec upHint) {
        Vec back = forward.unit().times(-1);
        Vec rightHint = upHint.cross(back);
        if (rightHint.length() < 1e-9) {
            rightHint = Math.abs(back.x()) < 0.9 ? Vec.X : Vec.Y;
        }
        Vec up = back.cross(rightHint).unit();
        return new View(eye, up.cross(back), up, back);
    }

    public Vec directionFromWorld(Vec direction) {
        return new Vec(direction.dot(right), direction.dot(up), direction.dot(back));
    }

    public Vec pointFromWorld(Vec point) {
        return directionFromWorld(point.minus(eye));
    }

    public Vec directionToWorld(Vec direction) {
        return direction.weigh(right, up, back);
    }

    public Vec pointToWorld(Vec point) {
        return directionToWorld(point).plus(eye);
    }

    public Affine viewFromObject(Affine worldFromObject) {
        return new Affine(
                directionFromWorld(worldFromObject.x()),
                directionFromWorld(worldFromObject.y()),
                directionFromWorld(worldFromObject.z()),
                pointFromWorld(worldFromObject.origin()));
    }
}
