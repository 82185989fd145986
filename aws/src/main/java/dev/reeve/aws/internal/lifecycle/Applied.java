package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.sdk.Call;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/**
 * The fields that Reeve has applied, so that it can reset one that leaves the spec. A field is entered before it is
 * first sent, and taken out only once AWS has been seen without it.
 *
 * <p>An entry is empty, or a fingerprint of the value last sent where AWS's answer cannot show that an edit is due:
 * for a write-only field, and for a nested one that may have lost a member. {@link #INHERITED} marks a value that was
 * in the spec when Reeve took the resource over; it does not count as applied until it is edited.
 */
record Applied(Map<String, String> entries) {
    static final String ANNOTATION = "reeve.dev/applied";
    static final Applied NOTHING = new Applied(Map.of());
    static final String INHERITED = "~";
    /** The fingerprint of a write-only value that has yet to be sent. */
    static final String UNSENT = "?";

    Applied {
        entries = Collections.unmodifiableMap(new TreeMap<>(entries));
    }

    static Optional<Applied> parse(String text) {
        return Json.parseObject(text).map(entries -> new Applied(Json.textMap(entries)));
    }

    /** What will have been applied once the create has succeeded and the facets have followed. */
    static Applied byCreate(AwsKind kind, Wanted wanted, Call create) {
        var entries = new TreeMap<String, String>();
        for (Field field : kind.fields()) {
            JsonNode value = wanted.get(field);
            if (Json.isSet(value) && !field.has(Trait.LOCAL)) {
                boolean unsent = field.has(Trait.WRITE_ONLY)
                        && kind.isEditable(field)
                        && !(field.has(Trait.SECRET)
                                ? create.input().has(field.member())
                                : Json.contains(create.input(), value));
                entries.put(field.name(), unsent ? UNSENT : entry(kind, field, wanted));
            }
        }
        return new Applied(entries);
    }

    static Applied inheriting(AwsKind kind, Wanted wanted, Predicate<Field> which) {
        var entries = new TreeMap<String, String>();
        kind.fields().stream()
                .filter(field -> which.test(field) && Json.isSet(wanted.get(field)) && !field.has(Trait.LOCAL))
                .forEach(field -> entries.put(field.name(), INHERITED + fingerprint(field, wanted)));
        return new Applied(entries);
    }

    /** The entry for a field whose wanted value AWS holds. */
    static String entry(AwsKind kind, Field field, Wanted wanted) {
        return isFingerprinted(kind, field) ? fingerprint(field, wanted) : "";
    }

    static boolean isFingerprinted(AwsKind kind, Field field) {
        return !kind.isTags(field)
                && (field.has(Trait.WRITE_ONLY)
                        || field.has(Trait.KEYED)
                        || isNested(field.shape())
                        || !kind.isEditable(field));
    }

    static boolean isNested(Shape shape) {
        return shape instanceof Shape.Struct || (shape instanceof Shape.ListOf(Shape item) && isNested(item));
    }

    /** A Secret is known by its UID and version, since a hash of a password could be attacked. */
    static String fingerprint(Field field, Wanted wanted) {
        if (field.has(Trait.SECRET)) {
            return wanted.secretVersions().getOrDefault(field.name(), UNSENT);
        }
        if (field.has(Trait.KEYED)) {
            return String.join(",", Pairs.read(wanted.get(field)).keySet());
        }
        byte[] text = Json.sorted(wanted.get(field)).toString().getBytes(StandardCharsets.UTF_8);
        return Long.toUnsignedString(UUID.nameUUIDFromBytes(text).getLeastSignificantBits(), Character.MAX_RADIX);
    }

    Optional<String> get(Field field) {
        return Optional.ofNullable(entries.get(field.name()));
    }

    /** With these entries set, and those that are empty taken out. */
    Applied with(Map<String, Optional<String>> changes) {
        var changed = new TreeMap<>(entries);
        changes.forEach((name, entry) -> changed.compute(name, (_, _) -> entry.orElse(null)));
        return new Applied(changed);
    }

    String text() {
        return Json.of(entries).toString();
    }
}
