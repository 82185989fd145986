package dev.reeve.directives.internal.lint;

import dev.reeve.directives.internal.glossary.Dictionary;
import dev.reeve.directives.internal.glossary.Entry;
import dev.reeve.directives.internal.glossary.KindPattern;
import dev.reeve.directives.internal.keys.Keys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@link Usage} as a Markdown page, with a table for each dictionary. */
final class UsagePage {
    private static final List<String> COLUMNS =
            List.of("Key", "Uses", "Description", "Kinds", "Value", "Rules", "Owner", "Read by", "Created");

    private final Usage usage;
    private final List<String> lines = new ArrayList<>(List.of("# Annotations"));

    private UsagePage(Usage usage) {
        this.usage = usage;
    }

    static String of(Usage usage) {
        return new UsagePage(usage).page();
    }

    private String page() {
        usage.remarks().forEach(remark -> paragraph(escaped(remark)));
        for (Dictionary dictionary : usage.glossary().dictionaries()) {
            paragraph("## " + escaped(dictionary.name()));
            String closed = dictionary.closedPrefixes().isEmpty()
                    ? ""
                    : " Closed prefixes: " + String.join(", ", dictionary.closedPrefixes()) + ".";
            paragraph("Mode: " + (dictionary.denies() ? "deny." : "warn.") + closed);
            entries(dictionary.name());
        }
        paragraph("## Built in");
        entries(Entry.BUILT_IN);
        List<Usage.Stray> strays = usage.strays();
        if (!strays.isEmpty()) {
            paragraph("## Keys that no entry explains");
            table(
                    List.of("Key", "Uses", "Nearest"),
                    strays.stream()
                            .map(stray -> List.of(
                                    key(stray.key()),
                                    String.valueOf(stray.uses()),
                                    stray.nearest().map(UsagePage::key).orElse(""))));
        }
        return Words.lines(lines.stream());
    }

    private void entries(String dictionary) {
        table(
                COLUMNS,
                usage.entries().stream()
                        .filter(entry -> entry.dictionary().equals(dictionary))
                        .map(this::cells));
    }

    private List<String> cells(Entry entry) {
        Entry.About about = entry.about();
        Stream<String> texts = Stream.of(
                usage.uses(entry).map(String::valueOf).orElse(""),
                about.description(),
                entry.kinds().isEmpty()
                        ? "Any"
                        : entry.kinds().stream().map(KindPattern::toString).collect(Collectors.joining(", ")),
                entry.format().expectation(),
                Usage.rules(entry),
                about.owner(),
                about.controller() + " " + about.version(),
                about.createdOn() + (about.createdBy().isEmpty() ? "" : " by " + about.createdBy()));
        return Stream.concat(Stream.of(key(entry.key())), texts.map(UsagePage::escaped))
                .toList();
    }

    private void paragraph(String text) {
        lines.addAll(List.of("", text));
    }

    private void table(List<String> heading, Stream<List<String>> rows) {
        lines.add("");
        Stream.concat(Stream.of(heading, Collections.nCopies(heading.size(), "---")), rows)
                .forEach(cells -> lines.add("| " + String.join(" | ", cells) + " |"));
    }

    /** A valid key has nothing that could end a code span or a cell. */
    private static String key(String key) {
        return Keys.fault(key).isEmpty() ? "`" + key + "`" : escaped(key);
    }

    private static String escaped(String text) {
        return text.strip().replaceAll("\\s+", " ").replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0");
    }
}
