package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit.Difference;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.Tagging;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Compares a spec with AWS, field by field, and works out what {@link Applied} must say before and after the calls. */
final class Drift {
    private final Snapshot snapshot;
    private final AwsKind kind;
    private final Remote.Present present;
    private final Wanted wanted;
    private final Applied applied;
    private final List<Difference> differences = new ArrayList<>();
    private final Map<String, String> ahead = new TreeMap<>();
    private final Map<String, Optional<String>> settled = new HashMap<>();
    private final List<Advisory> advisories = new ArrayList<>();
    private final List<Field> abandoned = new ArrayList<>();
    private Optional<Tagging.Retag> retag = Optional.empty();

    Drift(Snapshot snapshot, Remote.Present present, Wanted wanted, Applied applied) {
        this.snapshot = snapshot;
        this.kind = snapshot.kind();
        this.present = present;
        this.applied = applied;
        this.wanted = withProtectedKeys(wanted);
        kind.tagging().ifPresent(this::compareTags);
        kind.fields().stream()
                .filter(field -> !kind.isTags(field) && !field.has(Trait.LOCAL))
                .forEach(this::compare);
    }

    List<Difference> differences() {
        return List.copyOf(differences);
    }

    Optional<Tagging.Retag> retag() {
        return retag;
    }

    /** What must be on record before any call is sent. */
    Applied ahead() {
        return new Applied(ahead);
    }

    /** What is on record once these differences have been sent. */
    Map<String, Optional<String>> settledBy(List<Difference> sent) {
        var entries = new HashMap<>(settled);
        entries.keySet()
                .retainAll(sent.stream()
                        .map(difference -> difference.field().name())
                        .toList());
        return entries;
    }

    List<Advisory> advisories() {
        return List.copyOf(advisories);
    }

    /** The fields that have left the spec and have no usual value to go back to. */
    List<Field> abandoned() {
        return List.copyOf(abandoned);
    }

    /** Puts back each protection among the entries of a keyed field that has left the spec while it is on. */
    private Wanted withProtectedKeys(Wanted asGiven) {
        ObjectNode spec = asGiven.spec().deepCopy();
        for (Field field : kind.fields(Trait.KEYED)) {
            var entries = Pairs.read(asGiven.get(field));
            for (String key : keys(field, applied.get(field).map(entry -> entry.replace(Applied.INHERITED, "")))) {
                boolean on =
                        "true".equals(Pairs.read(field.in(present.document())).get(key));
                if (on && kind.protectedKeys().contains(key) && entries.putIfAbsent(key, "true") == null) {
                    spec.set(field.name(), Pairs.list(entries));
                    advisories.add(protectionKept(key + " of " + field.path()));
                }
            }
        }
        return asGiven.withSpec(spec);
    }

    private static boolean isOn(JsonNode value) {
        return value.isContainer()
                ? value.valueStream().anyMatch(Drift::isOn)
                : !Set.of("", "false", "0").contains(Json.text(value));
    }

    private static Advisory protectionKept(String what) {
        return new Advisory(
                "ProtectionKept",
                what
                        + " has left the spec, but it is a protection and stays on in AWS; to turn it off, give it an explicit value.");
    }

    private void compare(Field field) {
        JsonNode observed = field.in(present.document());
        boolean sourceGone = !Json.isSet(wanted.get(field)) && wanted.holds().containsKey(field.name());
        if (sourceGone || ignored().contains(field.name())) {
            applied.get(field).ifPresent(entry -> ahead.put(field.name(), entry));
        } else if (Json.isSet(wanted.get(field))) {
            compareSet(field, withIgnoredParts(field, observed), observed);
        } else {
            applied.get(field)
                    .filter(entry -> !entry.startsWith(Applied.INHERITED))
                    .ifPresent(entry -> compareRemoved(field, entry, observed));
        }
    }

