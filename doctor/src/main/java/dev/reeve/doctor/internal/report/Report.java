package dev.reeve.doctor.internal.report;

import dev.reeve.doctor.internal.diagnosis.Checkup;
import dev.reeve.doctor.internal.diagnosis.Explanation;
import dev.reeve.engine.Forecast;
import dev.reeve.internal.terminal.Printable;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** A diagnosis, in each form that the commands print. */
public final class Report {
    private final Consumer<Page> layout;
    private final Supplier<JsonNode> tree;
    private final boolean hasWarnings;

    private Report(Consumer<Page> layout, Supplier<JsonNode> tree, boolean hasWarnings) {
        this.layout = layout;
        this.tree = tree;
        this.hasWarnings = hasWarnings;
    }

    /** @param forecasts what Reeve's planner would do next */
    public static Report of(Explanation explanation, List<Forecast> forecasts) {
        return new Report(
                page -> new WhyLayout(page, explanation).write(forecasts),
                () -> Json.of(explanation, forecasts),
                explanation.hasWarnings());
    }

    /** @param server the URL of the cluster, for the record */
    public static Report of(Checkup checkup, String server) {
        return new Report(
                page -> new DoctorLayout(page, checkup).write(server),
                () -> Json.of(checkup, server),
                checkup.hasWarnings());
    }

    public String text(boolean isColoured) {
        return on(new TextPage(isColoured));
    }

    public String markdown() {
        return on(new MarkdownPage());
    }

    public String json() {
        return Printable.json(tree.get());
    }

    public int exitStatus() {
        return hasWarnings ? 2 : 0;
    }

    private String on(Page page) {
        layout.accept(page);
        return page.toString();
    }
}
