package croupier;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Map;
import java.util.Set;

/** Loads the student's classes anew for one game, so that no static state carries over. */
final class Loader extends ClassLoader {
    static final String NAME = "student";
    private static final Set<String> WINDOWS = Set.of(
            "javax.swing.JOptionPane", "javax.swing.JFrame", "javax.swing.JDialog", "javax.swing.JWindow",
            "javax.swing.JFileChooser", "javax.swing.SwingUtilities", "java.awt.Frame", "java.awt.EventQueue");

    private final Map<String, byte[]> classes;

    Loader(Map<String, byte[]> classes) {
        super(NAME, getSystemClassLoader());
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        if (code != null) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
        if (WINDOWS.contains(name)) {
            Grader.tell("picture");
            Grader.tell("lacks it uses " + name + ", and the grader has no screen for its windows.");
        } else if (name.startsWith("javax.swing.") || name.startsWith("java.awt.") || name.startsWith("javax.sound.")) {
            Game.current.doubt = "it uses " + name + ", and the grader has no screen and no sound.";
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected URL findResource(String name) {
        for (File folder : Paths.resourceFolders) {
            File file = new File(Paths.meant(folder + "/" + name));
            try {
                if (file.exists()) return file.toURI().toURL();
            } catch (MalformedURLException error) {
                throw new IllegalStateException(error);
            }
        }
        return null;
    }
}
