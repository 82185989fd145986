package dev.reeve.cli.internal.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Pairs the items of an old and a new list, by tests that are applied from the strictest to the loosest. */
final class Matching {
    private static final int NONE = -1;

    /** Positions in the two lists. */
    record Pair(int before, int after) {
        boolean isAdded() {
            return before == NONE;
        }

        boolean isRemoved() {
            return after == NONE;
        }
    }

    private final List<JsonNode> before;
    private final List<JsonNode> after;
    private final int[] partners;
    private final BitSet taken = new BitSet();

    Matching(List<JsonNode> before, List<JsonNode> after) {
        this.before = before;
        this.after = after;
        this.partners = new int[after.size()];
        Arrays.fill(partners, NONE);
    }

    Matching by(BiPredicate<JsonNode, JsonNode> test) {
        for (int i = 0; i < after.size(); i++) {
            for (int j = taken.nextClearBit(0);
                    partners[i] == NONE && j < before.size();
                    j = taken.nextClearBit(j + 1)) {
                if (test.test(before.get(j), after.get(i))) {
                    partners[i] = j;
                    taken.set(j);
                }
            }
        }
        return this;
    }

    /** What is removed, and then the new list in its order. */
    List<Pair> pairs() {
        List<Pair> pairs = new ArrayList<>();
        IntStream.range(0, before.size()).filter(j -> !taken.get(j)).forEach(j -> pairs.add(new Pair(j, NONE)));
        IntStream.range(0, after.size()).forEach(i -> pairs.add(new Pair(partners[i], i)));
        return pairs;
    }

    /** Whether both have the same value in this member. */
    static boolean share(JsonNode one, JsonNode other, String name) {
        return one.hasNonNull(name) && Values.same(one.path(name), other.path(name));
    }

    /** Whether at least half of the members of the smaller object are the same in the other. */
    static boolean resemble(JsonNode one, JsonNode other) {
        long shared = one.propertyNames().stream()
                .filter(name -> share(one, other, name))
                .count();
        return shared > 0 && 2 * shared >= Math.min(one.size(), other.size());
    }
}
