package dev.halflight.lanes;

/** A kernel's mutable local. */
public record Variable(int number, Type type, boolean varying) {
    public static final Variable FIRST = new Variable(0, Type.INT, false);
    public static final Variable COUNT = new Variable(1, Type.INT, false);
    public static final Variable RESULT = new Variable(2, Type.INT, false);

    @Override
    public String toString() {
        return "var" + number;
    }
}
