package dev.reeve.internal.manifests;

import dev.reeve.internal.text.Excerpt;

/** Something wrong at a line of the document that is being read. The message ends a sentence that names the place. */
sealed class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The text is not in the language at all, so it may be in the other. */
    static final class Syntax extends Fault {
        private static final long serialVersionUID = 1L;

        Syntax(int line, String message) {
            super(line, message);
        }
    }

    private final int line;

    Fault(int line, String message) {
        super(message);
        this.line = line;
    }

    static Fault duplicate(String key, int line, int firstLine) {
        String shown = Excerpt.of(key, 80, "...");
        return new Fault(line, "the key \"" + shown + "\" is already on line " + firstLine + "; keep one of them.");
    }

    int line() {
        return line;
    }
}
