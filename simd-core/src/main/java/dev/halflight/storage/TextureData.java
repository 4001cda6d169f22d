package dev.halflight.storage;

/** The texels behind a texture, top row first, which nobody writes to. */
@SuppressWarnings("ArrayRecordComponent") // Compared by identity and never copied, by design.
public record TextureData(int width, int height, int[] argb, Derived derived) {}
