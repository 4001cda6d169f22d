package dev.halflight.formats.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;

/**
 * Reads the words and numbers of a text file straight from its bytes. Lines end in LF, CR or both, {@code #} starts a
 * comment, and a backslash at the end of a line continues it.
 */
public final class TextScanner {
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };
    /** A long has room for one more digit below this. */
    private static final long FULL_MANTISSA = 100_000_000_000_000_000L;

    private final byte[] bytes;
    private int at;

    public TextScanner(byte[] file) {
        boolean wide = Bytes.has(file, 0, "\377\376") || Bytes.has(file, 0, "\376\377");
        bytes = wide ? new String(file, UTF_16).getBytes(UTF_8) : file;
    }

    /** Returns the offset of the next byte. */
    public int position() {
        return at;
    }

    public int remaining() {
        return bytes.length - at;
    }

    /** Moves to the next word, across lines and comments, and returns whether there is one. */
    public boolean nextWord() {
        while (!hasWord()) {
            if (at == bytes.length) {
                return false;
            }
            skipLine();
        }
        return true;
    }

    /** Moves to the next word of this line, and returns whether there is one. */
    public boolean hasWord() {
        while (at < bytes.length) {
            int c = bytes[at];
            if (c > '#' && c != '\\') {
                return true;
            }
            if (c == ' ' || c == '\t') {
                at++;
            } else if (c == '\n' || c == '\r' || c == '#') {
                return false;
            } else if (!skipRareBlank()) {
                return true;
            }
        }
        return false;
    }

    /** Moves past the end of this line. */
    public void skipLine() {
        int i = at;
        while (!isLineEnd(peek(i))) {
            i++;
        }
        at = Math.min(bytes.length, i + (peek(i) == '\r' && peek(i + 1) == '\n' ? 2 : 1));
    }

    /** Consumes the next word if it is {@code keyword}, which is in lower case, in any case. */
    public boolean accept(String keyword) {
        int length = keyword.length();
        for (int i = 0; i < length; i++) {
            int c = peek(at + i);
            if ((c >= 'A' && c <= 'Z' ? c + 32 : c) != keyword.charAt(i)) {
                return false;
            }
        }
        if (!endsWord(at + length)) {
            return false;
        }
        at += length;
        return true;
    }

    /** Consumes the very next byte if it is {@code c}. */
    public boolean accept(char c) {
        boolean found = peek(at) == c;
        at += found ? 1 : 0;
        return found;
    }

    /** Returns whether a word ends right here. */
    public boolean atWordEnd() {
        return endsWord(at);
    }

    /** Returns the next word of this line; empty if there is none. */
    public String word() {
        if (!hasWord()) {
            return "";
        }
        int start = at;
        do {
            at++;
        } while (!endsWord(at));
        return new String(bytes, start, at - start, UTF_8);
    }

    /** Returns the next word in lower case. */
    public String keyword() {
        return word().toLowerCase(Locale.ROOT);
    }

    /**
     * Returns the rest of the line, without the blanks around it, one character a byte. That keeps names apart
     * whatever their encoding; {@link #decode} makes them text.
     */
    public String rawLine() {
        hasWord();
        StringBuilder line = new StringBuilder();
        while (!isLineEnd(peek(at))) {
            if (bytes[at] != '\\' || !skipRareBlank()) {
                line.append((char) (bytes[at++] & 255));
            }
        }
        return line.toString().trim();
    }

    public static String decode(String raw) {
        return new String(raw.getBytes(ISO_8859_1), UTF_8);
    }

    /** Reads the whole number that starts here. What follows it is the caller's to check. */
    public int integer() {
        int i = at;
        boolean negative = peek(i) == '-';
        i += negative || peek(i) == '+' ? 1 : 0;
        int first = i;
        long value = 0;
        for (int digit; (digit = peek(i) - '0') >= 0 && digit <= 9 && value <= Integer.MAX_VALUE; i++) {
            value = 10 * value + digit;
        }
        if (i == first || value > Integer.MAX_VALUE) {
            throw expected(i == first ? "a whole number" : "a number below 2^31");
        }
        at = i;
        return (int) (negative ? -value : value);
    }

    /** Reads the next word of this line as a number, to within two ulps. It may be infinite or NaN. */
    public double number() {
        if (!hasWord()) {
            throw expected("a number");
        }
        int i = at;
        boolean negative = bytes[i] == '-';
        i += negative || bytes[i] == '+' ? 1 : 0;
        long mantissa = 0;
        int first = i;
        int digit;
        for (; (digit = peek(i) - '0') >= 0 && digit <= 9 && mantissa < FULL_MANTISSA; i++) {
            mantissa = 10 * mantissa + digit;
        }
        boolean hasDigits = i > first;
        int exponent = 0;
        // Exporters that follow their locale write a decimal comma.
        if (peek(i) == '.' || peek(i) == ',') {
            for (first = ++i; (digit = peek(i) - '0') >= 0 && digit <= 9; i++) {
                if (mantissa < FULL_MANTISSA) {
                    mantissa = 10 * mantissa + digit;
                    exponent--;
                }
            }
            hasDigits |= i > first;
        }
        if ((peek(i) | 32) == 'e') {
            int sign = peek(++i) == '-' ? -1 : 1;
            i += sign < 0 || peek(i) == '+' ? 1 : 0;
            int power = 0;
            for (first = i; (digit = peek(i) - '0') >= 0 && digit <= 9 && power < 1000; i++) {
                power = 10 * power + digit;
            }
            hasDigits &= i > first;
            exponent += sign * power;
        }
        if (!hasDigits || Math.abs(exponent) >= POWERS_OF_TEN.length || !endsWord(i)) {
            return rareNumber();
        }
        at = i;
        double value = exponent < 0 ? mantissa / POWERS_OF_TEN[-exponent] : mantissa * POWERS_OF_TEN[exponent];
        return negative ? -value : value;
    }

    /** Returns the fault of finding what comes next in place of {@code wanted}. */
    public BadInput expected(String wanted) {
        String found = hasWord() ? BadInput.quote(word()) : "the end of the " + (at == bytes.length ? "file" : "line");
        return fault("expected " + wanted + ", but found " + found);
    }

    public BadInput fault(String reason) {
        return new BadInput(placeOf(at), reason);
    }

    /** Names the line that holds an offset. It counts from the start, so call it for a message only. */
    public String placeOf(int offset) {
        int line = 1;
        for (int i = 0; i < offset; i++) {
            line += bytes[i] == '\n' || (bytes[i] == '\r' && peek(i + 1) != '\n') ? 1 : 0;
        }
        return "line " + line;
    }

    /** Extreme numbers, and the spellings of NaN and infinity in C libraries. */
    private double rareNumber() {
        int start = at;
        String word = keyword();
        if (word.contains("n")) {
            if (word.matches("[-+]?(nan(\\(\\w*\\))?|inf(inity)?|1\\.#[a-z]+0*(e[-+]0+)?)")) {
                return Double.NaN;
            }
        } else if (word.length() < 1000 && Character.isDigit(word.charAt(word.length() - 1))) {
            try {
                return Double.parseDouble(word.replace(',', '.'));
            } catch (NumberFormatException _) {
                // Reported below.
            }
        }
        at = start;
        throw expected("a number");
    }

    private boolean skipRareBlank() {
        int length = rareBlankLength(at);
        at += length;
        return length > 0;
    }

    /** Continued lines, byte order marks (of files joined together too), no-break spaces and end-of-file marks. */
    private int rareBlankLength(int offset) {
        int i = offset;
        if (bytes[i] == '\\') {
            do {
                i++;
            } while (peek(i) == ' ' || peek(i) == '\t');
            return i < bytes.length && isLineEnd(bytes[i]) ? i - offset + (Bytes.has(bytes, i, "\r\n") ? 2 : 1) : 0;
        }
        if (bytes[i] == '\f' || bytes[i] == 0x1A || (bytes[i] == 0 && i == bytes.length - 1)) {
            return 1;
        }
        return Bytes.has(bytes, i, "\357\273\277") ? 3 : Bytes.has(bytes, i, "\302\240") ? 2 : 0;
    }

    private boolean endsWord(int offset) {
        int c = peek(offset);
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
            return true;
        }
        // The # of 1.#QNAN starts no comment.
        return c == '#' ? peek(offset - 1) != '.' : (c < ' ' || c == '\\') && rareBlankLength(offset) > 0;
    }

    /** The end of the file reads as the end of a line. */
    private int peek(int offset) {
        return offset < bytes.length ? bytes[offset] : '\n';
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }
}
