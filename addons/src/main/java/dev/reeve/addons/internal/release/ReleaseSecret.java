package dev.reeve.addons.internal.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Refusal;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.chart.Chart;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Target;
import dev.reeve.internal.helm.HelmRelease;
import dev.reeve.internal.manifests.ManifestWriter;
import io.fabric8.kubernetes.api.model.Secret;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The Secret of one revision. Its data is the release as JSON, gzipped, and in base64 once more than a Secret needs. */
public final class ReleaseSecret {
    private final JsonNode secret;

    public ReleaseSecret(JsonNode secret) {
        this.secret = secret;
    }

    public static Key key(Key release, int revision) {
        return new Key(release.namespace(), "sh.helm.release.v1." + release.name() + ".v" + revision);
    }

    /** The labels that all of a release's Secrets have. */
    public static String selector(Key release) {
        return "owner=helm,name=" + release.name();
    }

    /** The metadata is enough for this, and for {@link #label}, {@link #resourceVersion} and {@link #target}. */
    public int number() {
        String version = label("version");
        return version.matches("\\d{1,9}") ? Integer.parseInt(version) : 0;
    }

    public String label(String name) {
        return Trees.text(secret.at("/metadata/labels"), name);
    }

    public String resourceVersion() {
        return secret.at("/metadata/resourceVersion").asString("");
    }

    public Target target() {
        Key key = new Key(
                secret.at("/metadata/namespace").asString(""),
                secret.at("/metadata/name").asString(""));
        return new Target(Kind.of(Secret.class), key, secret.at("/metadata/uid").asString(""), resourceVersion());
    }

    /** @throws Refusal if the data is not what Helm writes */
    public Revision revision() {
        ObjectNode release = release();
        JsonNode chart = release.path("chart");
        return new Revision(
                target(),
                number(),
                release.at("/info/status").asString(""),
                release.at("/info/description").asString(""),
                changedAt(release),
                label(Revision.ATTEMPT_LABEL),
                Trees.text(release, "apply_method").equals("ssa"),
                chart.at("/metadata/name").asString(""),
                chart.at("/metadata/version").asString(""),
                Trees.copy(release.path("config")),
                new Contents(
                        Trees.text(release, "manifest"),
                        chart.path("files")
                                .valueStream()
                                .filter(file -> Chart.isCrdFile(Trees.text(file, "name")))
                                .map(file -> decoded(Trees.text(file, "data")))
                                .toList()));
    }

    /** The text of the chart's {@code values.schema.json}. */
    public Optional<String> schema() {
        return release().at("/chart/schema").stringValueOpt().map(ReleaseSecret::decoded);
    }

    /** A merge patch that marks the revision as failed, which Helm has no command for. */
    public ObjectNode failing(String description) {
        ObjectNode release = release();
        release.withObjectProperty("info").put("description", description);
        return marking(release, "failed");
    }

    /** A merge patch that marks the revision as superseded. */
    public ObjectNode superseding() {
        return marking(release(), "superseded");
    }

    /** A merge patch after which {@code helm uninstall} spares what holds data. It reads only the stored manifest. */
    public ObjectNode sparingData() {
        ObjectNode release = release();
        String manifest = Rendered.parse(Trees.text(release, "manifest")).stream()
                .map(object -> "---\n" + ManifestWriter.yaml(object.holdsData() ? object.kept() : object.json()))
                .collect(Collectors.joining());
        return storing(release.put("manifest", manifest));
    }

    /** An upgrade hands the labels of one revision on to the next, so the label alone can be older than the release. */
    private Instant changedAt(JsonNode release) {
        String label = label("modifiedAt");
        Instant modified = label.matches("\\d{1,12}") ? Instant.ofEpochSecond(Long.parseLong(label)) : Instant.EPOCH;
        String deployed = release.at("/info/last_deployed").asString("");
        Instant started = deployed.isEmpty()
                ? Instant.EPOCH
                : OffsetDateTime.parse(deployed).toInstant();
        return modified.isAfter(started) ? modified : started;
    }

    private ObjectNode release() {
        return HelmRelease.decode(secret)
                .orElseThrow(() -> new Refusal(
                        Reason.INVALID_SPEC,
                        "Secret %s/%s does not hold a Helm release; restore it, or delete it."
                                .formatted(
                                        secret.at("/metadata/namespace").asString(""),
                                        secret.at("/metadata/name").asString(""))));
    }

    private ObjectNode marking(ObjectNode release, String status) {
        release.withObjectProperty("info").put("status", status);
        ObjectNode patch = storing(release);
        patch.withObject("/metadata/labels").put("status", status);
        return patch;
    }

    private ObjectNode storing(ObjectNode release) {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(JsonMapper.shared().writeValueAsBytes(release));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ObjectNode patch = Trees.object();
        patch.putObject("metadata").put("resourceVersion", resourceVersion());
        Base64.Encoder base64 = Base64.getEncoder();
        patch.putObject("data").put("release", base64.encodeToString(base64.encode(bytes.toByteArray())));
        return patch;
    }

    private static String decoded(String base64) {
        return new String(Base64.getDecoder().decode(base64), UTF_8);
    }
}
