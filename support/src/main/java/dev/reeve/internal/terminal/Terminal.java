package dev.reeve.internal.terminal;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.util.Map;

/** A standard stream. {@link System#console} cannot speak for one: it is gone as soon as the input is a pipe. */
public enum Terminal {
    OUT(1),
    ERR(2);

    private final int descriptor;

    Terminal(int descriptor) {
        this.descriptor = descriptor;
    }

    /** Whether the stream is a terminal that knows escape sequences. */
    boolean isInteractive(Map<String, String> environment) {
        return !environment.getOrDefault("TERM", "dumb").equals("dumb") && isTerminal();
    }

    public boolean takesColour(Map<String, String> environment) {
        return environment.getOrDefault("NO_COLOR", "").isEmpty() && isInteractive(environment);
    }

    @SuppressWarnings("restricted") // The jar's manifest enables native access.
    private boolean isTerminal() {
        Linker linker = Linker.nativeLinker();
        MethodHandle isatty = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("isatty"), FunctionDescriptor.of(JAVA_INT, JAVA_INT));
        try {
            return (int) isatty.invokeExact(descriptor) == 1;
        } catch (Throwable impossible) {
            throw new IllegalStateException("isatty failed", impossible);
        }
    }
}
