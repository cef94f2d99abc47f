package croupier;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** Methods that are called in place of the JDK's. See java/rigging.py. */
public final class Calls {
    public static final class Math {
        public static double random() {
            return new Generators.Random().nextDouble();
        }
    }

    public static final class StrictMath {
        public static double random() {
            return Math.random();
        }
    }

    public static final class RandomGenerator {
        public static java.util.random.RandomGenerator getDefault() {
            return new Generators.Random();
        }

        public static java.util.random.RandomGenerator of(String algorithm) {
            return getDefault();
        }
    }

    public static final class Collections {
        public static <Item> void shuffle(List<Item> list) {
            shuffle(list, new Generators.Random());
        }

        public static <Item> void shuffle(List<Item> list, Generators.Random generator) {
            List<Item> before = new ArrayList<>(list);
            if (before.size() < 2 || before.size() > Grader.MOST_VALUES_A_REQUEST) return;
            var places = list.listIterator();
            for (String index : generator.ask("order " + before.size() + " " + before.size())) {
                places.next();
                places.set(before.get(Integer.parseInt(index)));
            }
        }

        public static <Item> void shuffle(List<Item> list, java.util.random.RandomGenerator generator) {
            shuffle(list, generator instanceof Generators.Random rigged ? rigged : new Generators.Random());
        }
    }

    public static final class System {
        public static void exit(int status) {
            throw Game.current.end(status & 0xFF);
        }

        public static long currentTimeMillis() {
            return nanoTime() / Clock.MILLISECOND;
        }

        public static long nanoTime() {
            return Game.current.clock.nanoseconds();
        }

        public static Terminal.Console console() {
            return new Terminal.Console();
        }
    }

    public static final class Instant {
        public static java.time.Instant now() {
            return java.time.Instant.ofEpochSecond(0, System.nanoTime());
        }
    }

    public static final class LocalTime {
        public static java.time.LocalTime now() {
            return java.time.LocalTime.ofInstant(Instant.now(), ZoneId.systemDefault());
        }
    }

    public static final class LocalDate {
        public static java.time.LocalDate now() {
            return java.time.LocalDate.ofInstant(Instant.now(), ZoneId.systemDefault());
        }
    }

    public static final class LocalDateTime {
        public static java.time.LocalDateTime now() {
            return java.time.LocalDateTime.ofInstant(Instant.now(), ZoneId.systemDefault());
        }
    }

    public static final class ZonedDateTime {
        public static java.time.ZonedDateTime now() {
            return java.time.ZonedDateTime.ofInstant(Instant.now(), ZoneId.systemDefault());
        }
    }

    public static final class Calendar {
        public static java.util.Calendar getInstance() {
            java.util.Calendar calendar = java.util.Calendar.getInstance();
            calendar.setTimeInMillis(System.currentTimeMillis());
            return calendar;
        }
    }

    public static final class Thread {
        public static void sleep(long milliseconds) {
            if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
            Game.current.stopIfOver();
            Game.current.clock.skip(milliseconds * Clock.MILLISECOND);
        }

        public static void sleep(long milliseconds, int nanoseconds) {
            sleep(milliseconds);
        }

        public static void sleep(Duration span) {
            TimeUnit.sleep(java.util.concurrent.TimeUnit.MILLISECONDS, span.toMillis());
        }
    }

    public static final class TimeUnit {
        public static void sleep(java.util.concurrent.TimeUnit unit, long span) {
            Thread.sleep(java.lang.Math.max(unit.toMillis(span), 0));
        }
    }

    public static final class Runtime {
        public static void exit(java.lang.Runtime runtime, int status) {
            System.exit(status);
        }

        public static void halt(java.lang.Runtime runtime, int status) {
            System.exit(status);
        }

        public static Process exec(java.lang.Runtime runtime, String command) throws IOException {
            return imitate(command);
        }

        public static Process exec(java.lang.Runtime runtime, String[] words) throws IOException {
            return imitate(String.join(" ", words));
        }
    }

    public static final class ProcessBuilder {
        public static Process start(java.lang.ProcessBuilder builder) throws IOException {
            return imitate(String.join(" ", builder.command()));
        }
    }

    public static final class Path {
        public static java.nio.file.Path of(String first, String... more) {
            return java.nio.file.Path.of(croupier.Paths.meant(java.nio.file.Path.of(first, more).toString()));
        }
    }

    public static final class Paths {
        public static java.nio.file.Path get(String first, String... more) {
            return Path.of(first, more);
        }
    }

    /** The shell commands that console games run. */
    private static Process imitate(String command) throws IOException {
        String word = command.toLowerCase().replaceFirst("^\\S*(cmd(\\.exe)?|sh) +[/-]c +", "").split(" ")[0];
        Terminal terminal = Game.current.terminal;
        switch (word.substring(word.lastIndexOf('/') + 1)) {
            case "cls", "clear" -> terminal.show("\033[2J\033[H");
            case "color", "title", "mode", "chcp" -> {}
            case "pause" -> {
                terminal.show("Press any key to continue . . . ");
                terminal.readLine();
                terminal.show("\n");
            }
            default -> {
                Grader.tell("lacks it runs another program (" + word + ").");
                throw new IOException("Cannot run program \"" + word + "\"");
            }
        }
        return new Finished();
    }

    private static final class Finished extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
