package dev.reeve.engine.internal;

import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Converts between JSON trees and fabric8's model classes. */
final class Json {
    private static final JsonMapper TREES = JsonMapper.shared();

    // Every read names its class, so the slow search of the class path for model classes is off.
    private static final KubernetesSerialization MODELS = new KubernetesSerialization(new JsonMapper(), false);

    private Json() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static JsonNode parse(byte[] bytes) {
        return TREES.readTree(bytes);
    }

    static ObjectNode tree(Object model) {
        return (ObjectNode) TREES.readTree(MODELS.asJson(model));
    }

    static <T> T model(JsonNode tree, Class<T> type) {
        return MODELS.convertValue(tree, type);
    }
}
