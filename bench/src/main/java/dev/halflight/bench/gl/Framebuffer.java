package dev.halflight.bench.gl;

import static org.lwjgl.opengl.GL45C.*;

import dev.halflight.frame.Frame;

/** Colour and depth in memory. */
final class Framebuffer implements AutoCloseable {
    private final int width;
    private final int height;
    private final int name = glCreateFramebuffers();
    private final int[] buffers = new int[2];

    Framebuffer(int width, int height, int samples, boolean srgb) {
        this.width = width;
        this.height = height;
        glCreateRenderbuffers(buffers);
        attach(buffers[0], GL_COLOR_ATTACHMENT0, srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, samples);
        attach(buffers[1], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, samples);
    }

    void bindAndClear() {
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glViewport(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    void resolveInto(Framebuffer other) {
        glBlitNamedFramebuffer(
                name, other.name, 0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    Frame read() {
        Frame frame = Frame.of(width, height);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, name);
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, frame.pixels());
        return frame;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(name);
        glDeleteRenderbuffers(buffers);
    }

    private void attach(int buffer, int attachment, int format, int samples) {
        glNamedRenderbufferStorageMultisample(buffer, samples == 1 ? 0 : samples, format, width, height);
        glNamedFramebufferRenderbuffer(name, attachment, GL_RENDERBUFFER, buffer);
    }
}
