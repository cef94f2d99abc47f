package croupier;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Paths as Windows and macOS take them. manuals/languages.md gives the rule, and java/rigging.py the means. */
public final class Paths {
    /** The first is the main source's own folder. */
    static final List<java.io.File> resourceFolders = new ArrayList<>();

    static String meant(String name) {
        if (name.isEmpty() || isThere(name)) return name;
        String[] parts = name.replace('\\', '/').split("/", -1);
        String folder = "", last = parts[parts.length - 1];
        for (int place = 0; place < parts.length - 1; place++) folder += asSpelt(folder, parts[place]) + "/";
        String path = folder + asSpelt(folder, last);
        if (isThere(path) || last.isEmpty() || (!folder.isEmpty() && isThere(folder))) return path;
        for (String nearby : new String[] {"", resourceFolders.get(0) + "/"}) {
            if (isThere(nearby + asSpelt(nearby, last))) return nearby + asSpelt(nearby, last);
        }
        return folder.contains(":") ? last : path;
    }

    /** What is closed to the program counts as there, so that it gets the real refusal. */
    private static boolean isThere(String path) {
        return !path.isEmpty() && !java.nio.file.Files.notExists(java.nio.file.Path.of(path));
    }

    private static String asSpelt(String folder, String part) {
        String[] present = isThere(folder + part) ? null : new java.io.File(folder + ".").list();
        if (present != null) for (String name : present) if (name.equalsIgnoreCase(part)) return name;
        return part;
    }

    public static final class File extends java.io.File {
        public File(String name) {
            super(meant(name));
        }

        public File(String folder, String name) {
            super(meant(new java.io.File(folder, name).getPath()));
        }
    }

    public static final class FileReader extends java.io.FileReader {
        public FileReader(String name) throws IOException {
            super(meant(name));
        }
    }

    public static final class FileInputStream extends java.io.FileInputStream {
        public FileInputStream(String name) throws IOException {
            super(meant(name));
        }
    }

    public static final class FileWriter extends java.io.FileWriter {
        public FileWriter(String name) throws IOException {
            super(meant(name));
        }

        public FileWriter(String name, boolean appends) throws IOException {
            super(meant(name), appends);
        }
    }

    public static final class FileOutputStream extends java.io.FileOutputStream {
        public FileOutputStream(String name) throws IOException {
            super(meant(name));
        }

        public FileOutputStream(String name, boolean appends) throws IOException {
            super(meant(name), appends);
        }
    }

    public static final class PrintWriter extends java.io.PrintWriter {
        public PrintWriter(String name) throws IOException {
            super(meant(name));
        }
    }
}
