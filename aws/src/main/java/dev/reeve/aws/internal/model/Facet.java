package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import tools.jackson.databind.node.ObjectNode;

/**
 * A part of the spec that can be edited, with its own read and write calls. Resetting is writing the usual value.
 *
 * @param read gives more members for the resource's document. It runs only while one of the fields is in use.
 * @param write gives the calls that make an edit, in order, or throws a {@link Setback}. It may give only the first
 *     of several steps: the lifecycle observes again and asks for the rest.
 * @param readBeforeDelete whether the kind's delete needs this facet's part of the document
 */
public record Facet(
        List<Field> fields,
        BiFunction<Reader, Subject, ObjectNode> read,
        Function<Edit, List<Call>> write,
        boolean readBeforeDelete) {

    public Facet {
        fields = List.copyOf(fields);
    }

    /** A facet whose fields are in what the kind's describe returns. */
    public static Facet of(Function<Edit, List<Call>> write, Field... fields) {
        return of(write, List.of(fields));
    }

    public static Facet of(Function<Edit, List<Call>> write, List<Field> fields) {
        return new Facet(fields, (_, _) -> Json.object(), write, false);
    }

    public Facet readBy(BiFunction<Reader, Subject, ObjectNode> read) {
        return new Facet(fields, read, write, readBeforeDelete);
    }

    public Facet alsoReadBeforeDelete() {
        return new Facet(fields, read, write, true);
    }
}
