package dev.halflight.formats.input;

/** One of the limits on a file, and how much of it is used. Spend before allocating. */
public final class Budget {
    private final String what;
    private final long limit;
    private long spent;

    public Budget(String what, long limit) {
        this.what = what;
        this.limit = limit;
    }

    public synchronized long left() {
        return limit - spent;
    }

    public synchronized void spend(long amount) {
        if (amount > limit - spent) {
            throw new BadInput("it has more than the limit of " + limit + " " + what);
        }
        spent += amount;
    }
}
