package dev.reeve.builtin.internal.autoscaling;

import dev.reeve.builtin.internal.common.Amount;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.PodConditions;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Scale;
import dev.reeve.builtin.internal.common.Trees;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceRequirements;
import io.fabric8.kubernetes.api.model.autoscaling.v2.HorizontalPodAutoscalerSpec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns a reading into the number of replicas that would meet the metric's target.
 *
 * @param pods those that the scale selects
 */
record ProposalPlanner(HorizontalPodAutoscalerSpec spec, Scale scale, List<Pod> pods, Tuning tuning, Instant now) {
    /** One Pod's value and, for a utilisation, its request; in thousandths. */
    private record Load(double value, double request) {}

    Proposal propose(Metric metric, Reading reading) {
        try {
            return switch (reading) {
                case Reading.Missing missing -> new Proposal.Failed(metric, missing.why());
                case Reading.Total total -> fromTotal(metric, total.value());
                case Reading.PerPod perPod -> fromPods(metric, perPod.samples());
            };
        } catch (IllegalArgumentException e) {
            return new Proposal.Failed(metric, String.valueOf(e.getMessage()));
        }
    }

    private Proposal fromTotal(Metric metric, long total) {
        var target = metric.target();
        if (target.getAverageValue() != null
                && (target.getValue() == null || target.getType().equals("AverageValue"))) {
            double needed = total / millis(target.getAverageValue());
            int present = Math.max(1, scale.present());
            int replicas = scale.present() > 0 && tuning.tolerates(spec, needed / present) ? present : up(needed);
            return new Proposal.Wanted(metric, replicas, value(metric, "averageValue", Math.ceilDiv(total, present)));
        }
        double ratio = total / millis(target.getValue());
        if (scale.wanted() == 0) {
            return new Proposal.Wanted(metric, up(ratio), value(metric, "value", total));
        }
        if (tuning.tolerates(spec, ratio)) {
            return new Proposal.Wanted(metric, scale.wanted(), value(metric, "value", total));
        }
        requirePods();
        long serving = pods.stream()
                .filter(pod -> Pods.phase(pod).equals("Running") && Pods.isReady(pod))
                .count();
        return new Proposal.Wanted(metric, up(ratio * serving), value(metric, "value", total));
    }

    private Proposal fromPods(Metric metric, Map<String, Reading.Sample> samples) {
        requirePods();
        List<Load> measured = new ArrayList<>();
        List<Load> silent = new ArrayList<>();
        List<Load> starting = new ArrayList<>();
        for (Pod pod : pods) {
            if (Owners.isDeleting(pod) || Pods.phase(pod).equals("Failed")) {
                continue;
            }
            Reading.Sample sample = samples.get(pod.getMetadata().getName());
            double request = metric.isUtilization() ? request(pod, metric) : 0;
            if (Pods.phase(pod).equals("Pending") || (sample != null && isWarmingUp(pod, metric, sample))) {
                starting.add(new Load(0, request));
            } else if (sample == null) {
                silent.add(new Load(0, request));
            } else {
                measured.add(new Load((double) sample.value(), request));
            }
        }
        if (measured.isEmpty()) {
            throw new IllegalArgumentException("did not receive metrics for targeted pods (pods might be unready)");
        }
        ObjectNode current = value(metric, "averageValue", (long) average(measured));
        if (metric.isUtilization()) {
            current.put("averageUtilization", (int) utilization(measured));
        }
        return new Proposal.Wanted(metric, replicas(metric, measured, silent, starting), current);
    }

