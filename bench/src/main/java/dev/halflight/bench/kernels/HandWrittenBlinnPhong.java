package dev.halflight.bench.kernels;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.joml.Vector3fc;

/**
 * Blinn-Phong under one directional light, written directly on the Vector API. This is the loop that the renderer emits
 * from its few lines of lane expressions. It calls no helper, because C2 would stop inlining and box the vectors.
 *
 * @param toLight a unit vector in view space
 */
record HandWrittenBlinnPhong(
        Vector3fc toLight, Vector3fc light, Vector3fc ambient, Vector3fc albedo, Vector3fc specular, float gloss) {
    private static final VectorSpecies<Float> EIGHT = FloatVector.SPECIES_256;
    private static final int ROOT_HALF_BITS = 0x3F3504F3;
    /** Adding this leaves a float's nearest whole number in the low bits of its mantissa. */
    private static final float ROUNDER = 0x1.8p23f;

    /** Each array holds all the x, then all the y, then all the z of {@code count} points, a multiple of eight. */
    void shade(float[] positions, float[] normals, float[] colors, int count) {
        FloatVector zero = FloatVector.zero(EIGHT);
        FloatVector one = FloatVector.broadcast(EIGHT, 1);
        float lx = toLight.x(), ly = toLight.y(), lz = toLight.z();
        float diffuseR = light.x() * albedo.x(), diffuseG = light.y() * albedo.y(), diffuseB = light.z() * albedo.z();
        float shineR = light.x() * specular.x(), shineG = light.y() * specular.y(), shineB = light.z() * specular.z();
        float baseR = ambient.x() * albedo.x(), baseG = ambient.y() * albedo.y(), baseB = ambient.z() * albedo.z();

        for (int i = 0; i < count; i += EIGHT.length()) {
            FloatVector nx = FloatVector.fromArray(EIGHT, normals, i);
            FloatVector ny = FloatVector.fromArray(EIGHT, normals, i + count);
            FloatVector nz = FloatVector.fromArray(EIGHT, normals, i + 2 * count);
            FloatVector scale = one.div(
                    nx.mul(nx).add(ny.mul(ny)).add(nz.mul(nz)).add(1e-36f).sqrt());
            nx = nx.mul(scale);
            ny = ny.mul(scale);
            nz = nz.mul(scale);

            // The eye is at the origin, so h = l - normalize(position).
            FloatVector px = FloatVector.fromArray(EIGHT, positions, i);
            FloatVector py = FloatVector.fromArray(EIGHT, positions, i + count);
            FloatVector pz = FloatVector.fromArray(EIGHT, positions, i + 2 * count);
            scale = zero.sub(one)
                    .div(px.mul(px).add(py.mul(py)).add(pz.mul(pz)).add(1e-36f).sqrt());
            FloatVector hx = px.mul(scale).add(lx);
            FloatVector hy = py.mul(scale).add(ly);
            FloatVector hz = pz.mul(scale).add(lz);
            FloatVector squared = hx.mul(hx).add(hy.mul(hy)).add(hz.mul(hz));
            scale = zero.blend(one.div(squared.sqrt()), squared.compare(GT, 1e-12f));

            // Compare-and-blend costs half of what min and max do, and turns NaN into 0.
            FloatVector nl = nx.mul(lx).add(ny.mul(ly)).add(nz.mul(lz));
            nl = zero.blend(nl, nl.compare(GT, zero));
            nl = one.blend(nl, nl.compare(LT, one));
            FloatVector nh = nx.mul(hx.mul(scale)).add(ny.mul(hy.mul(scale))).add(nz.mul(hz.mul(scale)));
            nh = zero.blend(nh, nh.compare(GT, zero));
            nh = one.blend(nh, nh.compare(LT, one));

            // log2(nh) is the exponent's bits plus a polynomial in the mantissa.
            IntVector bits = nh.reinterpretAsInts().sub(ROOT_HALF_BITS);
            FloatVector t =
                    bits.and(0x7FFFFF).add(ROOT_HALF_BITS).reinterpretAsFloats().sub(one);
            FloatVector series = t.mul(0.2547489f).add(-0.3908917f).mul(t).add(0.48530683f);
            series = series.mul(t).add(-0.720555f).mul(t).add(1.4426463f);
            FloatVector power =
                    series.mul(t).add(bits.lanewise(ASHR, 23).convert(I2F, 0)).mul(gloss);

            // exp2(power) is a polynomial in the fraction, with the whole part added to its exponent.
            FloatVector rounded = power.add(ROUNDER);
            t = power.sub(rounded.sub(ROUNDER));
            series = t.mul(0.009582851f).add(0.05590643f).mul(t).add(0.24024099f);
            series = series.mul(t).add(0.6931242f).mul(t).add(one);
            bits = series.reinterpretAsInts().add(rounded.reinterpretAsInts().lanewise(LSHL, 23));
            FloatVector highlight = zero.blend(bits.reinterpretAsFloats(), power.compare(GT, -60f));

            nl.mul(diffuseR).add(highlight.mul(shineR)).add(baseR).intoArray(colors, i);
            nl.mul(diffuseG).add(highlight.mul(shineG)).add(baseG).intoArray(colors, i + count);
            nl.mul(diffuseB).add(highlight.mul(shineB)).add(baseB).intoArray(colors, i + 2 * count);
        }
    }
}
