package dev.reeve.builtin.internal.nodes;

import dev.reeve.builtin.internal.common.Nodes;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Taint;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.databind.node.ObjectNode;

/** Plans the taints that stand for a Node's conditions, and the older twins of its platform labels. Others stay. */
final class NodeTaintPlanner {
    /** @param verdict present for a Node that has failed */
    record Snapshot(Node node, Optional<Zones.Verdict> verdict, Instant now) {}

    private record Rule(String key, Predicate<Node> applies) {}

    private static final List<Rule> RULES = List.of(
            new Rule(Health.NOT_READY_TAINT, node -> Health.of(node) == Health.NOT_READY),
            new Rule(Health.UNREACHABLE_TAINT, node -> Health.of(node) == Health.UNREACHABLE),
            new Rule("node.kubernetes.io/memory-pressure", node -> Nodes.has(node, "MemoryPressure", "True")),
            new Rule("node.kubernetes.io/disk-pressure", node -> Nodes.has(node, "DiskPressure", "True")),
            new Rule("node.kubernetes.io/pid-pressure", node -> Nodes.has(node, "PIDPressure", "True")),
            new Rule("node.kubernetes.io/network-unavailable", node -> Nodes.has(node, "NetworkUnavailable", "True")),
            new Rule(
                    "node.kubernetes.io/unschedulable",
                    node -> node.getSpec() != null
                            && Boolean.TRUE.equals(node.getSpec().getUnschedulable())));

    private NodeTaintPlanner() {}

    static Plan plan(Snapshot snapshot) {
        Node node = snapshot.node();
        ObjectNode patch = Trees.object();
        List<Taint> taints = taints(snapshot);
        if (!taints.equals(Nodes.taints(node))) {
            patch.putObject("spec").set("taints", Trees.of(taints));
        }
        Map<String, String> labels = node.getMetadata().getLabels();
        for (String label : List.of("kubernetes.io/os", "kubernetes.io/arch")) {
            String value = labels.get(label);
            if (value != null && !value.equals(labels.get("beta." + label))) {
                patch.withObjectProperty("metadata")
                        .withObjectProperty("labels")
                        .put("beta." + label, value);
            }
        }
        Next next = snapshot.verdict()
                .<Next>map(verdict -> new Next.Wait(verdict.lasts(), reason(verdict.ruling())))
                .orElseGet(Next.Done::new);
        return patch.isEmpty()
                ? Plan.of(next)
                : Plan.of(
                        next,
                        new Action.Patch(
                                Target.of(Nodes.KIND, node), patch, "match the Node's taints and labels to its state"));
    }

    private static List<Taint> taints(Snapshot snapshot) {
        Node node = snapshot.node();
        List<Taint> taints = new ArrayList<>(Nodes.taints(node));
        for (Rule rule : RULES) {
            keep(taints, rule.key(), Health.NO_SCHEDULE, rule.applies().test(node), snapshot.now());
        }
        Health health = Health.of(node);
        if (health != Health.UNREPORTED) {
            // Both change in one write, so that Pods never see a failed Node without either.
            boolean isEmptied = snapshot.verdict()
                    .filter(verdict -> verdict.ruling() == Zones.Ruling.EMPTY)
                    .isPresent();
            keep(
                    taints,
                    Health.NOT_READY_TAINT,
                    Health.NO_EXECUTE,
                    isEmptied && health == Health.NOT_READY,
                    snapshot.now());
            keep(
                    taints,
                    Health.UNREACHABLE_TAINT,
                    Health.NO_EXECUTE,
                    isEmptied && health == Health.UNREACHABLE,
                    snapshot.now());
        }
        return taints;
    }

    private static void keep(List<Taint> taints, String key, String effect, boolean isWanted, Instant now) {
        Predicate<Taint> isIt =
                taint -> taint.getKey().equals(key) && taint.getEffect().equals(effect);
        if (!isWanted) {
            taints.removeIf(isIt);
        } else if (taints.stream().noneMatch(isIt)) {
            taints.add(new Taint(effect, key, Stored.time(now), null));
        }
    }

    private static String reason(Zones.Ruling ruling) {
        return switch (ruling) {
            case EMPTY -> "for the Node to recover";
            case WAIT -> "for its zone's eviction rate to let the Node be emptied";
            case SPARE -> "no Node is ready, so none is emptied";
        };
    }
}