    /**
     * Pods without a value are given the one that argues against the move: idle on the way up, and busy on the way
     * down. The move is made only if it survives that.
     */
    private int replicas(Metric metric, List<Load> measured, List<Load> silent, List<Load> starting) {
        double seen = ratio(metric, measured);
        List<Load> assumed = new ArrayList<>(measured);
        if (seen > 1) {
            assumed.addAll(silent);
            assumed.addAll(starting);
        } else if (seen < 1) {
            silent.forEach(load -> assumed.add(new Load(busy(metric, load.request()), load.request())));
        }
        double ratio = ratio(metric, assumed);
        int replicas = up(ratio * assumed.size());
        boolean isReversed = assumed.size() > measured.size()
                && (seen > 1 ? ratio < 1 || replicas < scale.wanted() : ratio > 1 || replicas > scale.wanted());
        return isReversed || tuning.tolerates(spec, ratio) ? scale.wanted() : replicas;
    }

    private static double busy(Metric metric, double request) {
        return metric.isUtilization()
                ? Math.floor(request * Math.max(100, metric.target().getAverageUtilization()) / 100)
                : millis(metric.target().getAverageValue());
    }

    private static double ratio(Metric metric, List<Load> loads) {
        return metric.isUtilization()
                ? utilization(loads) / metric.target().getAverageUtilization()
                : average(loads) / millis(metric.target().getAverageValue());
    }

    private static double average(List<Load> loads) {
        return Math.floor(loads.stream().mapToDouble(Load::value).sum() / loads.size());
    }

    /** In whole percent, as the status shows it. */
    private static double utilization(List<Load> loads) {
        double requested = loads.stream().mapToDouble(Load::request).sum();
        if (requested == 0) {
            throw new IllegalArgumentException("the Pods request none of the resource, so it has no utilization");
        }
        return Math.floor(loads.stream().mapToDouble(Load::value).sum() * 100 / requested);
    }

    /** A program that starts burns CPU, which says nothing of its load. */
    private boolean isWarmingUp(Pod pod, Metric metric, Reading.Sample sample) {
        if (!metric.isResource() || !metric.name().equals("cpu")) {
            return false;
        }
        var ready = PodConditions.get(pod, "Ready");
        if (ready.isEmpty() || pod.getStatus().getStartTime() == null) {
            return true;
        }
        Instant started = Instant.parse(pod.getStatus().getStartTime());
        Instant changed = Optional.ofNullable(ready.get().getLastTransitionTime())
                .map(Instant::parse)
                .orElse(Instant.EPOCH);
        boolean isUnready = Objects.equals(ready.get().getStatus(), "False");
        return started.plus(tuning.cpuInitialization()).isAfter(now)
                ? isUnready || sample.since().isBefore(changed)
                : isUnready && changed.isBefore(started.plus(tuning.readinessDelay()));
    }

    /** The Pod's own request if it has one, or else the sum over its containers and sidecars. */
    private static double request(Pod pod, Metric metric) {
        Optional<Double> own = request(pod.getSpec().getResources(), metric);
        if (own.isPresent() && metric.container().isEmpty()) {
            return own.get();
        }
        return Pods.containersAndSidecars(pod)
                .filter(container ->
                        metric.container().map(container.getName()::equals).orElse(true))
                .mapToDouble(container -> request(container.getResources(), metric)
                        .orElseThrow(
                                () -> new IllegalArgumentException("missing request for %s in container %s of Pod %s"
                                        .formatted(
                                                metric.name(),
                                                container.getName(),
                                                pod.getMetadata().getName()))))
                .sum();
    }

    private static Optional<Double> request(@Nullable ResourceRequirements resources, Metric metric) {
        return Optional.ofNullable(resources)
                .map(each -> each.getRequests().get(metric.name()))
                .map(ProposalPlanner::millis);
    }

    private void requirePods() {
        if (pods.isEmpty()) {
            throw new IllegalArgumentException("no pods match the selector " + scale.selector());
        }
    }

    private static double millis(@Nullable Quantity quantity) {
        if (quantity == null) {
            throw new IllegalArgumentException("its target has neither a value nor an averageValue");
        }
        return (double) Amount.of(quantity).millis();
    }

    private static int up(double replicas) {
        return (int) Math.ceil(Math.max(0, replicas));
    }

    private static ObjectNode value(Metric metric, String field, long millis) {
        return Trees.object().put(field, metric.show(millis));
    }
}
