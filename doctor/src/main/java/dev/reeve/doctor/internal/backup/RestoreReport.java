package dev.reeve.doctor.internal.backup;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.reeve.doctor.internal.backup.Step.Verb;
import dev.reeve.internal.terminal.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What a restore would do, or did, in its order. It quotes no value of its own accord. */
public final class RestoreReport {
    private final Backup backup;
    private final Path folder;
    private final List<Step> steps;
    private final boolean isPreview;

    RestoreReport(Backup backup, Path folder, List<Step> steps, boolean isPreview) {
        this.backup = backup;
        this.folder = folder;
        this.steps = List.copyOf(steps);
        this.isPreview = isPreview;
    }

    public boolean hasFailures() {
        return steps.stream().anyMatch(step -> step.verb() == Verb.FAIL);
    }

    public String text() {
        List<String> lines = new ArrayList<>();
        lines.add("Backup of %s at %s, taken with %s".formatted(backup.server(), backup.takenAt(), backup.selection()));
        lines.addAll(Gaps.lines(backup));
        if (!backup.releases().isEmpty()) {
            lines.addAll(List.of(
                    "", "A restore does not run Helm. These releases' values are for `helm upgrade --install -f`:"));
            backup.releases()
                    .forEach(release -> lines.add("  %s, chart %s %s: %s"
                            .formatted(
                                    release.key(),
                                    release.chart(),
                                    release.version(),
                                    folder.resolve(Layout.path(release)))));
        }
        lines.add("");
        steps.stream()
                .filter(step -> step.verb() != Verb.UNCHANGED)
                .map(this::line)
                .forEach(lines::add);
        if (!lines.getLast().isEmpty()) {
            lines.add("");
        }
        lines.add(summary());
        return lines.stream().map(Printable::line).collect(joining("\n", "", "\n"));
    }

    public String json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("dryRun", isPreview);
        ArrayNode objects = json.putArray("objects");
        for (Step step : steps) {
            ObjectNode entry = objects.addObject()
                    .put("action", step.verb().word())
                    .put("apiVersion", step.saved().kind().apiVersion())
                    .put("kind", step.saved().kind().name())
                    .put("namespace", step.saved().namespace())
                    .put("name", step.saved().name());
            step.remarks().forEach(entry.putArray("remarks")::add);
        }
        Gaps.addTo(json, backup);
        return Printable.json(json);
    }

    private String line(Step step) {
        return "%-11s %s%s"
                .formatted(
                        isPreview ? step.verb().word() : step.verb().done,
                        step.saved(),
                        step.remarks().isEmpty() ? "" : ": " + String.join("; ", step.remarks()));
    }

    private String summary() {
        String counts = steps.stream().collect(groupingBy(Step::verb, TreeMap::new, counting())).entrySet().stream()
                .map(entry -> entry.getValue() + " " + (isPreview ? entry.getKey().planned : entry.getKey().done))
                .collect(joining(", "));
        String told = counts.isEmpty() ? "no objects" : counts;
        if (isPreview) {
            return "Dry run, so nothing was written: " + told + ".";
        }
        return hasFailures()
                ? "The restore is not complete: " + told + ". Mend the causes, and run it again."
                : "Restored: " + told + ".";
    }
}
