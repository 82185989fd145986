package dev.reeve.aws.fake;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A resource's tags, under the rules that AWS's services share. A refused change changes nothing. */
public final class Tags {
    private static final Pattern TEXT = Pattern.compile("[\\p{L}\\p{Z}\\p{N}_.:/=+\\-@]*");

    private final Function<String, RuntimeException> invalid;
    private final Function<String, RuntimeException> tooMany;
    private NavigableMap<String, String> tags;

    public Tags(Function<String, RuntimeException> invalid) {
        this(Comparator.naturalOrder(), invalid, invalid);
    }

    public Tags(
            Comparator<String> keys,
            Function<String, RuntimeException> invalid,
            Function<String, RuntimeException> tooMany) {
        this.tags = new TreeMap<>(keys);
        this.invalid = invalid;
        this.tooMany = tooMany;
    }

    public <T> Tags put(Collection<T> added, Function<T, String> key, Function<T, String> value) {
        Map<String, String> pairs = new TreeMap<>(tags.comparator());
        for (T tag : added) {
            if (key.apply(tag) == null || value.apply(tag) == null) {
                throw invalid.apply("A tag needs a key and a value.");
            }
            if (pairs.put(key.apply(tag), value.apply(tag)) != null) {
                throw invalid.apply("Duplicate tag keys found: " + key.apply(tag));
            }
        }
        return put(pairs);
    }

    public Tags put(Map<String, String> added) {
        NavigableMap<String, String> next = new TreeMap<>(tags);
        added.forEach((key, value) -> {
            checkKey(key);
            if (value == null || value.length() > 256 || !TEXT.matcher(value).matches()) {
                throw invalid.apply("The value of the tag " + key + " is invalid.");
            }
            next.remove(key); // Where keys ignore case, the latest spelling wins.
            next.put(key, value);
        });
        if (next.size() > 50) {
            throw tooMany.apply("A resource cannot have more than 50 tags.");
        }
        tags = next;
        return this;
    }

    public void remove(Collection<String> keys) {
        keys.forEach(this::checkKey);
        keys.forEach(tags::remove);
    }

    public Map<String, String> map() {
        return new LinkedHashMap<>(tags);
    }

    public <T> List<T> list(BiFunction<String, String, T> tag) {
        return tags.entrySet().stream()
                .map(entry -> tag.apply(entry.getKey(), entry.getValue()))
                .toList();
    }

    private void checkKey(String key) {
        if (key.isEmpty() || key.length() > 128 || !TEXT.matcher(key).matches()) {
            throw invalid.apply("The tag key " + key + " is invalid.");
        }
        if (key.regionMatches(true, 0, "aws:", 0, 4)) {
            throw invalid.apply("Tag keys that begin with aws: are reserved for system use.");
        }
    }
}
