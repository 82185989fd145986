package dev.reeve.builtin.internal.deployment;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The arithmetic of a rollout. Each step gives the next sizes of the ReplicaSets that it touches, by name. */
final class SizePlanner {
    private SizePlanner() {}

    /** Whether the Deployment's replicas have changed since a ReplicaSet that is in use was last resized. */
    static boolean isRescaled(Rollout rollout) {
        List<Cohort> inUse = inUse(rollout);
        // Recreate has no proportions to keep, and is about to empty all but one.
        return (inUse.size() == 1 || Budget.isRolling(rollout.deployment()))
                && inUse.stream().anyMatch(each -> isSizedForAnother(each, rollout.budget()));
    }

    /** Grows the current ReplicaSet as far as the ceiling allows, and shrinks the old ones as far as the floor does. */
    static Map<String, Integer> roll(Rollout rollout, Cohort current) {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        if (rollout.all().stream().anyMatch(Cohort::isLagging)) {
            return sizes;
        }
        Budget budget = rollout.budget();
        long room = budget.ceiling()
                - rollout.all().stream()
                        .mapToLong(each -> Math.max(each.size(), each.pods()))
                        .sum();
        int grown = Math.clamp(current.size() + Math.max(room, 0), 0, budget.wanted());
        if (grown != current.size()) {
            sizes.put(current.name(), grown);
        }

        // An old Pod that is unavailable holds a place too, since it may recover while the new ones never do. With a
        // floor of 6, 8 old Pods and 1 new one that is available, 3 may go: the unavailable first, then the oldest.
        long spare = rollout.old().stream().mapToLong(Cohort::size).sum()
                + Math.min(current.available(), current.size())
                - budget.floor();
        for (boolean sparesAvailable : List.of(true, false)) {
            for (Cohort each : rollout.old()) {
                int size = sizes.getOrDefault(each.name(), each.size());
                long cut = Math.min(spare, sparesAvailable ? size - each.available() : size);
                if (cut > 0) {
                    sizes.put(each.name(), (int) (size - cut));
                    spare -= cut;
                }
            }
        }
        return sizes;
    }

    /** Gives the current ReplicaSet all replicas, once no other has a Pod. */
    static Map<String, Integer> fill(Rollout rollout, Cohort current) {
        int wanted = rollout.budget().wanted();
        return current.size() == wanted ? Map.of() : Map.of(current.name(), wanted);
    }

    static Map<String, Integer> emptyOld(Rollout rollout) {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        rollout.old().stream().filter(each -> each.size() > 0).forEach(each -> sizes.put(each.name(), 0));
        return sizes;
    }

    /** Follows the Deployment's replicas without moving the rollout on. */
    static Map<String, Integer> rescale(Rollout rollout) {
        Budget budget = rollout.budget();
        List<Cohort> inUse = inUse(rollout);
        if (inUse.size() <= 1) {
            return inUse.stream()
                    .findFirst()
                    .or(rollout::current)
                    .or(() -> rollout.old().stream().max(Cohort.OLDEST_FIRST))
                    .filter(only -> only.size() != budget.wanted() || isRescaled(rollout))
                    .map(only -> Map.of(only.name(), budget.wanted()))
                    .orElse(Map.of());
        }
        Optional<Cohort> sufficient = rollout.current()
                .filter(current -> current.size() == budget.wanted()
                        && current.available() == budget.wanted()
                        && current.number(Annotations.DESIRED).orElse(-1) == budget.wanted());
        if (sufficient.isPresent()) {
            return emptyOld(rollout);
        }
        return Budget.isRolling(rollout.deployment()) ? inProportion(rollout, inUse) : Map.of();
    }

    /**
     * Each keeps its share of the ceiling, so that scaling does not bet on a version that is unproven. With a ceiling
     * that goes from 13 to 18, sizes of 8 and 5 become 11 and 7.
     */
    private static Map<String, Integer> inProportion(Rollout rollout, List<Cohort> inUse) {
        int ceiling = rollout.budget().wanted() == 0 ? 0 : rollout.budget().ceiling();
        long change = ceiling - inUse.stream().mapToLong(Cohort::size).sum();
        List<Cohort> largestFirst = inUse.stream()
                .sorted(Comparator.comparingInt(Cohort::size)
                        .reversed()
                        .thenComparing(change > 0 ? Cohort.OLDEST_FIRST.reversed() : Cohort.OLDEST_FIRST))
                .toList();
        Map<String, Integer> sizes = new LinkedHashMap<>();
        long left = change;
        for (Cohort each : largestFirst) {
            long fair = share(rollout, each, ceiling) - each.size();
            long step = left == 0 ? 0 : change > 0 ? Math.min(fair, left) : Math.max(fair, left);
            sizes.put(each.name(), Math.clamp(each.size() + step, 0, Integer.MAX_VALUE));
            left -= step;
        }
        // The largest takes what rounding has left over.
        sizes.merge(largestFirst.getFirst().name(), (int) left, (size, rest) -> Math.max(size + rest, 0));
        return sizes;
    }

    private static long share(Rollout rollout, Cohort cohort, int ceiling) {
        long recorded = cohort.number(Annotations.MAX).orElse(0);
        long before = recorded > 0
                ? recorded
                : Optional.ofNullable(rollout.stored().getReplicas()).orElse(0);
        if (before == 0) {
            return ceiling == 0 ? 0 : cohort.size();
        }
        return Math.round((double) cohort.size() * ceiling / (double) before);
    }

    private static boolean isSizedForAnother(Cohort cohort, Budget budget) {
        return cohort.number(Annotations.DESIRED).orElse(budget.wanted()) != budget.wanted();
    }

    private static List<Cohort> inUse(Rollout rollout) {
        return rollout.all().stream().filter(each -> each.size() > 0).toList();
    }
}
