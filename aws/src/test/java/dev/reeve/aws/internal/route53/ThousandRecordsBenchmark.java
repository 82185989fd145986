package dev.reeve.aws.internal.route53;

import static org.awaitility.Awaitility.await;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.Crds;
import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.fake.route53.FakeRoute53;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.AwsController;
import dev.reeve.aws.internal.lifecycle.Environment;
import dev.reeve.aws.internal.lifecycle.Readiness;
import dev.reeve.aws.internal.lifecycle.Timing;
import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.SdkAws;
import dev.reeve.aws.lab.Lab;
import dev.reeve.engine.Manager;
import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.ControlPlaneExtension;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import software.amazon.awssdk.services.route53.Route53Client;
import tools.jackson.databind.node.ObjectNode;

/** A thousand objects in one zone, in real time, against a fake that throttles. It takes a quarter of an hour. */
@ExtendWith(ControlPlaneExtension.class)
class ThousandRecordsBenchmark {
    private static final int RECORDS = 1000;
    private static final Destination HOME =
            new Destination("aws", Lab.OWN_ACCOUNT, Lab.REGION, Optional.empty(), Optional.empty());

    private final FakeAws fake = new FakeAws(InstantSource.system());
    private final AtomicInteger admitted = new AtomicInteger();
    private final Set<String> lookedUp = ConcurrentHashMap.newKeySet();

    @Test
    void measure(ControlPlane cluster) {
        fake.hook(FakeRoute53.class, HOME.account(), "", FakeRoute53::useFullPages);
        fake.intercept(FakeRoute53.throttle(InstantSource.system()));
        fake.intercept((_, proceed) -> {
            admitted.incrementAndGet();
            return proceed.get();
        });
        String zone = fake.direct(Route53Client.class, HOME.account(), "")
                .createHostedZone(request -> request.name("example.com").callerReference("a"))
                .hostedZone()
                .id();
        var client = cluster.client();
        client.resourceList(Crds.yaml()).forceConflicts().serverSideApply();
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .until(() -> client.genericKubernetesResources(
                                RecordSet.kind().kind().apiVersion(), "RecordSet")
                        != null);
        var records = client.genericKubernetesResources(RecordSet.kind().kind().apiVersion(), "RecordSet")
                .inNamespace("default");
        IntStream.range(0, RECORDS)
                .parallel()
                .forEach(i -> records.resource(client.getKubernetesSerialization()
                                .unmarshal("""
                {"apiVersion": "route53.services.k8s.aws/v1alpha1", "kind": "RecordSet", "metadata": {"name": "r%d"}, "spec": {"hostedZoneID": "%s",
                 "name": "r%d", "recordType": "A", "ttl": 60, "resourceRecords": [{"value": "192.0.2.1"}]}}
                """.formatted(i, zone, i), GenericKubernetesResource.class))
                        .create());

        try (var _ = start(cluster)) {
            phase(
                    "create",
                    0,
                    Duration.ofSeconds(10),
                    () -> records.list().getItems().stream()
                            .allMatch(stored -> Readiness.of(stored) == Readiness.SYNCED));
        }
        lookedUp.clear();
        int before = fake.calls().size();
        try (var _ = start(cluster)) {
            phase("start-up", before, Duration.ofMillis(200), () -> lookedUp.size() == RECORDS);
            lookedUp.clear();
            phase("resync", fake.calls().size(), Duration.ofSeconds(1), () -> lookedUp.size() == RECORDS);
        }
    }

    private void phase(String name, int before, Duration poll, Callable<Boolean> done) {
        Instant start = Instant.now();
        await().atMost(Duration.ofMinutes(15)).pollInterval(poll).until(done);
        var calls = fake.calls();
        System.out.printf(
                "%s: %d s, %s, %d throttled so far%n",
                name,
                Duration.between(start, Instant.now()).toSeconds(),
                calls.stream()
                        .skip(before)
                        .collect(Collectors.groupingBy(FakeAws.Call::operation, Collectors.counting())),
                calls.size() - admitted.get());
    }

    private Manager start(ControlPlane cluster) {
        Aws paced = Route53Kinds.paced(new SdkAws(
                (to, operation) -> fake.client(operation.client(), to.account(), to.region()),
                new SimpleMeterRegistry()));
        Aws watched = new Aws() {
            @Override
            public ObjectNode send(Destination destination, Call call) {
                ObjectNode answer = paced.send(destination, call);
                if (Lookups.asksNamed(call)) {
                    lookedUp.add(Paths.text(call.input(), "startRecordName"));
                }
                return answer;
            }

            @Override
            public List<ObjectNode> pages(Destination destination, Call call) {
                return paced.pages(destination, call);
            }
        };
        var environment = new Environment(
                AwsSettings.builder(Lab.REGION).build(), HOME, watched, Route53Kinds.all(), Timing.USUAL);
        return Manager.builder(cluster.configFor("controller"))
                .controller(new AwsController(RecordSet.kind(), environment))
                .start();
    }
}
