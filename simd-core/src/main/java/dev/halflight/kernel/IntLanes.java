package dev.halflight.kernel;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Type;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import java.util.List;

/** One wrapping 32-bit integer for each lane, or one that all lanes share. */
public record IntLanes(Node node) {
    public static final IntLanes ZERO = of(0);
    /** 0 in the first lane, 1 in the second, and so on. */
    public static final IntLanes LANE = new IntLanes(new Node(Op.LANE_INDEX, Type.INT, List.of(), null, true));

    /** Adding this to a float under 2^22 leaves the nearest integer in the mantissa. */
    private static final float ROUNDER = 0x1.8p23f;

    public static IntLanes of(int value) {
        return new IntLanes(Node.constant(value));
    }

    public static IntLanes bitsOf(Lanes value) {
        return new IntLanes(Node.of(Op.FLOAT_TO_BITS, Type.INT, value.node()));
    }

    /** Rounds a value under 2^22 in magnitude to the nearest integer, ties to even. */
    public static IntLanes round(Lanes value) {
        return bitsOf(value.add(ROUNDER)).sub(Float.floatToRawIntBits(ROUNDER));
    }

    /** Rounds a shared value toward zero. */
    public static IntLanes truncate(Lanes value) {
        return new IntLanes(Node.of(Op.FLOAT_TO_INT, Type.INT, value.node()));
    }

    /** Returns one bit for each lane, the first lowest, as a shared value. */
    public static IntLanes bitsOf(Mask mask) {
        return new IntLanes(new Node(Op.MASK_BITS, Type.INT, List.of(mask.node()), null, false));
    }

    public static IntLanes select(Mask mask, IntLanes ifTrue, IntLanes ifFalse) {
        return new IntLanes(Node.of(Op.SELECT, Type.INT, mask.node(), ifTrue.node, ifFalse.node));
    }

    public IntLanes add(IntLanes other) {
        return apply(Op.ADD, other);
    }

    public IntLanes add(int other) {
        return add(of(other));
    }

    public IntLanes sub(IntLanes other) {
        return apply(Op.SUBTRACT, other);
    }

    public IntLanes sub(int other) {
        return sub(of(other));
    }

    public IntLanes mul(IntLanes other) {
        return apply(Op.MULTIPLY, other);
    }

    public IntLanes mul(int other) {
        return mul(of(other));
    }

    public IntLanes and(IntLanes other) {
        return apply(Op.AND, other);
    }

    public IntLanes and(int other) {
        return and(of(other));
    }

    public IntLanes or(IntLanes other) {
        return apply(Op.OR, other);
    }

    public IntLanes or(int other) {
        return or(of(other));
    }

    public IntLanes min(IntLanes other) {
        return apply(Op.INT_MIN, other);
    }

    public IntLanes min(int other) {
        return min(of(other));
    }

    public IntLanes max(IntLanes other) {
        return apply(Op.INT_MAX, other);
    }

    public IntLanes max(int other) {
        return max(of(other));
    }

    public IntLanes shiftLeft(IntLanes other) {
        return apply(Op.SHIFT_LEFT, other);
    }

    public IntLanes shiftLeft(int other) {
        return shiftLeft(of(other));
    }

    public IntLanes shiftRight(IntLanes other) {
        return apply(Op.SHIFT_RIGHT, other);
    }

    public IntLanes shiftRight(int other) {
        return shiftRight(of(other));
    }

    public IntLanes shiftRightUnsigned(IntLanes other) {
        return apply(Op.SHIFT_RIGHT_UNSIGNED, other);
    }

    public IntLanes shiftRightUnsigned(int other) {
        return shiftRightUnsigned(of(other));
    }

    /** Returns a shared value as one that varies, so that what follows is done in vector registers. */
    public IntLanes inEveryLane() {
        return new IntLanes(new Node(Op.BROADCAST, Type.INT, List.of(node), null, true));
    }

    public IntLanes abs() {
        return new IntLanes(Node.of(Op.ABS, Type.INT, node));
    }

    public IntLanes trailingZeros() {
        return new IntLanes(Node.of(Op.TRAILING_ZEROS, Type.INT, node));
    }

    public IntLanes bitCount() {
        return new IntLanes(Node.of(Op.BIT_COUNT, Type.INT, node));
    }

    /** Returns whether these shared bits include that of each lane of a block, from lane {@code part} on. */
    public Mask hasBitOfLane(IntLanes part) {
        IntLanes bit = of(1).shiftLeft(LANE);
        return shiftRight(part).and(bit).equalTo(bit);
    }

    /** Returns, in each lane, the lane of this that {@code source} numbers, modulo the lane count. */
    public IntLanes permute(IntLanes source) {
        return source.apply(Op.PERMUTE, this);
    }

    /** Likewise of this and then {@code more}, modulo twice the lane count. */
    public IntLanes permute(IntLanes more, IntLanes source) {
        return new IntLanes(Node.of(Op.PERMUTE_PAIR, Type.INT, source.node, node, more.node));
    }

    public Mask lessThan(IntLanes other) {
        return new Mask(Node.of(Op.LESS, Type.MASK, node, other.node));
    }

    public Mask lessThan(int other) {
        return lessThan(of(other));
    }

    public Mask greaterThan(IntLanes other) {
        return other.lessThan(this);
    }

    public Mask greaterThan(int other) {
        return greaterThan(of(other));
    }

    public Mask equalTo(IntLanes other) {
        return new Mask(Node.of(Op.EQUAL, Type.MASK, node, other.node));
    }

    public Lanes toFloat() {
        return new Lanes(Node.of(Op.INT_TO_FLOAT, Type.FLOAT, node));
    }

    /** Returns the float that has these bits. */
    public Lanes asFloat() {
        return new Lanes(Node.of(Op.BITS_TO_FLOAT, Type.FLOAT, node));
    }

    private IntLanes apply(Op op, IntLanes other) {
        return new IntLanes(Node.of(op, Type.INT, node, other.node));
    }
}
