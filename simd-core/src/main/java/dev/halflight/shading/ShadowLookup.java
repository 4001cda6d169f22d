package dev.halflight.shading;

import dev.halflight.geometry.View;
import dev.halflight.kernel.Channels;
import dev.halflight.shader.IncomingLight;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;

/** Dims a light by the filtered comparison of 3x3 texels of its shadow map, after Reeves, Salesin and Cook (1987). */
final class ShadowLookup {
    private static final int TAPS = 3;

    private ShadowLookup() {}

    static IncomingLight dim(Stages stages, IncomingLight light, Vec3 position, Vec3 faceNormal, Vec3 normal) {
        Vec3 clip = ShadowMap.toClip(lifted(position, faceNormal, light.direction()));
        Lanes perspective = ShadowMap.perspective();
        Lanes w = View.w(clip.z(), perspective);
        Lanes inverseW = Lanes.ONE.div(w.max(1e-6));
        Lanes depth = View.z(clip.z(), perspective).mul(inverseW);

        int corner = stages.allocate(2);
        Lanes[][] weights = new Lanes[2][];
        for (int axis = 0; axis < 2; axis++) {
            // In texels, such that the nearest whole number is the first of the three.
            Lanes size = ShadowMap.size();
            Lanes place = clip.get(axis)
                    .mul(inverseW)
                    .add(size.mul(0.5).add(ShadowMap.BORDER - 1.5))
                    .max(0)
                    .min(size.add(ShadowMap.BORDER));
            Lanes first = place.add(0x1p23);
            stages.write(corner + axis, first);
            weights[axis] = spline(place.sub(first.sub(0x1p23)));
        }
        int taps = stages.allocate(TAPS * TAPS);
        stages.then((unit, count) -> fetch(unit.shadowMap(), unit.channels, corner, taps, count));

        Lanes hidden = Lanes.ZERO;
        for (int y = 0; y < TAPS; y++) {
            Lanes row = Lanes.ZERO;
            for (int x = 0; x < TAPS; x++) {
                row = row.add(
                        Stages.read(taps + TAPS * y + x).greaterThan(depth).select(weights[0][x], Lanes.ZERO));
            }
            hidden = hidden.add(row.mul(weights[1][y]));
        }
        Lanes fade = normal.dot(light.direction()).mul(8).saturate();
        return new IncomingLight(
                light.direction(), light.color().mul(fade.mul(hidden).oneMinus().max(0)));
    }

    /** Moves a point off its face, toward the light, by as much as the face needs to clear its own texels. */
    private static Vec3 lifted(Vec3 position, Vec3 faceNormal, Vec3 toLight) {
        Vec3 face = faceNormal.dot(faceNormal).greaterThan(0.5).select(faceNormal, toLight);
        Lanes cosine = face.dot(toLight);
        Lanes texels = face.dot(ShadowMap.axis())
                .squared()
                .oneMinus()
                .max(0)
                .sqrt()
                .mul(2.2)
                .add(0.25);
        Lanes w = View.w(ShadowMap.toClip(position).z(), ShadowMap.perspective());
        Lanes distance = texels.mul(w).mul(ShadowMap.texelWidth());
        return position.add(face.mul(cosine.lessThan(0).select(distance.negate(), distance)));
    }

    /** Returns the quadratic B-spline's weights for a place from -0.5 to 0.5 about the middle texel. */
    private static Lanes[] spline(Lanes offset) {
        return new Lanes[] {
            offset.sub(0.5).squared().mul(0.5),
            Lanes.of(0.75).sub(offset.squared()),
            offset.add(0.5).squared().mul(0.5)
        };
    }

    private static void fetch(ShadowMap map, Channels batch, int corner, int taps, int count) {
        float[] channels = batch.values();
        int[] depths = map.depths();
        int rowLength = map.rowLength();
        int columns = batch.startOf(corner);
        int rows = columns + Channels.STRIDE;
        // A row of taps at a time: the short loop keeps many cache misses open, and its bounds checks move out of it.
        for (int y = 0; y < TAPS; y++) {
            int to = batch.startOf(taps + TAPS * y);
            for (int i = 0; i < count; i++) {
                int row = wholeNumber(channels[rows + i]) + y;
                int from = row * rowLength + wholeNumber(channels[columns + i]);
                int left = depths[from];
                int right = depths[from + 2];
                int middle = depths[from + 1];
                channels[to + i] = Float.intBitsToFloat(left);
                channels[to + i + Channels.STRIDE] = Float.intBitsToFloat(middle);
                channels[to + i + 2 * Channels.STRIDE] = Float.intBitsToFloat(right);
            }
        }
    }

    /** Reads a number that was stored plus 2^23, which spares a conversion. */
    private static int wholeNumber(float shifted) {
        return Float.floatToRawIntBits(shifted) & 0xFFFF;
    }
}
