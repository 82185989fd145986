package dev.reeve.aws.fake;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** JSON documents as plain maps and lists. */
public final class Json {
    private static final JsonMapper MAPPER = JsonMapper.shared();

    private Json() {}

    public static Map<String, Object> parse(String text, Function<String, RuntimeException> malformed) {
        try {
            if (text != null && MAPPER.readValue(text, Object.class) instanceof Map<?, ?> map) {
                return object(map);
            }
        } catch (JacksonException e) {
            throw malformed.apply("The document is not valid JSON: " + e.getOriginalMessage());
        }
        throw malformed.apply("The document is not a JSON object.");
    }

    public static Map<String, Object> object(Map<?, ?> map) {
        Map<String, Object> copy = new LinkedHashMap<>();
        map.forEach((key, value) -> copy.put((String) key, value));
        return copy;
    }

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }
}
