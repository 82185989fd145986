package dev.reeve.aws.internal.crd;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Link;
import java.util.ArrayList;

/** Says how Reeve treats a field, for {@code kubectl explain} and the reference pages. Its meaning is AWS's to tell. */
public final class FieldNotes {
    private FieldNotes() {}

    public static String of(AwsKind kind, Field field) {
        return kind.explanations().getOrDefault(field.name(), byTraits(kind, field));
    }

    private static String byTraits(AwsKind kind, Field field) {
        if (field.has(Trait.LOCAL)) {
            return "Steers Reeve, and is not sent to AWS.";
        }
        var notes = new ArrayList<String>();
        if (field.has(Trait.SECRET)) {
            notes.add("A key of an Opaque Secret.");
        }
        if (!kind.isEditable(field)) {
            notes.add(
                    field.has(Trait.IDENTITY)
                            ? "Identifies the resource, and cannot change."
                            : "Set at creation, and cannot change.");
        } else if (field.has(Trait.PROTECTION)) {
            notes.add("Editable. A protection: removing it leaves AWS as it is.");
        } else if (field.has(Trait.KEYED)) {
            notes.add("Editable. Removing an entry resets it.");
        } else if (kind.isTags(field) || (Json.isSet(field.usual()) && Json.isNone(field.usual()))) {
            notes.add("Editable. Removing it clears it.");
        } else if (Json.isSet(field.usual())) {
            notes.add("Editable. Removing it brings back " + field.usual() + ".");
        } else {
            notes.add(field.has(Trait.REQUIRED) ? "Editable." : "Editable. Removing it leaves AWS as it is.");
        }
        if (field.has(Trait.WRITE_ONLY)) {
            notes.add("AWS does not give it back.");
        }
        if (field.has(Trait.DISRUPTIVE)) {
            notes.add("A change can interrupt service.");
        }
        return String.join(" ", notes);
    }

    public static String of(Link link) {
        var referent = link.referent();
        return "Stands for spec.%s: the %s of a %s in %s."
                .formatted(
                        link.path(),
                        referent.path(),
                        referent.kind(),
                        referent.kind().group());
    }
}
