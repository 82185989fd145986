package dev.reeve.aws.fake.sns;

import static dev.reeve.aws.fake.sns.SnsErrors.invalid;

import dev.reeve.aws.fake.Json;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** What the attributes of all SNS's resources have in common. An empty value is no value. */
final class Attributes {
    static final String OPTIONAL_ROLE = "|arn:[\\w-]+:iam::\\d{12}:role/.+";
    static final String PERCENT = "\\d{1,2}|100";
    static final String BOOLEAN = "true|false";

    private Attributes() {}

    /** The attributes after a change. The rule takes a name and a value, and refuses it or gives what is stored. */
    static Map<String, String> apply(
            Map<String, String> current, Map<String, String> changes, BinaryOperator<String> rule) {
        Map<String, String> next = new TreeMap<>(current);
        changes.forEach((name, value) -> next.put(name, rule.apply(name, Objects.toString(value, ""))));
        next.values().removeIf(String::isEmpty);
        return next;
    }

    /** Whether a repeated create asks for a value that the resource does not have. */
    static boolean differ(Store.Resource existing, Store.Resource repeat, Map<String, String> requested) {
        return requested.keySet().stream()
                .anyMatch(name -> !Objects.equals(existing.attributes.get(name), repeat.attributes.get(name)));
    }

    static String matching(String name, String value, String pattern) {
        if (value == null || !value.matches(pattern)) {
            throw invalid(name, "Invalid value [" + value + "].");
        }
        return value;
    }

    static String document(String name, String value) {
        Map<String, Object> document = value.isEmpty() ? Map.of() : Json.parse(value, why -> invalid(name, why));
        return document.isEmpty() ? "" : Json.write(document);
    }

    static RuntimeException unknown(String name) {
        return invalid("AttributeName", "Unknown attribute " + name);
    }
}
