package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.CreateListenerRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DeleteListenerRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeListenersRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.ModifyListenerRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A listener. The create's answer is not saved: AWS answers a repeated create with the listener that is there, which
 * may be another object's, and an object that had saved its ARN could never move to a port of its own.
 */
final class Listener {
    static final String ARN = "listenerARN";
    private static final String BALANCER = "loadBalancerARN";
    private static final String ACTIONS = "defaultActions";
    private static final Field POLICY = field("sslPolicy").usually("ELBSecurityPolicy-2016-08");
    private static final List<String> OF_TLS =
            List.of(Certificates.FIELD, POLICY.name(), "alpnPolicy", "mutualAuthentication");

    private Listener() {}

    static AwsKind kind() {
        return Actions.declare("Listener", ACTIONS)
                .fixed(field(BALANCER).is(Trait.REQUIRED, Trait.OPTIONAL_IN_SCHEMA, Trait.IDENTITY))
                .facet(Facet.of(
                        Listener::modify,
                        field("port").is(Trait.DISRUPTIVE, Trait.PLACE),
                        field("protocol").is(Trait.DISRUPTIVE),
                        Actions.field(CreateListenerRequest.class, ACTIONS),
                        Certificates.field(),
                        POLICY,
                        field("alpnPolicy").usually(List.of("None")),
                        field("mutualAuthentication")
                                .reshaped(shape -> shape.without("trustStoreAssociationStatus"))
                                .usually(Map.of("mode", "off"))))
                .arn(ARN)
                .link(Link.of(BALANCER, "loadBalancerRef", Elb.BALANCER).intruding())
                .describe(Listener::describe)
                .advise(Certificates::advise)
                .create(listener -> listener.call(CreateListenerRequest.class)
                        .with(ACTIONS, Actions.forCreate(listener.get(ACTIONS)))
                        .with(Certificates.FIELD, Certificates.forListener(listener.get(Certificates.FIELD))))
                .delete((listener, _) -> List.of(Call.of(DeleteListenerRequest.class, ARN, listener.arn())))
                .deletionNotes((_, _) -> List.of("Its rules go with it."))
                .list(aws -> AdoptionFields.of(all(aws), "arn", ARN))
                .absentOn("LoadBalancerNotFound")
                .terminalOn("ALPNPolicyNotFound", "SSLPolicyNotFound", "InvalidParameter")
                .wayOut("DuplicateListener", "Change spec.port, or move the listener that has that port.")
                .wayOut(
                        "CertificateNotFound",
                        "Each of spec.certificates must be issued, and in this account and region.")
                .wayOut(
                        "ResourceInUse",
                        "Take the load balancer out of the target groups that have it as a target on this port.")
                .abridge((spec, _) -> Actions.unnumbered(spec, "defaultActions"))
                .build();
    }

    static List<JsonNode> all(Reader aws) {
        return Elb.texts(LoadBalancer.all(aws), BALANCER).stream()
                .flatMap(balancer ->
                        Reader.unless(() -> find(aws, BALANCER, balancer), "LoadBalancerNotFound")
                                .orElse(List.of())
                                .stream())
                .toList();
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject listener) {
        Optional<JsonNode> found = listener.arn().isEmpty()
                ? Elb.among(aws, listener, find(aws, BALANCER, listener.text(BALANCER)), ARN, "port")
                : find(aws, "listenerARNs", List.of(listener.arn())).stream().findFirst();
        return found.map(described -> Json.copy(described)
                .set(ACTIONS, Actions.read(described.path(ACTIONS)))
                .setAll(Certificates.read(aws, described)));
    }

    private static List<JsonNode> find(Reader aws, String member, Object value) {
        return aws.all(Call.of(DescribeListenersRequest.class, member, value), "listeners");
    }

    private static List<Call> modify(Edit edit) {
        ObjectNode members = edit.members();
        boolean secure = Json.text(edit.to("protocol")).matches("HTTPS|TLS");
        if (edit.changes(ACTIONS)) {
            members.set(ACTIONS, Actions.forEdit(edit.to(ACTIONS)));
        }
        if (edit.changes(Certificates.FIELD)) {
            if (secure && Json.isNone(edit.to(Certificates.FIELD))) {
                throw Setback.refused(
                        "spec.certificates is empty, but an HTTPS or TLS listener needs one; list it, or change spec.protocol.");
            }
            Paths.set(members, Certificates.FIELD, Certificates.forListener(edit.to(Certificates.FIELD)));
        }
        if (!secure) {
            // Leaving TLS clears these settings, and AWS refuses even their defaults.
            OF_TLS.stream().filter(name -> !edit.subject().has(name)).forEach(members::remove);
        } else if (edit.changes("protocol")) {
            members.set(POLICY.member(), POLICY.orUsual(edit.to(POLICY.name())));
        }
        Call modify =
                Call.of(ModifyListenerRequest.class, ARN, edit.subject().arn()).with(members);
        List<Call> listed = secure && edit.changes(Certificates.FIELD) ? Certificates.listCalls(edit) : List.of();
        return Stream.concat(Stream.of(modify), listed.stream()).toList();
    }

    private static Field field(String name) {
        return Field.of(CreateListenerRequest.class, name);
    }
}
