package dev.reeve.internal.manifests;

import dev.reeve.engine.Manifest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads the manifests in files, folders and standard input. */
public final class ManifestReader {
    private static final String STDIN = "standard input";
    private static final List<String> ENDINGS = List.of(".yaml", ".yml", ".json");

    private final boolean recursive;
    private final InputStream stdin;
    private final TextReader texts;
    private final List<Manifest> manifests = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private ManifestReader(boolean recursive, InputStream stdin, long heap) {
        this.recursive = recursive;
        this.stdin = stdin;
        this.texts = new TextReader(new Limits(heap));
    }

    /**
     * The manifests in the order of the paths, and of the names within a folder.
     *
     * @param paths files, folders or {@code -}; each must hold at least one manifest
     * @throws IllegalArgumentException with a line for each file that has a fault
     */
    public static List<Manifest> read(List<String> paths, boolean recursive, InputStream stdin) {
        // What lives long must fit the old generation, which by the JVM's default is two thirds of the heap.
        return read(paths, recursive, stdin, Runtime.getRuntime().maxMemory() / 5 * 3);
    }

    static List<Manifest> read(List<String> paths, boolean recursive, InputStream stdin, long heap) {
        var reader = new ManifestReader(recursive, stdin, heap);
        paths.forEach(reader::readArgument);
        if (!reader.faults.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", reader.faults));
        }
        return List.copyOf(reader.manifests);
    }

    /** An empty input is usually a command that failed earlier in a pipe, and must not pass for "no changes". */
    private void readArgument(String path) {
        int before = manifests.size() + faults.size();
        String ifEmpty;
        if (path.isEmpty() || path.matches("https?://.*")) {
            ifEmpty = "-f takes a file, a folder or -, and no URL; pipe a download into -f -.";
        } else if (path.equals("-")) {
            attempt(STDIN, () -> readStream(STDIN, stdin));
            ifEmpty = STDIN + ": there is no manifest in it; check the command that feeds it.";
        } else if (Files.isDirectory(Path.of(path))) {
            readFolder(Path.of(path));
            ifEmpty = path + ": there is no manifest in a .yaml, .yml or .json file in it; "
                    + (recursive ? "check the path." : "check the path, or add -R to read its subfolders.");
        } else {
            readFile(Path.of(path));
            ifEmpty = path + ": there is no manifest in it; add one, or leave the file out.";
        }
        if (manifests.size() + faults.size() == before) {
            faults.add(ifEmpty);
        }
    }

    private void readFolder(Path folder) {
        attempt(folder.toString(), () -> {
            try (Stream<Path> entries = Files.list(folder)) {
                entries.sorted().forEach(this::readEntry);
            }
        });
    }

    /** As in kubectl, a link to a folder is not followed, so there are no loops. */
    private void readEntry(Path entry) {
        if (recursive && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
            readFolder(entry);
        } else if (ENDINGS.stream().anyMatch(entry.toString()::endsWith) && !Files.isDirectory(entry)) {
            readFile(entry);
        }
    }

    private void readFile(Path file) {
        attempt(file.toString(), () -> {
            try (InputStream bytes = Files.newInputStream(file)) {
                readStream(file.toString(), bytes);
            }
        });
    }

    private void readStream(String name, InputStream stream) throws IOException {
        manifests.addAll(texts.read(name, text(name, stream)));
    }

    private static String text(String name, InputStream stream) throws IOException {
        byte[] bytes = stream.readNBytes(Limits.BYTES + 1);
        if (bytes.length > Limits.BYTES) {
            throw new IllegalArgumentException(name + ": it is larger than the limit of 64 MiB; split it into files.");
        }
        return new YamlUnicodeReader(new ByteArrayInputStream(bytes)).readAllAsString();
    }

    private interface Reading {
        void run() throws IOException;
    }

    private void attempt(String name, Reading reading) {
        try {
            reading.run();
        } catch (IllegalArgumentException fault) {
            faults.add(Objects.requireNonNull(fault.getMessage()));
        } catch (IOException e) {
            faults.add(name + ": " + cause(e));
        }
    }

    private static String cause(IOException error) {
        return switch (error) {
            case NoSuchFileException _ -> "there is no such file or folder; check the path.";
            case AccessDeniedException _ -> "you may not read it; check its permissions.";
            case CharacterCodingException _ -> "it is not UTF-8 text; save it as UTF-8.";
            case FileSystemException e -> "it cannot be read: " + e.getReason() + ".";
            default -> "it cannot be read: " + error.getMessage() + ".";
        };
    }
}
