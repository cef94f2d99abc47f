package croupier;

import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** A game's side of the pipes to the grader. See terminal/wire.py. */
final class Grader {
    static final int MOST_VALUES_A_REQUEST = 100_000;
    private static final int LONGEST_NOTE = 500;
    private static final byte[] buffer = new byte[8192];

    private static OutputStream asks;
    private static InputStream replies;

    static void connect(String asksPath, String repliesPath) throws IOException {
        asks = new FileOutputStream(asksPath);
        replies = new FileInputStream(repliesPath);
    }

    static synchronized void tell(String line) {
        Game.current.stopIfOver();
        String brief = line.substring(0, Math.min(line.length(), LONGEST_NOTE)).replace('\n', ' ');
        try {
            asks.write(("\n" + brief + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** `seeding` is that of the generator that draws. */
    static synchronized String[] ask(String request, String seeding) {
        if (!Game.current.hasDrawn) tell("first " + seeding);
        Game.current.hasDrawn = true;
        tell(request);
        String reply = readReply();
        if (reply == null || reply.endsWith("end")) throw Game.current.end(Game.ENDED_BY_GRADER);
        return reply.split(" ");
    }

    /** Null at the end. The grader sends one line and waits, so nothing is read ahead. */
    private static String readReply() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int count; (count = replies.read(buffer)) > 0; ) {
                line.write(buffer, 0, count);
                if (buffer[count - 1] == '\n') return line.toString(StandardCharsets.UTF_8).strip();
            }
            return null;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
