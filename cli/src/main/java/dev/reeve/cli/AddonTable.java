package dev.reeve.cli;

import dev.reeve.addons.internal.api.Readiness;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.inventory.Inventory.Row;
import dev.reeve.internal.terminal.Printable;
import dev.reeve.internal.text.Columns;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** What {@code reeve addon list} prints. */
final class AddonTable {
    private record Column(String heading, Function<Row, String> cell) {}

    /** A public chart has hundreds of versions. */
    private static final int VERSIONS_SHOWN = 3;

    private static final List<Column> COLUMNS = List.of(
            new Column("NAME", Row::name),
            new Column("NAMESPACE", Row::namespace),
            new Column("INSTALLED", Row::installedVersion),
            new Column("UPGRADE", Row::nextVersion),
            new Column("AVAILABLE", row -> newest(row.versions())),
            new Column("ROLE", row -> row.isSystem() ? "system" : row.isDefault() ? "default" : ""),
            new Column("CATALOG", Row::catalog),
            new Column("STATUS", AddonTable::status));

    private static final List<Column> WIDE_COLUMNS = List.of(
            new Column("CHART", Row::chart),
            new Column(
                    "MESSAGE",
                    row -> readiness(row)
                            .filter(state -> !state.isReady())
                            .map(Readiness::message)
                            .orElse(row.description())));

    private AddonTable() {}

    /** An empty cell is a dash, so that a script can count columns. */
    static String text(List<Row> rows, boolean wide) {
        if (rows.isEmpty()) {
            return "";
        }
        List<Column> columns = Stream.concat(COLUMNS.stream(), wide ? WIDE_COLUMNS.stream() : Stream.empty())
                .toList();
        List<List<String>> table = Stream.concat(
                        Stream.of(columns.stream().map(Column::heading).toList()),
                        rows.stream().map(row -> cells(row, columns)))
                .toList();
        return String.join("\n", Columns.align(table, 3)) + "\n";
    }

    private static List<String> cells(Row row, List<Column> columns) {
        return columns.stream()
                .map(column -> column.cell().apply(row))
                .map(cell -> cell.isEmpty() ? "-" : Printable.line(cell))
                .toList();
    }

    static String json(List<Row> rows) {
        ObjectNode list = Trees.object();
        list.putArray("items").addAll(rows.stream().map(AddonTable::item).toList());
        return Printable.json(list);
    }

    private static ObjectNode item(Row row) {
        ObjectNode item = Trees.object()
                .put("name", row.name())
                .put("chart", row.chart())
                .put("catalog", row.catalog())
                .put("description", row.description())
                .put("system", row.isSystem())
                .put("default", row.isDefault())
                .set("availableVersions", Trees.array(row.versions()));
        readiness(row)
                .ifPresent(state -> item.put("namespace", row.namespace())
                        .put("installedVersion", row.installedVersion())
                        .set("upgradeVersions", Trees.array(row.upgradeVersions()))
                        .put("ready", state.isReady())
                        .put("reason", state.reason().word())
                        .put("message", state.message()));
        return item;
    }

    private static String newest(List<String> versions) {
        String shown = versions.stream().limit(VERSIONS_SHOWN).collect(Collectors.joining(","));
        return versions.size() > VERSIONS_SHOWN ? shown + ",+" + (versions.size() - VERSIONS_SHOWN) : shown;
    }

    private static String status(Row row) {
        return readiness(row).map(state -> state.reason().word()).orElse("");
    }

    private static Optional<Readiness> readiness(Row row) {
        return row.addon().map(addon -> addon.status().readiness());
    }
}
