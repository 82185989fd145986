package dev.reeve.directives.internal.keys;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The syntax of annotation keys. */
public final class Keys {
    private static final int LONGEST_PREFIX = 253;
    private static final Pattern PREFIX =
            Pattern.compile("[a-z0-9](?:[-a-z0-9]*[a-z0-9])?(?:\\.[a-z0-9](?:[-a-z0-9]*[a-z0-9])?)*");
    private static final Pattern NAME = Pattern.compile("[a-z0-9](?:[-a-z0-9_.]{0,61}[a-z0-9])?");

    private Keys() {}

    /** Why the API server would refuse the key. It allows capitals even in the prefix. */
    public static Optional<String> fault(String key) {
        if (key.contains("/") && !isPrefix(prefix(key))) {
            return Optional.of("the part before the slash must be a DNS name of up to 253 characters");
        }
        return NAME.matcher(name(key).toLowerCase(Locale.ROOT)).matches()
                ? Optional.empty()
                : Optional.of("the name must be 1 to 63 letters, digits, '-', '_' or '.', and start and end with a"
                        + " letter or a digit");
    }

    /** In lower case, and empty if there is none. */
    public static String prefix(String key) {
        return key.substring(0, Math.max(0, key.indexOf('/'))).toLowerCase(Locale.ROOT);
    }

    public static String name(String key) {
        return key.substring(key.indexOf('/') + 1);
    }

    public static boolean isPrefix(String text) {
        return text.length() <= LONGEST_PREFIX && PREFIX.matcher(text).matches();
    }
}
