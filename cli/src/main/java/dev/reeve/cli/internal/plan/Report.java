package dev.reeve.cli.internal.plan;

import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.internal.text.Excerpt;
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

    private static final int ROOM_FOR_KINDS = 1_000;

    private final List<Forecast> forecasts;
    private final List<String> skipped;
    private final List<String> notes;

    /** @param skipped the kind of each document that was not planned */
    public Report(List<Forecast> forecasts, List<String> skipped, List<String> notes) {
        this.forecasts = List.copyOf(forecasts);
        this.skipped = List.copyOf(skipped);
        this.notes = List.copyOf(notes);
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
        List<String> all = new ArrayList<>(notes);
        if (!skipped.isEmpty()) {
            // By name, so that a misspelt kind or a wrong version shows.
            String kinds = skipped.stream().distinct().collect(Collectors.joining(", ", "", "."));
            all.add("Skipped " + Plural.count(skipped(), "document") + " of other kinds: "
                    + Excerpt.of(kinds, ROOM_FOR_KINDS, "..."));
        }
        return all;
    }

    public int exitStatus() {
        return count(Step.ERROR) > 0 ? 1 : changes().isEmpty() ? 0 : 2;
    }

    List<Forecast> changes() {
        return forecasts.stream()
                .filter(forecast -> forecast.step() != Step.NONE)
                .toList();
    }

    int skipped() {
        return skipped.size();
    }

    long count(Step step) {
        return forecasts.stream().filter(forecast -> forecast.step() == step).count();
    }

    /** Holds no user's text. */
    String summary() {
        if (changes().isEmpty()) {
            return forecasts.isEmpty()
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
