package dev.reeve.directives.internal.keys;

import java.util.List;
import java.util.Map;

/**
 * The prefixes under which directives are read.
 *
 * @param all the current one first
 */
public record Prefixes(List<String> all) {
    public static final Prefixes DEFAULT = new Prefixes(List.of("reeve.dev"));

    /** @throws IllegalArgumentException with a phrase that names the fault and the way out */
    public Prefixes {
        all = all.stream().distinct().toList();
        if (all.isEmpty()) {
            throw new IllegalArgumentException("there is no prefix; give one, such as reeve.dev");
        }
        all.forEach(Prefixes::check);
    }

    public String current() {
        return all.getFirst();
    }

    /** A name under each prefix, the current one first. */
    public List<String> keys(String name) {
        return all.stream().map(prefix -> prefix + "/" + name).toList();
    }

    /** The keys of a name that are among the annotations. The first is the one that counts. */
    public List<String> keysIn(Map<String, String> annotations, String name) {
        return keys(name).stream().filter(annotations::containsKey).toList();
    }

    /** The value of the key that counts, or the empty text. */
    public String valueIn(Map<String, String> annotations, String name) {
        return keysIn(annotations, name).stream()
                .findFirst()
                .map(annotations::get)
                .orElse("");
    }

    public boolean covers(String key) {
        return all.stream().anyMatch(prefix -> key.startsWith(prefix + "/"));
    }

    private static void check(String prefix) {
        if (!Keys.isPrefix(prefix)) {
            throw new IllegalArgumentException(
                    "'" + prefix
                            + "' is no prefix of an annotation; give a lower-case DNS name without a slash, such as example.com");
        }
        if (prefix.matches("(.*\\.)?(kubernetes|k8s)\\.io")) {
            throw new IllegalArgumentException(
                    "'" + prefix + "' is reserved for Kubernetes; give a domain of your own");
        }
    }
}
