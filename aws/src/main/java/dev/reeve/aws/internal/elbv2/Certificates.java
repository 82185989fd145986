package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.AddListenerCertificatesRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.CreateListenerRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeListenerCertificatesRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.RemoveListenerCertificatesRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A listener's certificates: the default one, which is part of the listener, and a list with calls of its own. */
final class Certificates {
    static final String FIELD = "certificates";
    private static final String ARN = "certificateARN";
    /** In the document, AWS's list as it is, which may or may not repeat the default. */
    private static final String LISTED = "listedCertificates";

    private Certificates() {}

    /**
     * ACK can set only the default, so a listener that it kept may serve names by certificates that were added by
     * hand. Those are no drift; they go when the field is next edited.
     */
    static Field field() {
        return Field.of(CreateListenerRequest.class, FIELD)
                .comparedAs((wanted, observed) -> defaultOf(wanted).equals(defaultOf(observed))
                        && arns(observed).containsAll(arns(wanted)));
    }

    static ObjectNode read(Reader aws, JsonNode listener) {
        if (Json.isNone(listener.path(FIELD))) {
            return Json.object();
        }
        String main = defaultOf(listener.path(FIELD));
        Call describe = Call.of(DescribeListenerCertificatesRequest.class, Listener.ARN, listener.path(Listener.ARN));
        List<String> listed = Elb.texts(
                aws.all(describe, FIELD).stream()
                        .filter(certificate -> !certificate.path("isDefault").asBoolean(false))
                        .toList(),
                ARN);
        var all = Json.array(Json.object(ARN, main, "isDefault", true));
        listed.stream().filter(arn -> !arn.equals(main)).forEach(arn -> all.add(Json.object(ARN, arn)));
        return Json.object(FIELD, all, LISTED, listed);
    }

    /** What a create or a modify takes: the default alone, and unmarked. */
    static JsonNode forListener(JsonNode certificates) {
        return Json.isNone(certificates) ? Json.MISSING : only(defaultOf(certificates));
    }

    /** The calls that follow the listener's own. Each takes one certificate. */
    static List<Call> listCalls(Edit edit) {
        List<String> wanted = arns(edit.to(FIELD));
        List<String> listed = Json.texts(edit.document().path(LISTED));
        String main = defaultOf(edit.to(FIELD));
        return Stream.concat(
                        wanted.stream()
                                .filter(arn -> !arn.equals(main) && !listed.contains(arn))
                                .map(arn -> call(AddListenerCertificatesRequest.class, edit, arn)),
                        listed.stream()
                                .filter(arn -> !wanted.contains(arn))
                                .map(arn -> call(RemoveListenerCertificatesRequest.class, edit, arn)))
                .toList();
    }

    static List<Advisory> advise(Subject listener, ObjectNode document) {
        var others = new TreeSet<>(Json.texts(document.path(LISTED)));
        arns(listener.get(FIELD)).forEach(others::remove);
        return others.isEmpty() || !listener.has(FIELD)
                ? List.of()
                : List.of(
                        new Advisory(
                                "UnlistedCertificates",
                                "The listener also has " + String.join(", ", others)
                                        + ", which the next change to spec.certificates will remove; list there what must stay."));
    }

    /** The one that is marked, or else the first that does not decline. */
    private static String defaultOf(JsonNode certificates) {
        List<JsonNode> all = Json.items(certificates);
        return Elb.having(all, "isDefault", "true")
                .or(() -> Elb.having(all, "isDefault", ""))
                .or(() -> all.stream().findFirst())
                .map(certificate -> Paths.text(certificate, ARN))
                .orElse("");
    }

    private static List<String> arns(JsonNode certificates) {
        return Elb.texts(Json.items(certificates), ARN).stream().distinct().toList();
    }

    private static Call call(Class<? extends SdkRequest> type, Edit edit, String arn) {
        return Call.of(type, Listener.ARN, edit.subject().arn(), FIELD, only(arn));
    }

    private static JsonNode only(String arn) {
        return Json.array(Json.object(ARN, arn));
    }
}
