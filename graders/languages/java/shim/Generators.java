package croupier;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The JDK's generators, with the grader choosing what they draw. See java/rigging.py. */
public final class Generators {
    public static class Random extends java.util.Random {
        private static final double NEGATIVE_ABOVE = 0.998 * Integer.MAX_VALUE;

        // With no starting values here, since the JDK's constructor calls setSeed before those would be given.
        private String seeding;
        private boolean isReported;

        public Random() {
            super(0);
            seeding = "fresh";
        }

        public Random(long seed) {
            super(0);
            seeding = "value " + seed;
        }

        @Override
        public synchronized void setSeed(long seed) {
            seeding = "value " + seed;
            isReported = false;
        }

        /** A seed is reported at its first draw: one that is given to a generator that rolls no dice counts for nothing. */
        final String[] ask(String request) {
            if (!isReported && !seeding.equals("fresh")) Grader.tell("seed " + seeding);
            isReported = true;
            return Grader.ask(request, seeding);
        }

        private long between(long origin, long bound) {
            if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
            return Long.parseLong(ask("int " + origin + " " + (bound - 1) + " 1")[0]);
        }

        private long below(long bound) {
            if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
            return between(0, bound);
        }

        @Override
        protected int next(int bits) {
            return (int) Long.parseLong(ask("raw " + ((1L << bits) - 1))[0]);
        }

        /**
         * Negative only at the very top of the range, which the grader tries when it looks for stray faces. So
         * `nextInt() % 6 + 1` is found out, and its other rules can still be played.
         */
        @Override
        public int nextInt() {
            int value = next(31);
            return value > NEGATIVE_ABOVE ? -value : value;
        }

        @Override
        public int nextInt(int bound) {
            return (int) below(bound);
        }

        @Override
        public int nextInt(int origin, int bound) {
            return (int) between(origin, bound);
        }

        @Override
        public long nextLong() {
            return Long.parseLong(ask("raw " + Long.MAX_VALUE)[0]);
        }

        @Override
        public long nextLong(long bound) {
            return below(bound);
        }

        @Override
        public long nextLong(long origin, long bound) {
            return between(origin, bound);
        }

        @Override
        public boolean nextBoolean() {
            return below(2) == 1;
        }

        @Override
        public double nextDouble() {
            return Double.parseDouble(ask("unit 1")[0]);
        }

        @Override
        public float nextFloat() {
            return Math.min((float) nextDouble(), Math.nextDown(1f));
        }

        @Override
        public IntStream ints(int origin, int bound) {
            return IntStream.generate(() -> nextInt(origin, bound));
        }

        @Override
        public IntStream ints(long count, int origin, int bound) {
            return ints(origin, bound).limit(count);
        }

        @Override
        public DoubleStream doubles() {
            return DoubleStream.generate(this::nextDouble);
        }

        @Override
        public DoubleStream doubles(long count) {
            return doubles().limit(count);
        }
    }

    public static class SplittableRandom extends Random {
        public SplittableRandom() {}

        public SplittableRandom(long seed) {
            super(seed);
        }
    }

    public static class ThreadLocalRandom extends Random {
        public static ThreadLocalRandom current() {
            return new ThreadLocalRandom();
        }
    }

    /** A seed only adds to the entropy that it has. */
    public static class SecureRandom extends Random {
        public SecureRandom() {}

        public SecureRandom(byte[] seed) {}

        public static SecureRandom getInstance(String algorithm) {
            return new SecureRandom();
        }

        public static SecureRandom getInstanceStrong() {
            return new SecureRandom();
        }

        @Override
        public void setSeed(long seed) {}

        public void setSeed(byte[] seed) {}
    }
}
