package dev.reeve.doctor.internal.backup;

import static dev.reeve.internal.text.Plural.count;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.reeve.internal.api.ApiNames;
import dev.reeve.internal.terminal.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What a backup took, and what it did not. */
public final class BackupReport {
    private final Backup backup;
    private final Path folder;
    private final Map<String, Long> counts;

    BackupReport(Backup backup, Path folder) {
        this.backup = backup;
        this.folder = folder;
        counts = backup.items().stream()
                .collect(groupingBy(item -> ApiNames.resource(item.kind()), LinkedHashMap::new, counting()));
    }

    public String text() {
        List<String> lines = new ArrayList<>();
        String values = backup.releases().isEmpty()
                ? ""
                : " and the values of " + count(backup.releases().size(), "Helm release");
        lines.add("Saved %s%s in %s:".formatted(count(backup.items().size(), "object"), values, folder));
        counts.forEach((kind, count) -> lines.add("%7d %s".formatted(count, kind)));
        lines.addAll(Gaps.lines(backup));
        lines.addAll(List.of("", Backup.NO_DATA));
        return lines.stream().map(Printable::line).collect(joining("\n", "", "\n"));
    }

    public String json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("folder", folder.toString());
        counts.forEach(json.putObject("objects")::put);
        backup.releases().stream().map(release -> release.key().toString()).forEach(json.putArray("releases")::add);
        Gaps.addTo(json, backup);
        return Printable.json(json);
    }
}
