package dev.reeve.cli.internal.plan;

import dev.reeve.aws.AwsPreview;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.internal.text.Plural;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A preview's outcome, in each form that {@code reeve plan} prints. */
public final class Report {
    private static final List<Step> ALWAYS_COUNTED = List.of(Step.CREATE, Step.UPDATE, Step.DELETE);
    private static final List<Step> COUNTED_IF_ANY =
            List.of(Step.ADOPT, Step.RETAIN, Step.WAIT, Step.REFUSE, Step.ERROR, Step.NONE);

    private final AwsPreview.Result result;

    public Report(AwsPreview.Result result) {
        this.result = result;
    }

    /** Without the {@link #notes}. */
    public String text(boolean coloured) {
        return new TextFormat(coloured).render(this);
    }

    public String markdown() {
        return MarkdownFormat.render(this);
    }

    public String json() {
        return JsonFormat.render(this);
    }

    /** As they came, so not yet safe to print. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(result.notes());
        if (skipped() > 0) {
            notes.add("Skipped " + Plural.count(skipped(), "document") + " of other kinds.");
        }
        return notes;
    }

    public int exitStatus() {
        return count(Step.ERROR) > 0 ? 1 : changes().isEmpty() ? 0 : 2;
    }

    List<Forecast> changes() {
        return result.forecasts().stream()
                .filter(forecast -> forecast.step() != Step.NONE)
                .toList();
    }

    int skipped() {
        return result.skipped();
    }

    long count(Step step) {
        return result.forecasts().stream()
                .filter(forecast -> forecast.step() == step)
                .count();
    }

    /** Holds no user's text. */
    String summary() {
        if (changes().isEmpty()) {
            return result.forecasts().isEmpty()
                    ? "No changes: found nothing that Reeve plans for."
                    : "No changes: checked " + Plural.count(count(Step.NONE), "object") + ".";
        }
        long disruptive = changes().stream().filter(Block::isDisruptive).count();
        return Stream.concat(ALWAYS_COUNTED.stream(), COUNTED_IF_ANY.stream().filter(step -> count(step) > 0))
                        .map(step -> count(step) + " " + Words.of(step).counted())
                        .collect(Collectors.joining(", ", "Plan: ", "."))
                + (disruptive == 0 ? "" : " Disruptive for " + Plural.count(disruptive, "object") + ".");
    }
}
