package dev.reeve.directives.internal.glossary;

import dev.reeve.engine.Kind;
import dev.reeve.internal.api.ApiNames;
import tools.jackson.databind.JsonNode;

/** @param group empty for the core group */
public record GroupKind(String group, String kind) {
    public static final GroupKind POD = new GroupKind("", "Pod");

    public static GroupKind of(Kind<?> kind) {
        return new GroupKind(kind.group(), kind.name());
    }

    public static GroupKind of(JsonNode object) {
        return new GroupKind(
                ApiNames.group(object.path("apiVersion").asString("")),
                object.path("kind").asString(""));
    }
}
