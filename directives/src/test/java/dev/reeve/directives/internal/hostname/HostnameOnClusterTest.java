package dev.reeve.directives.internal.hostname;

import static dev.reeve.directives.internal.keys.Kinds.HOSTED_ZONE;
import static dev.reeve.directives.internal.keys.Kinds.RECORD_SET;
import static dev.reeve.directives.lab.Samples.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reeve.directives.internal.DirectiveGroup;
import dev.reeve.directives.internal.keys.Kinds;
import dev.reeve.directives.internal.keys.Prefixes;
import dev.reeve.directives.internal.preview.DirectivePreview;
import dev.reeve.directives.lab.DirectiveLab;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manager;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Preview;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.io.File;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The only class that installs Route 53's CRDs, so its first test finds the shared cluster without them. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class HostnameOnClusterTest extends DirectiveLab {
    private static final Kind<?> SERVICE = Kinds.ADDRESSED.getFirst();
    private static final Kind<?> INGRESS = Kinds.ADDRESSED.getLast();
    private static final String WWW = "'reeve.dev/hostname': 'www.example.com'";

    private boolean hasZone;

    @Test
    @Order(1)
    void theGroupIsReadyAndQuietWithoutCrds() {
        apply(SERVICE, "plain", service(""));
        apply(DEPLOYMENT, "plain", workload("'example.com/restart': 'a'"));
        apply(SERVICE, "web", service(WWW));
        apply(DEPLOYMENT, "typo", workload("'reeve.dev/restrat': 'a'"));

        Manager manager = start(controllers(DirectiveGroup.names().toArray(String[]::new)));

        eventually(() -> {
            assertThat(events("web", "NoHostedZone")).hasSize(1);
            assertThat(events("typo", "UnknownKey"))
                    .containsExactly("Reeve does not know reeve.dev/restrat; did you mean reeve.dev/restart?");
            assertThat(manager.isReady()).isTrue();
        });
        stop();
        assertThat(cluster.client().v1().events().inNamespace(namespace).list().getItems())
                // Now and then the API server warns of a new Service whose address its own cache has yet to see.
                .filteredOn(event -> !event.getReportingComponent().endsWith("-repair-controller"))
                .hasSize(2);
        hasWritten();
    }

    @Test
    void theFirstClaimKeepsItsRecordAcrossKillsAndHandsItOn() {
        createZone();
        apply(INGRESS, "older", ingress(""));
        address(INGRESS, "older", "{hostname: 'lb.example.net'}");
        apply(SERVICE, "web", service(WWW));
        address(SERVICE, "web", "{ip: '192.0.2.1'}");
        killAfterOneWrite("hostname");
        apply(INGRESS, "older", ingress(WWW));
        killAfterOneWrite("hostname");

        start(controllers("hostname"));
        eventually(() -> assertThat(events("older", "HostnameConflict"))
                .singleElement()
                .asString()
                .contains("claimed first by Service " + namespace + "/web"));
        String a = recordName("A");
        assertThat(get(RECORD_SET, a).path("spec")).isEqualTo(json("""
                {hostedZoneRef: {from: {name: 'main'}}, name: 'www.example.com.', recordType: 'A', ttl: 60,
                 resourceRecords: [{value: '192.0.2.1'}]}"""));
        assertThat(get(RECORD_SET, a).at("/metadata/ownerReferences/0/uid"))
                .isEqualTo(get(SERVICE, "web").at("/metadata/uid"));

        address(SERVICE, "web", "{ip: '192.0.2.2'}");
        eventually(() -> assertThat(get(RECORD_SET, a).path("spec").toString()).contains("192.0.2.2"));
        apply(SERVICE, "web", service(""));

        hasWritten(
                "patch services web",
                "create recordsets " + a,
                "patch recordsets " + a,
                "patch services web",
                "delete recordsets " + a,
                "patch ingresses older",
                "create recordsets " + recordName("CNAME"));
    }

    @Test
    void aPreviewShowsTheRecordsThatWouldComeAndGo() {
        createZone();
        apply(SERVICE, "web", service(WWW));
        address(SERVICE, "web", "{ip: '192.0.2.1'}");
        assertThat(forecast(false, "web", WWW)).extracting(Forecast::step).containsExactly(Step.NONE, Step.CREATE);
        start(controllers("hostname"));
        eventually(() -> assertThat(events("web", "RecordWritten")).hasSize(1));

        assertThat(forecast(false, "web", WWW)).extracting(Forecast::step).containsExactly(Step.NONE);
        assertThat(forecast(false, "web", "")).extracting(Forecast::step).containsExactly(Step.NONE, Step.DELETE);
        assertThat(forecast(true, "web", WWW))
                .extracting(Forecast::step, forecast -> forecast.key().name())
                .containsExactly(tuple(Step.DELETE, recordName("A")));
        assertThat(forecast(false, "new", WWW)).extracting(Forecast::step).containsExactly(Step.REFUSE);
        assertThat(forecast(false, "new", "'reeve.dev/hostname': 'b.example.com'"))
                .extracting(Forecast::step)
                .containsExactly(Step.WAIT);
    }

    private List<Forecast> forecast(boolean delete, String name, String annotations) {
        var manifests = List.of(new Manifest(manifest(SERVICE, name, service(annotations)), "a file", Map.of()));
        try (Preview stage = Preview.open(cluster.config())) {
            var preview = new DirectivePreview(stage, Prefixes.DEFAULT, false);
            return delete ? preview.ofDeleting(manifests, namespace) : preview.ofApplying(manifests, namespace);
        }
    }

    /** A preview sees all namespaces, in which the other tests' claims must not linger. */
    @AfterEach
    void releaseNames() {
        stop();
        cluster.client().services().inNamespace(namespace).delete();
        cluster.client().network().v1().ingresses().inNamespace(namespace).delete();
        if (hasZone) {
            List.of("A", "CNAME")
                    .forEach(type -> resource(RECORD_SET, recordName(type)).delete());
        }
    }

    private void createZone() {
        for (Kind<?> kind : List.of(HOSTED_ZONE, RECORD_SET)) {
            var crd = cluster.client()
                    .apiextensions()
                    .v1()
                    .customResourceDefinitions()
                    .load(new File("../crds/" + kind.plural() + "." + kind.group() + ".yaml"));
            crd.serverSideApply();
            eventually(() -> assertThat(crd.get().getStatus().getConditions())
                    .anyMatch(it ->
                            it.getType().equals("Established") && it.getStatus().equals("True")));
        }
        apply(HOSTED_ZONE, "main", "{spec: {name: 'example.com'}}");
        hasZone = true;
    }

    private String recordName(String type) {
        var zone = new Zone(new Key(namespace, "main"), "example.com", "", false, "");
        return new WantedRecord("www.example.com", zone, type, new Answer.Values(List.of(), 0)).objectName();
    }

    private void address(Kind<?> kind, String name, String point) {
        resource(kind, name)
                .subresource("status")
                .patch(
                        PatchContext.of(PatchType.JSON_MERGE),
                        json("{status: {loadBalancer: {ingress: [" + point + "]}}}")
                                .toString());
    }

    private static String service(String annotations) {
        return "{metadata: {annotations: {" + annotations + "}}, spec: {type: 'LoadBalancer', ports: [{port: 80}]}}";
    }

    private static String ingress(String annotations) {
        return "{metadata: {annotations: {" + annotations
                + "}}, spec: {defaultBackend: {service: {name: 'web', port: {number: 80}}}}}";
    }
}