    private void compareSet(Field field, JsonNode value, JsonNode observed) {
        Optional<String> recorded = applied.get(field);
        boolean inherited =
                recorded.filter(entry -> entry.startsWith(Applied.INHERITED)).isPresent();
        Optional<String> last = recorded.map(entry -> inherited ? entry.substring(1) : entry);
        boolean fingerprinted = Applied.isFingerprinted(kind, field);
        boolean edited = (inherited || fingerprinted)
                && last.filter(entry -> !entry.equals(Applied.fingerprint(field, wanted)))
                        .isPresent();
        Set<String> dropped = keys(field, last);
        dropped.removeAll(Pairs.read(value).keySet());
        dropped.retainAll(Pairs.read(observed).keySet());

        boolean differs;
        if (field.has(Trait.WRITE_ONLY)) {
            differs = edited || recorded.isEmpty();
        } else if (!kind.isEditable(field) && !Json.isSet(observed) && recorded.isPresent()) {
            differs = edited;
        } else {
            // AWS may add members, so one that it has and the spec lacks counts only just after an edit.
            boolean lostMember = edited
                    && kind.isEditable(field)
                    && Applied.isNested(field.shape())
                    && !field.has(Trait.KEYED)
                    && !field.matches(observed, value);
            differs = !field.matches(value, observed) || lostMember || !dropped.isEmpty();
        }

        String done = inherited && !edited ? recorded.orElseThrow() : Applied.entry(kind, field, wanted);
        ahead.put(field.name(), done);
        if (differs) {
            differences.add(new Difference(field, observed, field.orUsual(value), dropped));
            settled.put(field.name(), Optional.of(done));
            if (field.has(Trait.KEYED) && edited) {
                ahead.put(
                        field.name(),
                        String.join(
                                ",",
                                new TreeSet<>(Stream.concat(dropped.stream(), Pairs.read(value).keySet().stream())
                                        .toList())));
            } else if (fingerprinted && (edited || field.has(Trait.WRITE_ONLY))) {
                ahead.put(field.name(), last.orElse(Applied.UNSENT));
            }
        }
    }

    private void compareRemoved(Field field, String entry, JsonNode observed) {
        if (field.has(Trait.PROTECTION)) {
            if (isOn(observed)) {
                ahead.put(field.name(), entry);
                advisories.add(protectionKept(field.path()));
            }
        } else if (field.has(Trait.KEYED)) {
            Set<String> dropped = keys(field, Optional.of(entry));
            dropped.retainAll(Pairs.read(observed).keySet());
            if (!dropped.isEmpty()) {
                ahead.put(field.name(), entry);
                settled.put(field.name(), Optional.empty());
                differences.add(
                        new Difference(field, observed, field.usuallyNone().usual(), dropped));
            }
        } else if (field.has(Trait.IDENTITY)) {
            differences.add(new Difference(field, observed, Json.MISSING, Set.of()));
        } else if (!Json.isSet(field.usual()) || (field.has(Trait.WRITE_ONLY) && !kind.isEditable(field))) {
            abandoned.add(field);
        } else if (field.has(Trait.WRITE_ONLY) || !field.matches(field.usual(), observed)) {
            ahead.put(field.name(), entry);
            differences.add(new Difference(field, observed, field.usual(), Set.of()));
            if (field.has(Trait.WRITE_ONLY)) {
                settled.put(field.name(), Optional.empty());
            }
        }
    }

    /** Other writers' tags stay unless the spec lists tags, or has just stopped listing them. */
    private void compareTags(Tagging tagging) {
        Field field = tagging.field();
        Optional<String> recorded = applied.get(field);
        boolean ignored = ignored().stream().anyMatch(path -> Paths.root(path).equals(field.name()));
        boolean listed = Json.isSet(wanted.get(field));
        boolean removed = !listed
                && recorded.filter(entry -> !entry.startsWith(Applied.INHERITED))
                        .isPresent();
        var tags = new TreeMap<>(Tags.wanted(snapshot, tagging, wanted.spec()));
        if (ignored) {
            tags.keySet().retainAll(Set.of(AwsKind.OWNER));
        }
        var change = Tags.retag(present, tags, !ignored && (listed || removed));
        retag = Optional.of(change)
                .filter(_ -> !change.put().isEmpty() || !change.remove().isEmpty());
        if (listed || (removed && (ignored || retag.isPresent()))) {
            ahead.put(
                    field.name(),
                    recorded.filter((Applied.INHERITED + Applied.fingerprint(field, wanted))::equals)
                            .orElse(""));
        }
    }

    /** Ignored fields are still sent while the resource is new, since a create cannot carry them all. */
    private List<String> ignored() {
        return snapshot.object().status().has(AwsObject.CREATING_SINCE) || isUnansweredCreate()
                ? List.of()
                : snapshot.directives().ignored();
    }

    private boolean isUnansweredCreate() {
        return !snapshot.object().isConfirmed()
                && snapshot.object()
                        .claim()
                        .filter(claim -> claim.isToCreateBy(snapshot.object()))
                        .isPresent();
    }

    private JsonNode withIgnoredParts(Field field, JsonNode observed) {
        var ours = Json.object(field.name(), wanted.get(field).deepCopy());
        var theirs = Json.object(field.name(), observed);
        ignored().stream()
                .filter(path -> Paths.root(path).equals(field.name()))
                .forEach(path -> Paths.set(ours, path, Paths.get(theirs, path)));
        return ours.path(field.name());
    }

    private static Set<String> keys(Field field, Optional<String> entry) {
        var keys = new TreeSet<String>();
        entry.filter(text -> field.has(Trait.KEYED) && !text.isEmpty())
                .ifPresent(text -> keys.addAll(List.of(text.split(",", -1))));
        return keys;
    }
}
