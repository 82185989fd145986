package dev.reeve.sandbox;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A folder of files that only their owner can read, held by one sandbox at a time. */
final class Folder implements AutoCloseable {
    private static final String LOCK = "sandbox.lock";

    /** Closing any channel to a file drops this process's lock on it, so a second attempt must not get that far. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final boolean temporary;
    private final FileChannel lock;

    private Folder(Path path, boolean temporary) throws IOException {
        this.path = path.toRealPath();
        this.temporary = temporary;
        this.lock = lock(this.path);
    }

    /** A new folder that is deleted when closed. */
    static Folder temporary() {
        try {
            return new Folder(Files.createTempDirectory("reeve-sandbox-"), true);
        } catch (IOException e) {
            throw new SandboxException("The sandbox cannot make a temporary folder (%s).".formatted(e), e);
        }
    }

    /** A folder that stays. It must be new, empty or an earlier sandbox's, because files in it are overwritten. */
    static Folder kept(Path path) {
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path, mode("rwx------"));
            }
            try (Stream<Path> files = Files.list(path)) {
                if (files.findAny().isPresent() && !Files.exists(path.resolve(LOCK))) {
                    throw new SandboxException(
                            path + " holds files that are not a sandbox's; name a new or empty folder.");
                }
            }
            return new Folder(path, false);
        } catch (IOException e) {
            throw new SandboxException(
                    "The sandbox cannot use %s (%s); name a folder that you can write to.".formatted(path, e), e);
        }
    }

    private static FileChannel lock(Path path) throws IOException {
        if (HELD.add(path)) {
            boolean locked = false;
            try {
                FileChannel channel = FileChannel.open(path.resolve(LOCK), Set.of(CREATE, WRITE), mode("rw-------"));
                locked = channel.tryLock() != null;
                if (locked) {
                    return channel;
                }
                channel.close();
            } finally {
                if (!locked) {
                    HELD.remove(path);
                }
            }
        }
        throw new SandboxException(
                "Another sandbox is running in %s; stop it, or name another folder.".formatted(path));
    }

    private static FileAttribute<?> mode(String permissions) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions));
    }

    Path path() {
        return path;
    }

    boolean isTemporary() {
        return temporary;
    }

    void write(String name, String text) throws IOException {
        Path file = path.resolve(name);
        Files.deleteIfExists(file);
        Files.writeString(Files.createFile(file, mode("rw-------")), text);
    }

    @Override
    public void close() {
        if (!lock.isOpen()) {
            return;
        }
        try {
            lock.close();
            HELD.remove(path);
            if (temporary) {
                try (Stream<Path> files = Files.walk(path)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(file);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
