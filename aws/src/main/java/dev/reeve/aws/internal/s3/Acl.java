package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.model.GetBucketAclRequest;
import software.amazon.awssdk.services.s3.model.PutBucketAclRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A bucket's ACL, which a spec gives by a canned name or as grants. S3 keeps only grants, so they are read back in the
 * form that the spec uses. Where it has both, the name decides, as in ACK, which stores both when it adopts.
 */
final class Acl {
    private static final String CANNED = "acl";
    private static final String PRIVATE = "private";
    private static final String GROUPS = "uri=http://acs.amazonaws.com/groups/";
    private static final Map<String, String> PERMISSIONS = new TreeMap<>(Map.of(
            "grantFullControl", "FULL_CONTROL",
            "grantRead", "READ",
            "grantReadACP", "READ_ACP",
            "grantWrite", "WRITE",
            "grantWriteACP", "WRITE_ACP"));

    /** What each canned ACL grants besides the owner's full control. */
    private static final Map<JsonNode, String> NAMES = Map.of(
            Json.object(),
            PRIVATE,
            Json.object("grantRead", GROUPS + "global/AllUsers"),
            "public-read",
            Json.object("grantRead", GROUPS + "global/AllUsers", "grantWrite", GROUPS + "global/AllUsers"),
            "public-read-write",
            Json.object("grantRead", GROUPS + "global/AuthenticatedUsers"),
            "authenticated-read",
            Json.object("grantReadACP", GROUPS + "s3/LogDelivery", "grantWrite", GROUPS + "s3/LogDelivery"),
            "log-delivery-write");

    static final List<String> FIELDS =
            Stream.concat(Stream.of(CANNED), PERMISSIONS.keySet().stream()).toList();

    private Acl() {}

    static Facet facet() {
        List<Field> fields = FIELDS.stream()
                .map(name -> Field.string(name)
                        .usuallyNone()
                        .comparedAs(Comparison.EXACT.after(name.equals(CANNED) ? Acl::meaning : Acl::grantees)))
                .toList();
        return Directories.spared(Facet.of(Acl::write, fields).readBy(Acl::read));
    }

    /** The grants are one document, so a permission that they leave out is one that nobody may have. */
    static void prepare(ObjectNode spec) {
        if (Json.isNone(spec.path(CANNED)) && FIELDS.stream().anyMatch(spec::has)) {
            PERMISSIONS.keySet().forEach(field -> spec.putIfAbsent(field, Json.of("")));
        }
    }

    /** Without the grants, if a canned name says it all. */
    static ObjectNode inOneForm(ObjectNode spec) {
        return spec.has(CANNED) ? spec.without(PERMISSIONS.keySet()) : spec;
    }

    private static ObjectNode read(Reader aws, Subject bucket) {
        return inFormOf(bucket, aws.get(Address.of(bucket).call(GetBucketAclRequest.class)));
    }

    static ObjectNode inFormOf(Subject bucket, JsonNode answer) {
        ObjectNode grants = headers(answer);
        Optional<String> name = name(grants, Paths.text(answer, "owner.id"), bucket.text(CANNED));
        if (name.isEmpty()) {
            return grants;
        }
        if (bucket.has(CANNED)) {
            // The spec's grants are overruled, and so never differ.
            return grants(bucket).put(CANNED, name.get());
        }
        if (!grants(bucket).isEmpty()) {
            return grants;
        }
        // Either form may just have left the spec, and each is reset only while it shows.
        return name.get().equals(PRIVATE) ? Json.object() : grants.put(CANNED, name.get());
    }

    private static List<Call> write(Edit edit) {
        Subject bucket = edit.subject();
        Call call = Address.of(bucket).call(PutBucketAclRequest.class);
        if (bucket.has(CANNED)) {
            return List.of(call.with(CANNED, first(bucket.text(CANNED))));
        }
        return List.of(grants(bucket).isEmpty() ? call.with(CANNED, PRIVATE) : call.with(grants(bucket)));
    }

    private static ObjectNode grants(Subject bucket) {
        var grants = Json.object();
        PERMISSIONS.keySet().stream().filter(bucket::has).forEach(field -> grants.set(field, bucket.get(field)));
        return grants;
    }

    private static ObjectNode headers(JsonNode answer) {
        var headers = Json.object();
        PERMISSIONS.forEach((field, permission) -> Json.items(answer.path("grants")).stream()
                .filter(grant -> Paths.text(grant, "permission").equals(permission))
                .map(grant -> grant.path("grantee").has("uRI")
                        ? "uri=" + Paths.text(grant, "grantee.uRI")
                        : "id=" + Paths.text(grant, "grantee.id"))
                .distinct()
                .sorted()
                .reduce((one, other) -> one + "," + other)
                .ifPresent(header -> headers.put(field, header)));
        return headers;
    }

    private static Optional<String> name(ObjectNode grants, String owner, String asked) {
        ObjectNode others = grants.deepCopy();
        others.remove("grantFullControl");
        if (!Paths.text(grants, "grantFullControl").equals("id=" + owner)) {
            return Optional.empty();
        }
        // This one lets EC2 read, under an ID that AWS does not document.
        if (asked.equals("aws-exec-read")
                && others.size() == 1
                && Paths.text(others, "grantRead").matches("id=\\w+")) {
            return Optional.of(asked);
        }
        return Optional.ofNullable(NAMES.get(others));
    }

    /** The two that begin with {@code bucket-owner-} are for objects, and leave a bucket private. */
    private static JsonNode meaning(JsonNode canned) {
        return Json.of(first(Json.text(canned)).replaceFirst("^bucket-owner-(read|full-control)$", PRIVATE));
    }

    /** ACK stores every name that fits the grants, joined by bars. */
    private static String first(String names) {
        return names.replaceFirst("\\|.*", "");
    }

    private static JsonNode grantees(JsonNode header) {
        return Json.of(new TreeSet<>(
                List.of(Json.text(header).replaceAll("[\"\\s]", "").split(",", -1))));
    }
}
