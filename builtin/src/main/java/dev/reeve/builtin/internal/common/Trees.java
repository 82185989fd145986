package dev.reeve.builtin.internal.common;

import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Turns fabric8's model objects into the JSON of patches, and back. */
public final class Trees {
    private static final KubernetesSerialization MODELS = new KubernetesSerialization(new JsonMapper(), false);

    private Trees() {}

    public static ObjectNode object() {
        return JsonMapper.shared().createObjectNode();
    }

    public static JsonNode of(Object model) {
        return JsonMapper.shared().readTree(MODELS.asJson(model));
    }

    public static <T> T model(JsonNode tree, Class<T> type) {
        return MODELS.convertValue(tree, type);
    }

    /** The least merge patch that turns one model object into another, such as a stored status into the wanted one. */
    public static ObjectNode patch(Object from, Object to) {
        return between(of(from), of(to));
    }

    private static ObjectNode between(JsonNode from, JsonNode to) {
        ObjectNode patch = object();
        from.propertyNames().stream().filter(name -> !to.has(name)).forEach(patch::putNull);
        to.forEachEntry((name, value) -> {
            JsonNode old = from.path(name);
            if (!old.equals(value)) {
                patch.set(name, old.isObject() && value.isObject() ? between(old, value) : value);
            }
        });
        return patch;
    }
}
