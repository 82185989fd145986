package dev.reeve.directives.internal.dictionary;

import dev.reeve.directives.internal.glossary.Dictionary;
import dev.reeve.directives.internal.glossary.Entry;
import dev.reeve.directives.internal.glossary.Glossary;
import dev.reeve.directives.internal.glossary.GroupKind;
import dev.reeve.directives.internal.glossary.Workload;
import dev.reeve.directives.internal.keys.Keys;
import dev.reeve.internal.terminal.Printable;
import dev.reeve.internal.text.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A dictionary's rules in CEL, over the {@link #variables} of a policy. Each compares with the stored object and
 * faults only what the write brings in, so an object that already broke a rule can still be changed.
 */
final class Rules {
    private static final String NOW = "variables.now";
    private static final String BEFORE = "variables.before";
    private static final String STRAYS = "variables.strays";
    private static final int LONGEST_MESSAGE = 1000;

    private final Glossary glossary;
    private final Dictionary dictionary;
    private final Site site;

    /** Whose annotations a policy looks at. */
    enum Site {
        OBJECTS("annotation"),
        POD_TEMPLATES("the Pod template's annotation");

        private final String noun;

        Site(String noun) {
            this.noun = noun;
        }
    }

    Rules(Glossary glossary, Dictionary dictionary, Site site) {
        this.glossary = glossary;
        this.dictionary = dictionary;
        this.site = site;
    }

    /** The API server works each out at most once for a write, and only if a rule asks. */
    List<Map<String, String>> variables() {
        List<Map<String, String>> variables = new ArrayList<>(List.of(
                variable("now", metadata("object", "annotations")),
                variable("before", "oldObject == null ? {} : (" + metadata("oldObject", "annotations") + ")"),
                variable("labels", metadata("object", "labels"))));
        if (!dictionary.closedPrefixes().isEmpty()) {
            variables.add(variable("strays", strays()));
        }
        return variables;
    }

    List<Map<String, String>> validations() {
        List<Map<String, String>> validations = new ArrayList<>();
        glossary.enforcedBy(dictionary).forEach(entry -> addRules(entry, validations));
        if (!dictionary.closedPrefixes().isEmpty()) {
            validations.add(Map.of(
                    "expression",
                    "size(" + STRAYS + ") == 0",
                    "messageExpression",
                    Cel.string(site.noun + " ") + " + " + STRAYS + "[0] + " + Cel.string(" " + Entry.WHEN_UNKNOWN)));
        }
        return validations;
    }

    private void addRules(Entry entry, List<Map<String, String>> rules) {
        String isAbsent = Cel.not(Cel.has(NOW, entry.key()));
        String wasPresent = Cel.has(BEFORE, entry.key());
        String value = Cel.at(NOW, entry.key());
        String isUnchanged = wasPresent + " && " + Cel.at(BEFORE, entry.key()) + " == " + value;
        if (!entry.isAllowedAnywhere()) {
            rules.add(rule(entry, entry.whenMisplaced(), List.of(isAbsent, wasPresent, names(entry))));
        }
        if (entry.deprecation().isPresent()) {
            rules.add(rule(entry, entry.whenDeprecated(), List.of(isAbsent, wasPresent)));
        }
        Cel.accepts(entry.format(), value)
                .ifPresent(fits -> rules.add(
                        rule(entry, "must be " + entry.format().expectation(), List.of(isAbsent, isUnchanged, fits))));
        if (entry.isRequired() && (site == Site.OBJECTS || entry.names(GroupKind.POD))) {
            List<String> excuses = new ArrayList<>(List.of(
                    Cel.has(NOW, entry.key()), Cel.not(names(entry)), "oldObject != null && " + Cel.not(wasPresent)));
            // The default may be still to come: a template gets none, and the controller is later than admission.
            entry.byDefault().ifPresent(given -> excuses.add(Cel.selects(given, "variables.labels")));
            rules.add(rule(entry, entry.whenMissing(), excuses));
        }
    }

    /** The message never holds the value, which would put a secret into audit logs. */
    private Map<String, String> rule(Entry entry, String fault, List<String> excuses) {
        String owner = entry.about().owner();
        String message = Printable.line(
                site.noun + " " + entry.key() + " " + fault + (owner.isEmpty() ? "" : " (owner: " + owner + ")"));
        return Map.of(
                "expression", String.join(" || ", excuses), "message", Excerpt.of(message, LONGEST_MESSAGE, "..."));
    }

    private String names(Entry entry) {
        return switch (site) {
            case OBJECTS -> Cel.names(entry, "request.kind.group", "request.kind.kind");
            case POD_TEMPLATES -> Boolean.toString(entry.names(GroupKind.POD));
        };
    }

    /** A key counts as known whichever dictionary defines it. */
    private String strays() {
        List<String> known = glossary.entries().stream()
                .map(Entry::key)
                .filter(key -> dictionary.closedPrefixes().contains(Keys.prefix(key)))
                .toList();
        return NOW + ".filter(key, "
                + Cel.all(List.of(
                        "key.contains('/')",
                        "key.split('/')[0].lowerAscii() in " + Cel.set(dictionary.closedPrefixes()),
                        Cel.not("key in " + BEFORE),
                        Cel.not("key in " + Cel.set(known))))
                + ")";
    }

    private String metadata(String root, String map) {
        if (site == Site.OBJECTS) {
            return Cel.mapAt(root, "metadata." + map);
        }
        // The first workload's path is the usual one.
        String usual = Workload.ALL.getFirst().template();
        return Workload.ALL.stream()
                        .filter(workload -> !workload.template().equals(usual))
                        .map(workload -> "request.kind.kind == %s ? %s : "
                                .formatted(
                                        Cel.string(workload.kind().kind()),
                                        Cel.mapAt(root, workload.template() + ".metadata." + map)))
                        .collect(Collectors.joining())
                + Cel.mapAt(root, usual + ".metadata." + map);
    }

    private static Map<String, String> variable(String name, String expression) {
        return Map.of("name", name, "expression", expression);
    }
}
