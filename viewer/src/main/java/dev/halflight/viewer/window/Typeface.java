package dev.halflight.viewer.window;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.opengl.GL11.*;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkDrawNullTexture;
import org.lwjgl.nuklear.NkFont;
import org.lwjgl.nuklear.NkFontAtlas;
import org.lwjgl.nuklear.NkFontConfig;
import org.lwjgl.nuklear.NkHandle;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.system.MemoryUtil;

/** The Inter typeface, baked into a texture at the screen's density. */
final class Typeface implements AutoCloseable {
    static final float HEIGHT = 16;

    private static final NkAllocator ALLOCATOR = NkAllocator.create()
            .alloc((_, _, size) -> MemoryUtil.nmemAllocChecked(size))
            .mfree((_, address) -> MemoryUtil.nmemFree(address));

    private final NkFontAtlas atlas = NkFontAtlas.create();
    private final NkDrawNullTexture whiteTexel = NkDrawNullTexture.create();
    private final int texture = glGenTextures();
    private final float scale;
    private final NkFont font;

    Typeface(float scale) {
        this.scale = scale;
        nk_font_atlas_init(atlas, ALLOCATOR);
        nk_font_atlas_begin(atlas);
        ByteBuffer file = fontFile();
        NkFontConfig config = nk_font_config(HEIGHT * scale, NkFontConfig.create());
        font = Objects.requireNonNull(nk_font_atlas_add_from_memory(atlas, file, HEIGHT * scale, config));
        int[] width = {0};
        int[] height = {0};
        ByteBuffer image = Objects.requireNonNull(nk_font_atlas_bake(atlas, width, height, NK_FONT_ATLAS_RGBA32));
        Presenter.bind(texture, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width[0], height[0], 0, GL_RGBA, GL_UNSIGNED_BYTE, image);
        nk_font_atlas_end(atlas, NkHandle.create().id(texture), whiteTexel);
        MemoryUtil.memFree(file);
        font.handle().height(HEIGHT);
    }

    float scale() {
        return scale;
    }

    NkUserFont handle() {
        return font.handle();
    }

    /** Returns where in the texture shapes find plain white. */
    NkDrawNullTexture whiteTexel() {
        return whiteTexel;
    }

    float width(String text) {
        return (float) text.codePoints()
                        .mapToDouble(letter -> Objects.requireNonNull(nk_font_find_glyph(font, letter))
                                .xadvance())
                        .sum()
                / scale;
    }

    @Override
    public void close() {
        nk_font_atlas_clear(atlas);
        glDeleteTextures(texture);
    }

    private static ByteBuffer fontFile() {
        try (InputStream in = Objects.requireNonNull(FlatInterFont.class.getResourceAsStream("Inter-Regular.otf"))) {
            byte[] bytes = in.readAllBytes();
            return MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
