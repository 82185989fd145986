package dev.reeve.addons.internal.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Refusal;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.engine.Key;
import dev.reeve.internal.api.ApiNames;
import dev.reeve.internal.manifests.HelmYaml;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** One object as a chart gives it. It may hold secrets, so it prints as its kind and name. */
public record Rendered(ObjectNode json) {
    /** With the value {@code keep}, Helm does not delete the object. */
    public static final String RESOURCE_POLICY = "helm.sh/resource-policy";

    private static final String CRD = "apiextensions.k8s.io/CustomResourceDefinition";
    private static final Set<String> HOLDERS_OF_DATA =
            Set.of(CRD, "/Namespace", "/PersistentVolume", "/PersistentVolumeClaim");

    /** @throws Refusal if the text is no YAML */
    public static List<Rendered> parse(String manifest) {
        try {
            return HelmYaml.documents(manifest).stream()
                    .flatMap(document -> Trees.text(document, "kind").endsWith("List") && document.has("items")
                            ? document.path("items").valueStream()
                            : Stream.of(document))
                    .filter(document -> document.has("kind"))
                    .map(document -> new Rendered((ObjectNode) document))
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new Refusal(
                    Reason.RENDER_FAILED, "In the chart's objects, " + e.getMessage() + "; choose another version.");
        }
    }

    public String apiVersion() {
        return Trees.text(json, "apiVersion");
    }

    public String kind() {
        return Trees.text(json, "kind");
    }

    /** Such as {@code apps/Deployment}, or {@code /Service}. */
    public String type() {
        return ApiNames.group(apiVersion()) + "/" + kind();
    }

    public String name() {
        return json.at("/metadata/name").asString("");
    }

    /** @param otherwise the release's */
    public String namespace(String otherwise) {
        String namespace = json.at("/metadata/namespace").asString("");
        return namespace.isEmpty() ? otherwise : namespace;
    }

    /** The same for two revisions' versions of one object. */
    public String identity(Key release) {
        return type() + "/" + namespace(release.namespace()) + "/" + name();
    }

    public boolean isCrd() {
        return type().equals(CRD);
    }

    public boolean isSecret() {
        return type().equals("/Secret");
    }

    /** Whether deleting it would destroy what no chart can bring back. Reeve never deletes such an object. */
    public boolean holdsData() {
        return HOLDERS_OF_DATA.contains(type());
    }

    /** Whether it stays when its release lets it go. */
    public boolean outlastsRelease() {
        return holdsData()
                || Trees.text(json.at("/metadata/annotations"), RESOURCE_POLICY).equals("keep");
    }

    /** As Helm applies it, with the marks of its release, and with a Secret's text as the API server stores it. */
    public ObjectNode asApplied(Key release) {
        ObjectNode object = json.deepCopy();
        object.remove("status");
        metadata(object, "labels").put("app.kubernetes.io/managed-by", "Helm");
        metadata(object, "annotations")
                .put("meta.helm.sh/release-name", release.name())
                .put("meta.helm.sh/release-namespace", release.namespace());
        if (isSecret() && object.remove("stringData") instanceof ObjectNode texts) {
            ObjectNode data = Trees.copy(object.path("data"));
            texts.forEachEntry((key, text) -> data.put(
                    key, Base64.getEncoder().encodeToString(text.asString("").getBytes(UTF_8))));
            object.set("data", data);
        }
        return object;
    }

    ObjectNode kept() {
        ObjectNode object = json.deepCopy();
        metadata(object, "annotations").put(RESOURCE_POLICY, "keep");
        return object;
    }

    private static ObjectNode metadata(ObjectNode object, String field) {
        ObjectNode map = Trees.copy(object.path("metadata").path(field));
        object.withObjectProperty("metadata").set(field, map);
        return map;
    }

    @Override
    public String toString() {
        return kind() + " " + name();
    }
}
