package croupier;

import java.awt.HeadlessException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** One run of the student's program. */
final class Game {
    static final int ENDED_BY_GRADER = -9;
    private static final int STACK_BYTES = 2 << 20, MOST_FRAMES_SHOWN = 8, MOST_STOPS = 100, STOP_MILLISECONDS = 500;
    private static final ThreadGroup threads = new ThreadGroup("main");

    static volatile Game current;

    final Clock clock;
    final Terminal terminal = new Terminal();
    boolean hasDrawn;
    String doubt; // why a later error may not be the student's

    private final CountDownLatch over = new CountDownLatch(1);
    private int status, stops;
    private byte[] spareMemory = new byte[1 << 18]; // given up to report that the rest is full
    private volatile boolean spoiltHost;

    /** A JVM cannot kill a thread, so this is thrown through it. No `catch (Exception e)` takes it. */
    static final class Over extends Error {
        Over() {
            super(null, null, false, false);
        }
    }

    Game(long secondsAhead) {
        clock = new Clock(secondsAhead);
    }

    /** Gives the exit code. */
    int play(Loader loader, String mainClass) throws InterruptedException {
        terminal.install();
        Grader.tell("seed fresh");
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            if (over.getCount() > 0) show(error, thread);
        });
        Thread thread = new Thread(threads, () -> run(loader, mainClass), "main", STACK_BYTES);
        thread.setContextClassLoader(loader);
        thread.start();
        over.await();
        return status;
    }

    /** The first reason to end is the one that counts. The caller throws what it gets. */
    synchronized Over end(int exitCode) {
        if (over.getCount() > 0) status = exitCode;
        over.countDown();
        return new Over();
    }

    void stopIfOver() {
        if (over.getCount() > 0) return;
        while (++stops > MOST_STOPS) LockSupport.park(); // it catches everything, and tries again
        throw new Over();
    }

    boolean leftNothingBehind() throws InterruptedException {
        threads.interrupt();
        for (Thread thread : running()) {
            thread.join(STOP_MILLISECONDS);
            if (thread.isAlive()) return false;
        }
        return !spoiltHost && running().isEmpty();
    }

    private void run(Loader loader, String mainClass) {
        try {
            callMain(Class.forName(mainClass, false, loader));
            for (Thread other; (other = otherThread()) != null; ) other.join();
            end(0);
        } catch (Throwable error) {
            while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                    && error.getCause() != null) error = error.getCause();
            try {
                if (over.getCount() > 0) report(error);
            } finally {
                end(1);
            }
        }
    }

    /** Since Java 25, main needs neither `static` nor its arguments. */
    private static void callMain(Class<?> type) throws ReflectiveOperationException {
        Method main;
        Object[] arguments = {new String[0]};
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException error) {
            main = type.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        main.setAccessible(true);
        Object receiver = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            var constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            receiver = constructor.newInstance();
        }
        main.invoke(receiver, arguments);
    }

    private static List<Thread> running() {
        Thread[] found = new Thread[threads.activeCount() + 8];
        return Arrays.asList(found).subList(0, threads.enumerate(found));
    }

    private static Thread otherThread() {
        for (Thread thread : running()) if (!thread.isDaemon() && thread != Thread.currentThread()) return thread;
        return null;
    }

    private void report(Throwable error) {
        // Either may have struck while the JDK was setting up a class of its own, which then stays broken.
        spoiltHost = error instanceof VirtualMachineError;
        spareMemory = null;
        List<StackTraceElement> frames = show(error, Thread.currentThread());
        String text = error.toString();
        if (error instanceof HeadlessException) {
            Grader.tell("lacks it opens a window, and the grader has no screen.");
        } else if (text.matches("(?s).*(Permission denied|Operation not permitted|AccessDeniedException).*")) {
            Grader.tell("lacks the grader's confinement stopped it (" + text + ").");
        } else if (error instanceof IncompatibleClassChangeError || error instanceof VerifyError) {
            Grader.tell("lacks it uses a part of Java that the grader does not imitate (" + text + ").");
        } else if (doubt != null) {
            Grader.tell("lacks " + doubt);
        }
        if (!frames.isEmpty()) text += " (" + frames.get(0).getFileName() + ", line " + frames.get(0).getLineNumber() + ")";
        Grader.tell("crash " + text);
    }

    /** Prints it as Java does, with only the student's lines, and gives those. */
    private List<StackTraceElement> show(Throwable error, Thread thread) {
        List<StackTraceElement> frames = new ArrayList<>();
        StringBuilder text = new StringBuilder("Exception in thread \"" + thread.getName() + "\" " + error + "\n");
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!Loader.NAME.equals(frame.getClassLoaderName()) || frames.size() == MOST_FRAMES_SHOWN) continue;
            frames.add(frame);
            text.append("\tat " + frame.toString().replace(Loader.NAME + "//", "") + "\n");
        }
        terminal.show(text.toString());
        return frames;
    }
}
