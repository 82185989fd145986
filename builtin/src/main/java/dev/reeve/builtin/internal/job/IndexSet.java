package dev.reeve.builtin.internal.job;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Completion indexes, written as in {@code 1,3-5,7}. Kept as ranges, since a Job may have two billion. */
final class IndexSet {
    private record Range(int first, int last) {
        @Override
        public String toString() {
            return first == last ? "" + first : first + (last == first + 1 ? "," : "-") + last;
        }
    }

    /** In order, and with a gap between any two. */
    private final List<Range> ranges = new ArrayList<>();

    private IndexSet(Stream<Range> parts) {
        for (Range part : parts.sorted(Comparator.comparingInt(Range::first)).toList()) {
            if (ranges.isEmpty() || part.first() - 1 > ranges.getLast().last()) {
                ranges.add(part);
            } else {
                Range earlier = ranges.removeLast();
                ranges.add(new Range(earlier.first(), Math.max(earlier.last(), part.last())));
            }
        }
    }

    /** Reads text that the API server has validated, and drops what a Job that was scaled down no longer has. */
    static IndexSet parse(@Nullable String text, int completions) {
        return new IndexSet(Arrays.stream(Objects.requireNonNullElse(text, "").split(","))
                .filter(part -> !part.isEmpty())
                .map(part -> List.of(part.split("-")))
                .map(ends -> new Range(
                        Integer.parseInt(ends.getFirst()), Math.min(Integer.parseInt(ends.getLast()), completions - 1)))
                .filter(range -> range.first() <= range.last()));
    }

    IndexSet with(IntStream indexes) {
        return new IndexSet(Stream.concat(ranges.stream(), indexes.mapToObj(index -> new Range(index, index))));
    }

    IndexSet with(IndexSet other) {
        return new IndexSet(Stream.concat(ranges.stream(), other.ranges.stream()));
    }

    boolean contains(int index) {
        return ranges.stream().anyMatch(range -> range.first() <= index && index <= range.last());
    }

    int size() {
        return ranges.stream()
                .mapToInt(range -> range.last() - range.first() + 1)
                .sum();
    }

    int sharedWith(IndexSet other) {
        return size() - (with(other).size() - other.size());
    }

    /** The lowest indexes that are not in the set. */
    List<Integer> firstAbsent(int count, int completions) {
        List<Integer> absent = new ArrayList<>();
        int from = 0;
        for (Range range : ranges) {
            IntStream.range(from, range.first()).limit(count - absent.size()).forEach(absent::add);
            from = range.last() + 1;
        }
        IntStream.range(from, completions).limit(count - absent.size()).forEach(absent::add);
        return absent;
    }

    @Override
    public String toString() {
        return ranges.stream().map(Range::toString).collect(joining(","));
    }
}
