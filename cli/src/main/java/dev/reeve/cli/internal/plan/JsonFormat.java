package dev.reeve.cli.internal.plan;

import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.internal.terminal.Printable;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The plan for programs. Keys may be added anywhere but to the entries of {@code fields}, which are compared whole. */
final class JsonFormat {
    private JsonFormat() {}

    static String render(Report report) {
        ObjectNode plan = JsonNodeFactory.instance.objectNode();
        var changes = plan.putArray("changes");
        report.changes().forEach(forecast -> fill(changes.addObject(), forecast));
        var summary = plan.putObject("summary");
        for (Step step : Step.values()) {
            summary.put(step == Step.NONE ? "unchanged" : action(step), report.count(step));
        }
        plan.put("skipped", report.skipped());
        report.notes().forEach(plan.putArray("notes")::add);
        return Printable.json(plan);
    }

    private static void fill(ObjectNode change, Forecast forecast) {
        change.put("action", action(forecast.step()))
                .put("apiVersion", forecast.kind().apiVersion())
                .put("kind", forecast.kind().name())
                .put("namespace", forecast.key().namespace())
                .put("name", forecast.key().name());
        var fields = change.putArray("fields");
        var disruptive = change.putArray("disruptive");
        for (Forecast.Field field : forecast.fields()) {
            JsonNode from = field.change().from();
            JsonNode to = field.change().to();
            fields.addObject()
                    .put("path", field.change().path())
                    .set("from", from)
                    .set("to", to);
            if (field.isDisruptive()) {
                disruptive.add(field.change().path());
            }
        }
        change.put("destructive", Block.isDestructive(forecast)).put("reason", forecast.reason());
        forecast.calls().forEach(change.putArray("calls")::add);
        forecast.notes().forEach(change.putArray("notes")::add);
    }

    private static String action(Step step) {
        return step.name().toLowerCase(Locale.ROOT);
    }
}
