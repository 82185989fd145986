package dev.reeve.doctor.internal.rules;

import static dev.reeve.doctor.internal.rules.WebhookFindings.finding;
import static dev.reeve.doctor.internal.rules.WebhookFindings.remedy;
import static dev.reeve.doctor.internal.rules.WebhookFindings.show;

import dev.reeve.doctor.internal.cluster.Address;
import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Kinds;
import dev.reeve.doctor.internal.cluster.Query;
import dev.reeve.doctor.internal.cluster.Resource;
import dev.reeve.doctor.internal.snapshot.Facts;
import dev.reeve.doctor.internal.snapshot.Presence;
import dev.reeve.doctor.internal.snapshot.Writer;
import dev.reeve.engine.Key;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Why the API server cannot use a webhook. It is never called from here: its Service and its certificates tell. */
final class WebhookRules {
    private static final Pattern FAILED_CALL = Pattern.compile("failed calling webhook \\\\*\"([\\w.-]{1,253})");
    private static final Pattern FAILED_CONVERSION =
            Pattern.compile("conversion webhook for ([\\w.-]{1,253})/\\w{1,63}, Kind=(\\w{1,63})");

    private final Scene scene;
    private final Facts facts;
    private final WebhookTrust trust;
    private final Map<String, List<Finding>> faults = new HashMap<>();

    WebhookRules(Scene scene) {
        this.scene = scene;
        this.facts = scene.facts();
        this.trust = new WebhookTrust(scene);
    }

    Stream<Finding> heldBy(Item holder) {
        // Admission is skipped for reads, but a list of the kind goes through its conversion.
        Stream<Finding> ofList = facts.resources().definedBy(holder).stream()
                .filter(_ -> holder.is(Kinds.CRD))
                .flatMap(resource -> refusals(resource).stream())
                .flatMap(refusal -> quoted(List.of("A list of them failed: " + refusal)));
        return Stream.concat(ofList, Webhook.of(holder).stream().flatMap(hook -> faults(hook).stream()));
    }

    private List<String> refusals(Resource resource) {
        Query query = Query.of(resource.kind(), facts.namespace());
        return Stream.of(query, query.metadataOnly())
                .flatMap(each -> facts.refusal(each).stream())
                .toList();
    }

    /** Those of the webhooks that a write of the object, or of the Pods that it makes, would go through. */
    Stream<Finding> guarding(Item item) {
        Stream<Webhook> conversion = Resource.isBuiltIn(item.kind())
                ? Stream.empty()
                : scene.controllers().definition(item.kind()).stream().flatMap(crd -> Webhook.of(crd).stream());
        Stream<Webhook> admission = Webhook.admission(facts).filter(hook -> {
            Optional<Item> namespace = item.kind().namespaced()
                    ? facts.find(Kinds.NAMESPACE, Key.clusterScoped(item.namespace()))
                            .item()
                    : Optional.of(item).filter(_ -> item.is(Kinds.NAMESPACE));
            return hook.covers(item.kind(), item.at("/metadata/labels"), namespace)
                    || (Kinds.POD_MAKERS.contains(item.kind())
                            && hook.covers(Kinds.POD, item.at("/spec/template/metadata/labels"), namespace));
        });
        return Stream.concat(conversion, admission).flatMap(hook -> faults(hook).stream());
    }

    /** The API server's own words, which are all there is for a webhook outside the cluster. */
    Stream<Finding> quoted(List<String> complaints) {
        return complaints.stream()
                .flatMap(complaint -> named(complaint).stream().map(hook -> {
                    Code code = classify(complaint);
                    return faults(hook).stream()
                            .min(Comparator.comparing(fault -> fault.code() != code))
                            .orElseGet(() -> finding(code, hook).fix(remedy(code), show(hook)))
                            .because(complaint);
                }));
    }

    private Optional<Webhook> named(String complaint) {
        Matcher call = FAILED_CALL.matcher(complaint);
        if (call.find()) {
            return Webhook.admission(facts)
                    .filter(hook -> hook.name().equals(call.group(1)))
                    .findFirst();
        }
        Matcher conversion = FAILED_CONVERSION.matcher(complaint);
        return conversion.find()
                ? facts.resources()
                        .find(conversion.group(1), conversion.group(2))
                        .flatMap(resource -> scene.controllers().definition(resource.kind()))
                        .flatMap(crd -> Webhook.of(crd).stream().findFirst())
                : Optional.empty();
    }

    private static Code classify(String complaint) {
        if (complaint.contains("certificate has expired")) {
            return Code.WEBHOOK_CERTIFICATE_EXPIRED;
        }
        if (complaint.contains("unknown authority")) {
            return Code.WEBHOOK_WRONG_CA;
        }
        return complaint.contains("no endpoints available") ? Code.WEBHOOK_NO_ENDPOINTS : Code.WEBHOOK_FAILING;
    }

    private List<Finding> faults(Webhook hook) {
        return faults.computeIfAbsent(
                hook.holder() + " " + hook.name(),
                _ -> Stream.concat(
                                hook.service().flatMap(key -> endpoints(hook, key)).stream(),
                                trust.fault(hook).stream())
                        .map(finding -> finding.since(Writer.lastEdit(hook.holder())))
                        .toList());
    }

    private Optional<Finding> endpoints(Webhook hook, Key key) {
        Presence service = facts.find(Kinds.SERVICE, key);
        Finding finding = finding(Code.WEBHOOK_NO_ENDPOINTS, hook);
        if (service.isAbsent()) {
            return Optional.of(finding.because("Its Service " + key + " does not exist.")
                    .fix("Install its server again, or remove the webhook if that is gone for good.", show(hook)));
        }
        return service.item()
                .filter(found -> !found.text("/spec/type").equals("ExternalName"))
                .flatMap(_ -> facts.list(Query.of(Kinds.ENDPOINT_SLICE, key.namespace())))
                .filter(slices -> slices.stream()
                        .filter(slice ->
                                slice.label("kubernetes.io/service-name").equals(key.name()))
                        .flatMap(slice -> slice.each("/endpoints").stream())
                        .noneMatch(endpoint -> endpoint.at("/conditions/ready").asBoolean(true)))
                .map(_ -> finding.because("Its Service " + key + " has no ready endpoint.")
                        .fix(
                                remedy(Code.WEBHOOK_NO_ENDPOINTS),
                                "reeve why " + new Address(Kinds.SERVICE, key).argument()));
    }
}
