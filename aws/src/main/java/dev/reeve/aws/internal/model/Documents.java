package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Compares text that holds a JSON object, in a canonical form. What is sent is always the user's own text. */
final class Documents {
    private Documents() {}

    static Comparison comparedIn(UnaryOperator<JsonNode> canonical) {
        return new Comparison() {
            @Override
            public boolean matches(JsonNode wanted, JsonNode observed) {
                return wanted.equals(observed)
                        || (read(wanted).isPresent() && read(wanted).equals(read(observed)));
            }

            @Override
            public Optional<String> fault(JsonNode wanted) {
                return Documents.fault(wanted);
            }

            private Optional<JsonNode> read(JsonNode text) {
                return Json.parseObject(Json.text(text)).map(canonical);
            }
        };
    }

    /** Makes {@code 5} the same as {@code "5"}, since SQS returns a count as either. */
    static JsonNode plain(JsonNode document) {
        if (!document.isObject()) {
            return document.isNumber() ? Json.of(Json.text(document)) : document;
        }
        var plain = Json.object();
        document.properties().forEach(entry -> plain.set(entry.getKey(), plain(entry.getValue())));
        return plain;
    }

    private static Optional<String> fault(JsonNode wanted) {
        try {
            return Json.parse(Json.text(wanted)).isObject() ? Optional.empty() : Optional.of("is not a JSON object");
        } catch (JacksonException malformed) {
            var at = malformed.getLocation();
            String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            return Optional.of("is not valid JSON" + place + " ("
                    + malformed
                            .getOriginalMessage()
                            .replaceFirst("(?s)[:(].*", "")
                            .strip() + ")");
        }
    }
}
