package dev.halflight.viewer.window;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.opengl.GL11.*;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import org.lwjgl.BufferUtils;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawCommand;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryUtil;

/** Connects Nuklear to the mouse and to OpenGL. Its coordinates are points. */
final class Gui {
    /** A vertex is x, y, u, v as floats and then four bytes of colour. */
    private static final int VERTEX_BYTES = 20;

    private record Click(int x, int y, boolean down) {}

    // Nuklear points into these, so they live as long as it does.
    private final ByteBuffer contextMemory = BufferUtils.createByteBuffer(1 << 20);
    private final ByteBuffer commandMemory = BufferUtils.createByteBuffer(1 << 18);
    private final ByteBuffer vertexMemory = BufferUtils.createByteBuffer(VERTEX_BYTES << 16);
    private final ByteBuffer indexMemory = BufferUtils.createByteBuffer(1 << 20);
    private final NkDrawVertexLayoutElement.Buffer layout = NkDrawVertexLayoutElement.create(4);

    private final NkContext context = NkContext.create();
    private final NkBuffer commands = NkBuffer.create();
    private final NkBuffer vertices = NkBuffer.create();
    private final NkBuffer indices = NkBuffer.create();
    private final NkConvertConfig config = NkConvertConfig.create();
    private final NkVec2 scroll = NkVec2.create();
    private final Queue<Click> clicks = new ArrayDeque<>();
    private Typeface typeface;
    private int x = -1;
    private int y = -1;

    Gui(float scale) {
        typeface = new Typeface(scale);
        nk_init_fixed(context, contextMemory, typeface.handle());
        Theme.apply(context);
        layout.get(0).set(NK_VERTEX_POSITION, NK_FORMAT_FLOAT, 0);
        layout.get(1).set(NK_VERTEX_TEXCOORD, NK_FORMAT_FLOAT, 8);
        layout.get(2).set(NK_VERTEX_COLOR, NK_FORMAT_R8G8B8A8, 16);
        layout.get(3).set(NK_VERTEX_ATTRIBUTE_COUNT, NK_FORMAT_COUNT, 0);
        config.vertex_layout(layout)
                .vertex_size(VERTEX_BYTES)
                .vertex_alignment(4)
                .circle_segment_count(22)
                .arc_segment_count(22)
                .curve_segment_count(22)
                .global_alpha(1)
                .shape_AA(NK_ANTI_ALIASING_ON)
                .line_AA(NK_ANTI_ALIASING_ON);
    }

    NkContext context() {
        return context;
    }

    Typeface typeface() {
        return typeface;
    }

    void cursorMoved(double pixelX, double pixelY) {
        x = (int) (pixelX / typeface.scale());
        y = (int) (pixelY / typeface.scale());
    }

    void button(boolean down) {
        if (!down) {
            // A quick drag must be seen at its end while the button is still down.
            clicks.add(new Click(x, y, true));
        }
        clicks.add(new Click(x, y, down));
    }

    void scrolled(double steps) {
        scroll.y(scroll.y() + (float) steps);
    }

    boolean hasPendingInput() {
        return !clicks.isEmpty();
    }

    /** Starts a frame. It takes one press or release, since Nuklear would miss a click that began and ended in it. */
    void begin(float scale) {
        if (scale != typeface.scale()) {
            typeface.close();
            typeface = new Typeface(scale);
            nk_style_set_font(context, typeface.handle());
        }
        nk_input_begin(context);
        Click click = clicks.poll();
        if (click == null) {
            nk_input_motion(context, x, y);
        } else {
            nk_input_motion(context, click.x(), click.y());
            nk_input_button(context, NK_BUTTON_LEFT, click.x(), click.y(), click.down());
        }
        nk_input_scroll(context, scroll);
        scroll.y(0);
        nk_input_end(context);
    }

    /** Draws the frame's widgets over a window of this many pixels. */
    void end(int width, int height) {
        nk_buffer_init_fixed(commands, commandMemory);
        nk_buffer_init_fixed(vertices, vertexMemory);
        nk_buffer_init_fixed(indices, indexMemory);
        nk_convert(context, commands, vertices, indices, config.tex_null(typeface.whiteTexel()));

        float scale = typeface.scale();
        glLoadIdentity();
        glOrtho(0, width / scale, height / scale, 0, -1, 1);
        glEnable(GL_BLEND);
        glEnable(GL_SCISSOR_TEST);
        glEnableClientState(GL_VERTEX_ARRAY);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glEnableClientState(GL_COLOR_ARRAY);
        long vertex = MemoryUtil.memAddress(vertexMemory);
        glVertexPointer(2, GL_FLOAT, VERTEX_BYTES, vertex);
        glTexCoordPointer(2, GL_FLOAT, VERTEX_BYTES, vertex + 8);
        glColorPointer(4, GL_UNSIGNED_BYTE, VERTEX_BYTES, vertex + 16);
        long index = MemoryUtil.memAddress(indexMemory);
        for (NkDrawCommand command = nk__draw_begin(context, commands);
                command != null;
                command = nk__draw_next(command, commands, context)) {
            NkRect clip = command.clip_rect();
            glScissor(
                    (int) (clip.x() * scale),
                    (int) (height - (clip.y() + clip.h()) * scale),
                    (int) Math.ceil(Math.max(0, clip.w()) * scale),
                    (int) Math.ceil(Math.max(0, clip.h()) * scale));
            glBindTexture(GL_TEXTURE_2D, command.texture().id());
            glDrawElements(GL_TRIANGLES, command.elem_count(), GL_UNSIGNED_SHORT, index);
            index += (long) Short.BYTES * command.elem_count();
        }
        nk_clear(context);
    }
}
