package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;

/** Decides whether AWS holds what a field asks for. The lifecycle deals with "none" first, so neither value is empty. */
@FunctionalInterface
public interface Comparison {
    /** AWS may add members to objects. Lists have the same items, in any order. */
    Comparison COVERED = Structure::covers;

    /** The same members and items, in any order. */
    Comparison EXACT = (wanted, observed) -> Structure.covers(wanted, observed) && Structure.covers(observed, wanted);

    Comparison IGNORING_CASE = (wanted, observed) -> Json.text(wanted).equalsIgnoreCase(Json.text(observed));

    /** Text that holds JSON, compared by structure. */
    Comparison DOCUMENT = Documents.comparedIn(Documents::plain);

    /** Text that holds an IAM policy, compared by meaning. */
    Comparison POLICY = Documents.comparedIn(Policies::canonical);

    boolean matches(JsonNode wanted, JsonNode observed);

    /** Why AWS could never take the value, in words that follow the field's name. */
    default Optional<String> fault(JsonNode wanted) {
        return Optional.empty();
    }

    /** This comparison, after bringing both sides into one form. The function must not change its argument. */
    default Comparison after(UnaryOperator<JsonNode> normalise) {
        return (wanted, observed) -> matches(normalise.apply(wanted), normalise.apply(observed));
    }
}
