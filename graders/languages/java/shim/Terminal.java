package croupier;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** One game's System.in, System.out and System.err. Input comes a line at a time, so a new Scanner loses nothing. */
public final class Terminal {
    private static final int POLLS_BEFORE_WAITING = 20;
    private static final InputStream keys = new FileInputStream(FileDescriptor.in);
    private static final OutputStream screen = new FileOutputStream(FileDescriptor.out);

    private final byte[] line = new byte[4096];
    private int length, used, polls;
    private boolean isClosed;

    void install() {
        System.setIn(new Keyboard());
        System.setOut(new PrintStream(new Screen(), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new Screen(), true, StandardCharsets.UTF_8));
    }

    void show(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        new Screen().write(bytes, 0, bytes.length);
    }

    /** The rest of the line that was typed, or else the next one. */
    String readLine() {
        fill();
        String rest = new String(line, used, length - used, StandardCharsets.UTF_8);
        used = length;
        return rest.replace("\n", "");
    }

    private void fill() {
        Game.current.stopIfOver();
        polls = 0;
        if (used < length) return;
        Grader.tell("wait");
        try {
            length = keys.read(line);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        used = 0;
        if (length <= 0) throw Game.current.end(Game.ENDED_BY_GRADER);
        Game.current.clock.noteInput();
    }

    /** The JDK may keep one from game to game, so it has no state of its own. */
    private static final class Keyboard extends InputStream {
        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int most) throws IOException {
            Terminal terminal = Game.current.terminal;
            if (terminal.isClosed) throw new IOException("Stream closed");
            if (most == 0) return 0;
            terminal.fill();
            int count = Math.min(most, terminal.length - terminal.used);
            System.arraycopy(terminal.line, terminal.used, into, offset, count);
            terminal.used += count;
            return count;
        }

        /** None at first, for loops that empty the keyboard; then it waits, for loops that watch it. */
        @Override
        public int available() {
            Terminal terminal = Game.current.terminal;
            if (++terminal.polls > POLLS_BEFORE_WAITING) terminal.fill();
            return terminal.length - terminal.used;
        }

        @Override
        public void close() {
            Game.current.terminal.isClosed = true;
        }
    }

    private static final class Screen extends OutputStream {
        @Override
        public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] text, int offset, int count) {
            Game.current.stopIfOver();
            try {
                screen.write(text, offset, count);
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
    }

    /** In place of java.io.Console, which reads past System.in. */
    public static final class Console {
        public String readLine() {
            return Game.current.terminal.readLine();
        }

        public String readLine(String format, Object... values) {
            return printf(format, values).readLine();
        }

        public char[] readPassword() {
            return readLine().toCharArray();
        }

        public char[] readPassword(String format, Object... values) {
            return readLine(format, values).toCharArray();
        }

        public Console printf(String format, Object... values) {
            Game.current.terminal.show(String.format(format, values));
            return this;
        }

        public Console format(String format, Object... values) {
            return printf(format, values);
        }

        public PrintWriter writer() {
            return new PrintWriter(new Screen(), true);
        }

        public Reader reader() {
            return new InputStreamReader(new Keyboard());
        }

        public void flush() {}
    }
}
