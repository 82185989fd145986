package dev.reeve.aws.fake;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Part of a list, kept short so that a caller who reads only the first page is found out.
 *
 * @param next the token for the following page, or null on the last
 */
public record Page<T>(List<T> items, String next) {
    private static final int SIZE = 2;

    /** The page after {@code token}. Tokens are keys, so a deletion between pages skips nothing. */
    public static <T> Page<T> of(Stream<T> all, Function<T, String> key, String token, Integer limit) {
        List<T> rest = all.filter(item -> token == null || key.apply(item).compareTo(token) > 0)
                .sorted(Comparator.comparing(key))
                .toList();
        int size = limit == null ? SIZE : Math.clamp(limit, 1, SIZE);
        return rest.size() <= size
                ? new Page<>(rest, null)
                : new Page<>(rest.subList(0, size), key.apply(rest.get(size - 1)));
    }

    public boolean truncated() {
        return next != null;
    }

    public <R> List<R> map(Function<T, R> view) {
        return items.stream().map(view).toList();
    }
}
