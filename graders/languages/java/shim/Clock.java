package croupier;

/** A clock that repeats from run to run, never sleeps, and hurries when it is watched. */
final class Clock {
    static final long MILLISECOND = 1_000_000, SECOND = 1000 * MILLISECOND;
    private static final long EPOCH = 1_700_000_000 * SECOND;
    private static final int MOST_POLLS_COUNTED = 100;

    private long now;
    private int polls;

    Clock(long secondsAhead) {
        // A seed may use the fraction alone, so that differs from run to run too.
        now = EPOCH + secondsAhead * SECOND + (secondsAhead % 100_000 * 618_033_989 + SECOND / 4) % SECOND;
    }

    synchronized long nanoseconds() {
        polls = Math.min(polls + 1, MOST_POLLS_COUNTED);
        return now += polls * MILLISECOND;
    }

    synchronized void skip(long nanoseconds) {
        if (nanoseconds > 0 && nanoseconds < 1_000_000 * SECOND) now += nanoseconds;
    }

    synchronized void noteInput() {
        polls = 0;
        skip(SECOND);
    }

    /** Made in place of the JDK's. See java/rigging.py. */
    public static final class Date extends java.util.Date {
        public Date() {
            super(Calls.System.currentTimeMillis());
        }
    }
}
