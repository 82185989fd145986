package dev.reeve.cli;

import java.util.concurrent.CompletableFuture;

/** Turns SIGTERM and Ctrl-C into an orderly end of the running command, with that command's exit status. */
final class Signals {
    private static final CompletableFuture<Integer> STATUS = new CompletableFuture<>();
    private static volatile boolean received;

    private Signals() {}

    /** From now on a signal interrupts the calling thread, and the JVM stays until that thread calls {@link #exit}. */
    static void interruptThisThread() {
        Thread command = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (STATUS.isDone()) {
                return;
            }
            received = true;
            command.interrupt();
            int status = STATUS.join();
            // Left to itself, the JVM would exit with 128 plus the signal's number, which Kubernetes shows as an error.
            Runtime.getRuntime().halt(status);
        }));
        command.setUncaughtExceptionHandler((_, error) -> {
            System.err.println("Reeve stopped on an internal error: " + error);
            exit(1);
        });
    }

    static boolean received() {
        return received;
    }

    static void exit(int status) {
        STATUS.complete(status);
        System.exit(status);
    }
}
