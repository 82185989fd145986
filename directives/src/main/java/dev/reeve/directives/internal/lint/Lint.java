package dev.reeve.directives.internal.lint;

import dev.reeve.directives.internal.glossary.Glossary;
import dev.reeve.internal.terminal.Printable;
import dev.reeve.internal.text.Plural;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The faults of some objects' annotations. */
public final class Lint {
    private final List<Finding> findings;
    private final Subjects.Coverage coverage;

    private Lint(List<Finding> findings, Subjects.Coverage coverage) {
        this.findings = findings;
        this.coverage = coverage;
    }

    public static Lint of(Glossary glossary, Subjects subjects) {
        var checks = new Checks(glossary);
        List<Finding> findings = new ArrayList<>();
        Subjects.Coverage coverage = subjects.visit(holder -> findings.addAll(checks.of(holder)));
        findings.sort(Comparator.comparing(Finding::file)
                .thenComparingInt(Finding::line)
                .thenComparing(finding -> finding.object().namespace())
                .thenComparing(Finding::kind)
                .thenComparing(finding -> finding.object().name()));
        return new Lint(List.copyOf(findings), coverage);
    }

    public boolean isClean() {
        return findings.isEmpty();
    }

    List<Finding> findings() {
        return findings;
    }

    /** A line for each finding, in the form that editors follow, and a summary. */
    public String text() {
        String gaps = coverage.unchecked().isEmpty()
                ? ""
                : "; " + Plural.count(coverage.unchecked().size(), "kind") + " unchecked";
        String summary = "%s in %s%s."
                .formatted(isClean() ? "No findings" : Plural.count(findings.size(), "finding"), coverage, gaps);
        return Words.lines(Stream.of(findings.stream().map(Lint::line), Words.unchecked(coverage), Stream.of(summary))
                .flatMap(Function.identity()));
    }

    public String json() {
        ObjectNode json = Words.json(coverage);
        ArrayNode list = json.putArray("findings");
        for (Finding finding : findings) {
            ObjectNode item = list.addObject().put("check", finding.check().toString());
            if (!finding.file().isEmpty()) {
                item.put("file", finding.file());
            }
            if (finding.line() > 0) {
                item.put("line", finding.line());
            }
            item.put("kind", finding.kind())
                    .put("namespace", finding.object().namespace())
                    .put("name", finding.object().name())
                    .put("template", finding.template())
                    .put("key", finding.key())
                    .put("message", sentence(finding));
        }
        return Printable.json(json);
    }

    private static String line(Finding finding) {
        String line = finding.line() > 0 ? ":" + finding.line() : "";
        return "%s%s %s%s: %s [%s]"
                .formatted(
                        finding.file().isEmpty() ? "" : finding.file() + line + ": ",
                        finding.kind(),
                        finding.object().name().isEmpty() ? "(no name)" : finding.object(),
                        finding.template().isEmpty() ? "" : ", " + finding.template(),
                        sentence(finding),
                        finding.check());
    }

    private static String sentence(Finding finding) {
        return (finding.key() + " " + finding.message()).strip();
    }
}
