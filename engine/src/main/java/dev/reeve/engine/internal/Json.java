package dev.reeve.engine.internal;

import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import tools.jackson.core.json.JsonWriteFeature;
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

    /**
     * Escapes what Go's encoder escapes. The API server keeps embedded documents, such as a ControllerRevision's data,
     * byte for byte, and takes another spelling of one for a change.
     */
    static String text(JsonNode tree) {
        return TREES.writer()
                .without(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
                .writeValueAsString(tree)
                .replace("<", "\\u003c")
                .replace(">", "\\u003e")
                .replace("&", "\\u0026")
                .replace("\u2028", "\\u2028")
                .replace("\u2029", "\\u2029");
    }

    static ObjectNode tree(Object model) {
        return (ObjectNode) TREES.readTree(MODELS.asJson(model));
    }

    static <T> T model(JsonNode tree, Class<T> type) {
        return MODELS.convertValue(tree, type);
    }
}
