package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.engine.Change;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Keeps a spec's secret values out of everything that people read. */
final class Masks {
    private static final String MASK = "(sensitive)";

    private static final Pattern URL_PASSWORD = Pattern.compile("(https?://[^/:@\\s]*:)[^/\\s]*@");

    private Masks() {}

    static Change change(AwsKind kind, Field field, JsonNode from, JsonNode to) {
        return new Change(field.path(), masked(kind, field.name(), from), masked(kind, field.name(), to));
    }

    /** AWS's errors often quote the value that they reject. */
    static String text(AwsKind kind, Wanted wanted, String text) {
        return secrets(kind, "", wanted.spec())
                .reduce(withoutUrlPasswords(text), (masked, secret) -> masked.replace(secret, MASK));
    }

    private static JsonNode masked(AwsKind kind, String name, JsonNode value) {
        if (!Json.isSet(value)) {
            return Json.nullNode();
        }
        if (isSecret(kind, name)) {
            return Json.of(MASK);
        }

        if (value.isArray()) {
            return Json.array(
                    value.valueStream().map(item -> masked(kind, "", item)).toArray());
        }
        var object = Json.object();
        value.properties().forEach(entry -> object.set(entry.getKey(), masked(kind, entry.getKey(), entry.getValue())));
        return value.isObject() ? object : withoutUrlPassword(value);
    }

    private static Stream<String> secrets(AwsKind kind, String name, JsonNode value) {
        if (isSecret(kind, name)) {
            return Stream.of(Json.text(value)).filter(text -> !text.isEmpty());
        }
        return value.isArray()
                ? value.valueStream().flatMap(item -> secrets(kind, "", item))
                : value.propertyStream().flatMap(entry -> secrets(kind, entry.getKey(), entry.getValue()));
    }

    static JsonNode withoutUrlPassword(JsonNode value) {
        return value.isString() ? Json.of(withoutUrlPasswords(Json.text(value))) : value;
    }

    private static String withoutUrlPasswords(String text) {
        return URL_PASSWORD.matcher(text).replaceAll("$1****@");
    }

    private static boolean isSecret(AwsKind kind, String name) {
        return kind.hidden().contains(name)
                || kind.field(name)
                        .filter(field -> field.has(Field.Trait.SENSITIVE))
                        .isPresent();
    }
}
