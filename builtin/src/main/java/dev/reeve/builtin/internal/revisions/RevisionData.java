package dev.reeve.builtin.internal.revisions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.builtin.internal.common.Trees;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What a revision holds: the strategic merge patch that {@code kubectl rollout undo} sends to restore a template. */
final class RevisionData {
    private static final JsonMapper SORTED = JsonMapper.builder()
            .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .build();

    // Kubernetes spells a hash's digits with these, so that no name holds a word.
    private static final String DIGITS = "456789bcdf";

    private RevisionData() {}

    /** With every object's keys in order, as Go writes a map. */
    static JsonNode of(PodTemplateSpec template) {
        ObjectNode tree = ((ObjectNode) Trees.of(template)).put("$patch", "replace");
        for (JsonNode volume : tree.path("spec").path("volumes")) {
            // The one list of a valid template that the API server writes even when it is empty.
            if (volume.path("projected") instanceof ObjectNode projected && !projected.has("sources")) {
                projected.putNull("sources");
            }
        }
        ObjectNode data = Trees.object();
        data.putObject("spec").set("template", tree);
        return SORTED.readTree(SORTED.writeValueAsString(data));
    }

    /** Empty if it holds something else: anybody may write a revision that a selector then matches. */
    static Optional<PodTemplateSpec> templateIn(ControllerRevision revision) {
        if (revision.getData() == null
                || !(Trees.of(revision.getData()).at("/spec/template") instanceof ObjectNode template)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Trees.<PodTemplateSpec>model(template.without("$patch"), PodTemplateSpec.class));
        } catch (JacksonException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** FNV-1 over the stored bytes and the count, which gives a StatefulSet's revisions their usual names. */
    static String hash(JsonNode data, int collisions) {
        String stored = SORTED.writeValueAsString(data)
                .replace("<", "\\u003c")
                .replace(">", "\\u003e")
                .replace("&", "\\u0026")
                .replace("\u2028", "\\u2028")
                .replace("\u2029", "\\u2029");
        int hash = 0x811c9dc5;
        for (byte each : (stored + collisions).getBytes(UTF_8)) {
            hash = (hash * 0x01000193) ^ Byte.toUnsignedInt(each);
        }
        var spelled = new StringBuilder();
        Integer.toUnsignedString(hash).chars().forEach(digit -> spelled.append(DIGITS.charAt(digit - '0')));
        return spelled.toString();
    }
}
