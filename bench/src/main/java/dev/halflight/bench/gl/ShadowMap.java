package dev.halflight.bench.gl;

import static org.lwjgl.opengl.GL45C.*;

import dev.halflight.scene.Bounds;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The depth map of a scene's one directional light, placed as docs/lighting.md says. */
final class ShadowMap implements AutoCloseable {
    private static final int TEXTURE_UNIT = 5;

    private final int size;
    private final int texture = glCreateTextures(GL_TEXTURE_2D);
    private final int framebuffer = glCreateFramebuffers();
    private final Matrix4d texelFromWorld = new Matrix4d();
    private double texelWidth;

    ShadowMap(int size) {
        this.size = size;
        glTextureStorage2D(texture, 1, GL_DEPTH_COMPONENT32F, size, size);
        glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glNamedFramebufferTexture(framebuffer, GL_DEPTH_ATTACHMENT, texture, 0);
        glNamedFramebufferDrawBuffer(framebuffer, GL_NONE);
    }

    void draw(Scene scene, List<Batch> casters) {
        Light.Directional sun = (Light.Directional) scene.lights().getFirst();
        Matrix4d lightFromWorld =
                Camera.orthographic(sun.toLight(), new Vector3d(), 1).viewFromWorld();
        Bounds box = Bounds.EMPTY;
        for (Instance instance : scene.instances()) {
            Matrix4d lightFromObject = lightFromWorld.mul(instance.worldFromObject(), new Matrix4d());
            box = box.union(instance.mesh().bounds().transformed(lightFromObject));
        }
        double side = Math.max(box.size().x, box.size().y) * (size + 8) / size;
        texelWidth = side / size;
        Matrix4d clipFromWorld = new Matrix4d()
                .translate(0, 0, 0.5)
                .scale(2 / side, 2 / side, 0.5 / box.size().z)
                .translate(box.center().negate())
                .mul(lightFromWorld);
        double half = size / 2.0;
        texelFromWorld.translation(half, half, 0).scale(half, -half, 1).mul(clipFromWorld);

        glBindTextureUnit(TEXTURE_UNIT, 0);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, size, size);
        glClear(GL_DEPTH_BUFFER_BIT);
        casters.forEach(caster -> caster.drawDepth(clipFromWorld, true));
        glBindTextureUnit(TEXTURE_UNIT, texture);
    }

    void bind(Program program, Matrix4dc viewFromWorld) {
        program.setAffine("texelFromView", texelFromWorld.mul(viewFromWorld.invert(new Matrix4d()), new Matrix4d()));
        program.set("shadowTexelWidth", (float) texelWidth);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
    }
}
