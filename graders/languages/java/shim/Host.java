package croupier;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Scanner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Starts once, and runs each game on a thread of its own. The arguments: CLASSES MAIN_CLASS RESOURCE_FOLDER... */
public final class Host {
    public static void main(String[] arguments) throws Exception {
        String[] pipes = System.getenv("CROUPIER_PIPES").split(" ");
        // Java cannot adopt a descriptor. It can only open the pipe again.
        BlockingQueue<Long> clocks = listen(new BufferedReader(new FileReader("/dev/fd/" + pipes[0])));
        OutputStream reports = new FileOutputStream("/dev/fd/" + pipes[1]);
        Grader.connect("/dev/fd/" + pipes[2], "/dev/fd/" + pipes[3]);
        Map<String, byte[]> classes = readClasses(arguments[0]);
        for (int place = 2; place < arguments.length; place++) Paths.resourceFolders.add(new File(arguments[place]));
        warmUp();

        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        while (true) {
            long clock = clocks.take();
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            Game game = Game.current = new Game(clock);
            reports.write("started 0\n".getBytes());
            int status = game.play(new Loader(classes), arguments[1]);
            reports.write(((game.leftNothingBehind() ? "" : "spent\n") + "ended " + status + "\n").getBytes());
        }
    }

    /** Gives the clock of each game that is ordered. */
    private static BlockingQueue<Long> listen(BufferedReader orders) {
        BlockingQueue<Long> clocks = new LinkedBlockingQueue<>();
        new Thread() {
            @Override
            public void run() {
                try {
                    for (String order; (order = orders.readLine()) != null; ) {
                        if (order.equals("end")) Game.current.end(Game.ENDED_BY_GRADER);
                        else clocks.add(Long.valueOf(order.substring("run ".length())));
                    }
                } catch (IOException error) {
                    error.printStackTrace();
                }
                Runtime.getRuntime().halt(0);
            }
        }.start();
        return clocks;
    }

    private static Map<String, byte[]> readClasses(String path) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        try (DataInputStream file = new DataInputStream(new BufferedInputStream(new FileInputStream(path)))) {
            while (file.available() > 0) classes.put(file.readUTF().replace('/', '.'), file.readNBytes(file.readInt()));
        }
        return classes;
    }

    /** The JDK's first use of these is slow, and would be charged to the program. */
    private static void warmUp() {
        String.format("%d", new Scanner("1\n").nextInt());
    }
}
