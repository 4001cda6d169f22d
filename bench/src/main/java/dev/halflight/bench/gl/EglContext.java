package dev.halflight.bench.gl;

import static org.lwjgl.egl.EGL15.*;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;

/** A surfaceless OpenGL context on llvmpipe, current on the thread that made it. One may be open at a time. */
final class EglContext implements AutoCloseable {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;

    static {
        String mesa = System.getenv("HALFLIGHT_MESA");
        if (mesa != null) {
            Configuration.EGL_LIBRARY_NAME.set(Path.of(mesa, "lib/libEGL.so.1").toString());
            setEnvironment("__EGL_VENDOR_LIBRARY_DIRS", mesa + "/share/glvnd/egl_vendor.d");
        }
        setEnvironment("LIBGL_ALWAYS_SOFTWARE", "1");
        setEnvironment("GALLIUM_DRIVER", "llvmpipe");
        // Two versions of Mesa that share the cache on disk can crash each other, and compiling is never timed.
        setEnvironment("MESA_SHADER_CACHE_DISABLE", "true");
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(EGL.getFunctionProvider());
    }

    private final long display;

    EglContext(int threads) {
        // llvmpipe reads this whenever a display is initialized.
        setEnvironment("LP_NUM_THREADS", Integer.toString(threads));
        long getPlatformDisplay = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
        display = JNI.callPPP(PLATFORM_SURFACELESS_MESA, 0L, 0L, getPlatformDisplay);
        check(eglInitialize(display, new int[1], new int[1]), "eglInitialize");
        check(eglBindAPI(EGL_OPENGL_API), "eglBindAPI");
        PointerBuffer config = BufferUtils.createPointerBuffer(1);
        int[] offScreen = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        check(eglChooseConfig(display, offScreen, config, new int[1]), "eglChooseConfig");
        int[] attributes = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
        long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, attributes);
        check(context != EGL_NO_CONTEXT, "eglCreateContext");
        check(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context), "eglMakeCurrent");
        GL.createCapabilities();
    }

    String describe() {
        return GL11C.glGetString(GL11C.GL_RENDERER) + ", OpenGL " + GL11C.glGetString(GL11C.GL_VERSION);
    }

    @Override
    public void close() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglTerminate(display);
    }

    private static void check(boolean succeeded, String call) {
        if (!succeeded) {
            throw new IllegalStateException(call + " failed with EGL error 0x" + Integer.toHexString(eglGetError()));
        }
    }

    @SuppressWarnings("restricted") // Java has no other way to change the environment that native code sees.
    private static void setEnvironment(String name, String value) {
        Linker linker = Linker.nativeLinker();
        MethodHandle setenv = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("setenv"),
                FunctionDescriptor.ofVoid(ValueLayout.ADDRESS, ValueLayout.ADDRESS, ValueLayout.JAVA_INT));
        try (Arena arena = Arena.ofConfined()) {
            setenv.invokeExact(arena.allocateFrom(name), arena.allocateFrom(value), 1);
        } catch (Throwable failure) {
            throw new IllegalStateException("cannot set " + name, failure);
        }
    }
}
