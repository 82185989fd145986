package dev.reeve.engine;

import tools.jackson.databind.JsonNode;

/**
 * One field that an action changes, for people to read. Secrets arrive here already masked.
 *
 * @param path dotted, such as {@code spec.delaySeconds}
 * @param from a null node where the field had no value
 * @param to a null node where the field loses its value
 */
public record Change(String path, JsonNode from, JsonNode to) {}
