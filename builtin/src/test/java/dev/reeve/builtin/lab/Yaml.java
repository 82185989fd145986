package dev.reeve.builtin.lab;

import dev.reeve.builtin.internal.common.Trees;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Lets tests write objects as users do. */
public final class Yaml {
    private Yaml() {}

    public static JsonNode json(String yaml) {
        return YAMLMapper.shared().readTree(yaml);
    }

    public static <T> T model(String yaml, Class<T> type) {
        return Trees.model(json(yaml), type);
    }
}
