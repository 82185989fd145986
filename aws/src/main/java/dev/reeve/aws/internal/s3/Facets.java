package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.sdk.Call;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Joins facets that depend on each other. */
final class Facets {
    private Facets() {}

    /** One facet that writes {@code base} before what rests on it, and after it when {@code base} is taken away. */
    static Facet inOrder(Facet base, Facet resting, Predicate<Edit> takesBaseAway) {
        return Facet.of(
                        edit -> (takesBaseAway.test(edit) ? Stream.of(resting, base) : Stream.of(base, resting))
                                .flatMap(facet -> write(facet, edit).stream())
                                .toList(),
                        Stream.concat(base.fields().stream(), resting.fields().stream())
                                .toList())
                .readBy((aws, bucket) ->
                        base.read().apply(aws, bucket).setAll(resting.read().apply(aws, bucket)));
    }

    private static List<Call> write(Facet facet, Edit edit) {
        List<Edit.Difference> own = edit.differences().stream()
                .filter(difference -> facet.fields().contains(difference.field()))
                .toList();
        return own.isEmpty() ? List.of() : facet.write().apply(new Edit(edit.subject(), edit.document(), own));
    }
}
