package dev.halflight;

/** Which code a renderer runs. All give the same bytes. */
public enum Backend {
    /** Starts scalar, which is quick from cold, and moves each kernel to vectors once the JIT has compiled it. */
    AUTO,
    /** Uses vectors from the first frame; building the renderer fails, saying why, where they cannot work. */
    SIMD,
    /** Uses no vectors. */
    SCALAR
}
