package dev.reeve.addons.internal;

import static dev.reeve.addons.internal.Rig.addon;
import static dev.reeve.addons.internal.Rig.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.addons.internal.api.Addon;
import dev.reeve.addons.internal.api.AddonSet;
import dev.reeve.addons.internal.api.Meta;
import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.client.AddonClient;
import dev.reeve.addons.internal.helm.Helm;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Manager;
import dev.reeve.engine.Preview;
import dev.reeve.engine.Scope;
import dev.reeve.internal.manifests.ManifestWriter;
import dev.reeve.sandbox.ChartRepository;
import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.ControlPlaneExtension;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;

/** The controllers with the real helm. The cases run side by side, each with names and namespaces of its own. */
@ExtendWith(ControlPlaneExtension.class)
@Execution(ExecutionMode.CONCURRENT)
class AddonsTest {
    private static final String PASSWORD = "correct-horse-battery";

    @TempDir
    static Path folder;

    private static Rig rig;

    @BeforeAll
    static void start(ControlPlane cluster) throws IOException {
        rig = new Rig(cluster, folder);
        rig.charts
                .add(Charts.plain("web", "1.0.0"))
                .add(Charts.plain("web", "1.1.0"))
                .add(Charts.withCrds("1.0.0", "size: {type: integer}"))
                .add(Charts.withCrds("2.0.0", "size: {type: integer}, colour: {type: string}"))
                .add(Charts.withCrds("3.0.0", "colour: {type: string}"));
        rig.catalog("main", rig.charts, "");
    }

    @AfterAll
    static void stop() throws Exception {
        rig.close();
    }

    @Test
    void installsRefusesAndUpgrades() {
        rig.web("life", "version: 1.0.0, config: {greeting: hi, probe: {path: null}, big: 12345678901, half: 0.5}");
        Addon.Status status = rig.reaches("life", Reason.READY);
        assertThat(status.installedVersion()).isEqualTo("1.0.0");
        assertThat(status.upgradeVersions()).containsExactly("1.1.0");
        assertThat(rig.object("configmaps", "life").at("/data/probe").asString())
                .isEqualTo("{}");
        assertThat(rig.run("helm", "get", "values", "life", "-n", "life")).contains("greeting: hi", "path: null");

        rig.web("life", "version: 1.1.0, config: {replicas: many}");
        status = rig.reaches("life", Reason.INVALID_CONFIG);
        assertThat(status.readiness().message()).contains("config.replicas");
        assertThat(status.revision()).isOne();

        rig.web("life", "version: 1.1.0, config: null");
        status = rig.reaches("life", Reason.READY);
        assertThat(status.installedVersion()).isEqualTo("1.1.0");
        assertThat(status.upgradeVersions()).isEmpty();
        assertThat(rig.greeting("life")).isEqualTo("hello");
        assertThat(rig.history("life")).containsExactly("superseded", "deployed");
        assertThat(rig.run("helm", "list", "-n", "life")).contains("web-1.1.0", "deployed");
    }

    @Test
    void anEarlierRevisionThatStillSaysDeployedIsSuperseded() {
        rig.web("twice", "version: 1.0.0");
        rig.reaches("twice", Reason.READY);
        JsonNode data = rig.get("/api/v1/namespaces/twice/secrets/sh.helm.release.v1.twice.v1")
                .path("data");
        rig.web("twice", "version: 1.1.0");
        rig.reaches("twice", Reason.READY);

        rig.kubectl("patch secret sh.helm.release.v1.twice.v1 -n twice --type=merge -p "
                + "{\"metadata\":{\"labels\":{\"status\":\"deployed\"}},\"data\":" + data + "}");
        rig.kubectl("annotate addon twice reeve.dev/reconcile=now");

        soon().untilAsserted(() -> assertThat(rig.history("twice")).containsExactly("superseded", "deployed"));
        assertThat(rig.kubectl("get secrets -n twice -l status=deployed -o name"))
                .hasLineCount(1);
    }

    @Test
    void anUpgradeThatFailsRollsBackAndIsNotTriedAgainUnasked() {
        rig.web("back", "version: 1.0.0, config: {volume: old}");
        rig.reaches("back", Reason.READY);

        rig.web("back", "version: 1.1.0, timeout: 2s, config: {image: broken, greeting: bad, volume: new}");
        Addon.Status status = rig.reaches("back", Reason.UPGRADE_FAILED);
        assertThat(status.readiness().message()).contains("back at 1.0.0", "Deployment back");
        assertThat(status.installedVersion()).isEqualTo("1.0.0");
        assertThat(rig.greeting("back")).isEqualTo("hello");
        assertThat(rig.history("back")).containsExactly("superseded", "failed", "deployed");
        assertThat(rig.get("/api/v1/namespaces/back/persistentvolumeclaims").path("items"))
                .hasSize(2)
                .noneMatch(claim -> claim.path("metadata").has("deletionTimestamp"));

        soon().until(() -> Addon.of(rig.stored("back")).status().readyRevision() == 3);
        rig.web("back", "version: 1.1.0, config: {greeting: bad, port: 70000}");
        status = rig.reaches("back", Reason.UPGRADE_FAILED);
        assertThat(status.readiness().message()).contains("70000");
        assertThat(status.revision()).isEqualTo(5);
        assertThat(rig.greeting("back")).isEqualTo("hello");
    }

    @Test
    void aStandbyRecoversFromAKillDuringAnUpgradeButWaitsForTheHelmThatOutlivesIt() throws Exception {
        String manifest = addon("killed", "chart: web, %s", "").replace("annotations: {}", "labels: {apart: killed}");
        Process manager = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        KillableManager.class.getName(),
                        rig.cluster.kubeconfig().toString(),
                        rig.helm.toString(),
                        "apart=killed")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("killed.log").toFile())
                .start();
        List<ProcessHandle> orphans = new ArrayList<>();
        try {
            rig.apply(manifest.formatted("version: 1.0.0"));
            rig.reaches("killed", Reason.READY);
            rig.startReplica("apart=killed");
            rig.apply(manifest.formatted("version: 1.1.0, config: {hook: pre-upgrade, greeting: after}"));
            String hook = "/apis/batch/v1/namespaces/killed/jobs/hook";
            JsonNode first = soon().until(() -> rig.get(hook).at("/metadata/uid"), JsonNode::isString);
            orphans.addAll(manager.children().toList());
            manager.destroyForcibly().waitFor();

            rig.reaches("killed", Reason.RELEASE_BUSY);
            assertThat(rig.history("killed")).containsExactly("deployed", "pending-upgrade");
            Meta addon = Addon.of(rig.stored("killed")).meta();
            assertThat(new Helm(rig.helm, rig.cluster.config()).isRunning(addon))
                    .isTrue();
            orphans.forEach(ProcessHandle::destroyForcibly);

            soon().until(() -> rig.get(hook).at("/metadata/uid"), uid -> uid.isString() && !uid.equals(first));
            completeHook("killed");
            assertThat(rig.reaches("killed", Reason.READY).installedVersion()).isEqualTo("1.1.0");
            assertThat(rig.greeting("killed")).isEqualTo("after");
            assertThat(rig.history("killed")).containsExactly("superseded", "failed", "deployed");
            assertThat(Path.of(System.getProperty("java.io.tmpdir")))
                    .as("the credentials that the killed manager left")
                    .isDirectoryNotContaining("glob:**/reeve-helm-" + addon.uid() + "*");
        } finally {
            orphans.addAll(manager.children().toList());
            manager.destroyForcibly();
            orphans.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Test
    void aLeaderThatStopsDuringAnUpgradeFinishesItAndItsSuccessorCarriesOn() throws Exception {
        String manifest = addon("handed", "chart: web, %s", "").replace("annotations: {}", "labels: {apart: handed}");
        Manager leader = rig.startReplica("apart=handed");
        rig.apply(manifest.formatted("version: 1.0.0"));
        rig.reaches("handed", Reason.READY);
        rig.startReplica("apart=handed");
        rig.apply(manifest.formatted("version: 1.1.0, config: {hook: pre-upgrade, greeting: after}"));
        soon().until(() -> rig.get("/apis/batch/v1/namespaces/handed/jobs/hook"), JsonNode::isObject);

        Thread stopping = Thread.startVirtualThread(leader::close);
        completeHook("handed");
        stopping.join();

        soon().until(() -> rig.reaches("handed", Reason.READY).installedVersion(), "1.1.0"::equals);
        assertThat(rig.history("handed")).containsExactly("superseded", "deployed");
        rig.apply(manifest.formatted("version: 1.1.0, config: {greeting: later}"));
        soon().until(() -> rig.greeting("handed"), "later"::equals);
    }

    private static void completeHook(String namespace) {
        String now = "\"" + Instant.now() + "\"";
        rig.kubectl("patch job hook -n " + namespace + " --subresource=status --type=merge -p "
                + ("{\"status\":{\"startTime\":%1$s,\"completionTime\":%1$s,\"succeeded\":1,\"conditions\":["
                                + "{\"type\":\"SuccessCriteriaMet\",\"status\":\"True\"},{\"type\":\"Complete\",\"status\":\"True\"}]}}")
                        .formatted(now));
    }

    @Test
    void repairsWhatPeopleChangeAndLeavesWhatControllersOwnWithoutStartingHelm() throws IOException {
        rig.web("drift", "version: 1.0.0");
        rig.reaches("drift", Reason.READY);
        JsonNode random = rig.object("secrets", "drift").path("data");
        List<String> runs = rig.runs("drift");

        rig.kubectl(
                "patch deployment drift -n drift --subresource=scale --field-manager=autoscaler -p {\"spec\":{\"replicas\":7}}");
        rig.kubectl("set image deployment/drift -n drift web=edited");
        rig.kubectl("patch configmap drift -n drift -p {\"data\":{\"greeting\":\"edited\",\"extra\":\"mine\"}}");
        rig.kubectl(
                "patch service drift -n drift --type=merge -p {\"spec\":{\"ports\":[{\"name\":\"http\",\"port\":81}]}}");
        rig.kubectl("delete secret drift -n drift --wait=false");
        soon().untilAsserted(() -> {
            assertThat(rig.object("deployments", "drift")
                            .at("/spec/template/spec/containers/0/image")
                            .asString())
                    .isEqualTo("fine");
            assertThat(rig.greeting("drift")).isEqualTo("hello");
            assertThat(rig.object("services", "drift").at("/spec/ports").findValues("port"))
                    .hasToString("[80]");
            assertThat(rig.object("secrets", "drift").path("data")).isEqualTo(random);
            assertThat(Trees.texts(rig.stored("drift").at("/status/yieldedFields")))
                    .containsExactly("Deployment drift: spec.replicas (autoscaler)");
        });
        assertThat(rig.object("deployments", "drift").at("/spec/replicas").asInt())
                .isEqualTo(7);
        assertThat(rig.object("configmaps", "drift").at("/data/extra").asString())
                .isEqualTo("mine");

        rig.kubectl("scale deployment drift -n drift --replicas=3");
        soon().until(() ->
                rig.object("deployments", "drift").at("/spec/replicas").asInt() == 1);
        assertThat(rig.reaches("drift", Reason.READY).revision()).isOne();
        assertThat(rig.runs("drift")).isEqualTo(runs);
    }

    @Test
    void leavesAPlainReleaseAloneUntilItIsImportedAndCanRetainIt() throws IOException {
        rig.run(
                "helm",
                "install",
                "plain",
                rig.charts.url() + "/web-1.0.0.tgz",
                "-n",
                "plain",
                "--create-namespace",
                "--server-side=false",
                "--set",
                "greeting=mine,stray=true");
        rig.web("plain", "version: 1.1.0");
        rig.reaches("plain", Reason.NOT_IMPORTED);
        rig.apply(addon("plain", "chart: web, config: {replicas: many}", "reeve.dev/import: 'true'"));
        rig.reaches("plain", Reason.INVALID_CONFIG);
        rig.kubectl("delete addon plain");

        String imported = ManifestWriter.yaml(new AddonClient(rig.cluster.client()).importing("plain", "plain"));
        assertThat(rig.plan(imported, false)).extracting(Forecast::step).containsExactly(Forecast.Step.ADOPT);
        rig.apply(imported);
        assertThat(rig.reaches("plain", Reason.READY).revision()).isOne();
        assertThat(rig.runs("plain")).isEmpty();
        rig.web("rival", "namespace: plain, releaseName: plain");
        assertThat(rig.reaches("rival", Reason.CONFLICT).readiness().message()).contains("the Addon plain");

        rig.apply(addon(
                "plain", "chart: web, namespace: plain, config: {stray: true}", "reeve.dev/deletion-policy: retain"));
        assertThat(rig.reaches("plain", Reason.READY).installedVersion()).isEqualTo("1.0.0");
        assertThat(rig.greeting("plain")).isEqualTo("hello");
        rig.kubectl("delete addon rival plain");
        assertThat(rig.history("plain")).containsExactly("superseded", "deployed");
    }

    @Test
    void crdsAreUpgradedCheckedAndNeverDeleted() {
        String gadgets = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gadgets.example.com";
        rig.apply(addon("operator", "version: 1.0.0, config: {volume: data}", ""));
        rig.reaches("operator", Reason.READY);
        rig.apply(
                "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: mine, namespace: operator}\nspec: {size: 3}");

        String breaking =
                addon("operator", "version: 3.0.0, config: {volume: data}", "reeve.dev/allow-breaking-crds: 2.0.0");
        rig.apply(breaking);
        assertThat(rig.reaches("operator", Reason.BREAKING_CRDS).readiness().message())
                .contains("widgets.example.com", "size", "operator/mine");
        assertThat(rig.get(gadgets).at("/spec/versions").toString()).doesNotContain("colour");
        assertThat(rig.plan(breaking, false).getFirst().reason()).contains("operator/mine");

        rig.apply(breaking.replace("crds: 2.0.0", "crds: 3.0.0"));
        assertThat(rig.reaches("operator", Reason.READY).installedVersion()).isEqualTo("3.0.0");
        assertThat(rig.get(gadgets).at("/spec/versions").toString()).contains("colour");

        assertThat(rig.plan(breaking, true).getFirst().notes().getFirst()).contains("PersistentVolumeClaim data");
        rig.kubectl("delete addon operator");
        assertThat(rig.hasRelease("operator")).isFalse();
        assertThat(rig.object("deployments", "operator").isMissingNode()).isTrue();
        assertThat(Stream.of(
                        gadgets,
                        "/apis/example.com/v1/namespaces/operator/widgets/mine",
                        "/api/v1/namespaces/operator/persistentvolumeclaims/data"))
                .map(path -> rig.get(path).path("metadata"))
                .allMatch(metadata -> metadata.has("uid") && !metadata.has("deletionTimestamp"));
    }

    @Test
    void aSetInstallsInOrderOutlivesItsCatalogAndSparesSystemAddons() throws IOException {
        String set =
                "apiVersion: reeve.dev/v1alpha1\nkind: AddonSet\nmetadata: {name: start}\nspec: {catalog: platform, addons: [%s]}";
        try (ChartRepository platform = ChartRepository.start()) {
            List.of("dns", "metrics", "logs").forEach(name -> platform.add(Charts.plain(name, "1.0.0")));
            rig.catalog(
                    "platform",
                    platform,
                    "{name: dns, system: true}, {name: metrics, default: true, dependsOn: [dns]}, {name: logs, default: true}");
            rig.apply(set.formatted("{name: logs, disabled: true}, {name: dns, config: {image: broken}}"));
            rig.reaches("dns", Reason.WORKLOADS_NOT_READY);
            rig.reaches("metrics", Reason.DEPENDENCY_NOT_READY);
            assertThat(rig.runs("metrics")).isEmpty();

            rig.apply(set.formatted("{name: logs, disabled: true}, {name: dns, config: {probe: null}}"));
            assertThat(setReaches(Reason.READY).members()).containsExactly("dns", "metrics");
            assertThat(rig.stored("dns").at("/spec/config")).hasToString("{\"probe\":null}");
            assertThat(rig.stored("logs").isMissingNode()).isTrue();
            rig.apply(set.formatted("{name: logs, disabled: true}, {name: dns, disabled: true}"));
            setReaches(Reason.SYSTEM_ADDON);

            platform.setReachable(false);
            rig.kubectl(
                    "patch addon metrics --type=merge -p {\"spec\":{\"chart\":\"metrics\",\"dependsOn\":[\"dns\"],\"configFrom\":[{\"configMapRef\":{\"name\":\"dns\",\"namespace\":\"dns\",\"key\":\"greeting\"},\"targetPath\":\"copy\"}]}}");
            assertThat(rig.reaches("metrics", Reason.CATALOG_UNREACHABLE).revision())
                    .isOne();
        }
        rig.kubectl("delete addoncatalog platform");
        setReaches(Reason.CHART_NOT_FOUND);
        rig.kubectl("delete addon dns --wait=false");
        rig.reaches("dns", Reason.SYSTEM_ADDON);
        rig.kubectl("annotate addon dns reeve.dev/remove-system=true");
        assertThat(rig.reaches("dns", Reason.HAS_DEPENDANTS).readiness().message())
                .contains("metrics");

        rig.kubectl("delete addonset start");
        rig.isGone("dns");
        assertThat(List.of("dns", "metrics")).noneMatch(rig::hasRelease);
    }

    private static AddonSet setReaches(Reason reason) {
        return soon().until(
                        () -> AddonSet.of(rig.get("/apis/reeve.dev/v1alpha1/addonsets/start")),
                        set -> set.readiness().reason() == reason);
    }

    @Test
    void secretValuesReachTheReleaseAndNothingElse() throws IOException {
        String secret =
                "apiVersion: v1\nkind: Secret\nmetadata: {name: secretive, namespace: default}\nstringData: {values.yaml: '%s'}\n";
        String spec = "chart: web, configFrom: [{secretRef: {namespace: default, name: secretive}}], ";
        rig.apply(addon("secretive", spec + "version: 1.0.0", ""));
        rig.reaches("secretive", Reason.SOURCE_MISSING);
        rig.apply(secret.formatted("failWith: " + PASSWORD));
        assertThat(rig.reaches("secretive", Reason.RENDER_FAILED).readiness().message())
                .endsWith("(sensitive)");
        rig.apply(secret.formatted("password: " + PASSWORD));
        rig.reaches("secretive", Reason.READY);
        assertThat(rig.object("configmaps", "secretive").at("/data/url").asString())
                .contains(PASSWORD);

        Forecast forecast = rig.plan(
                        secret.formatted("password: rotated-value") + "---\n"
                                + addon("secretive", spec + "version: 1.1.0, config: {replicas: 2}", ""),
                        false)
                .getFirst();
        assertThat(forecast.step()).isEqualTo(Forecast.Step.UPDATE);
        assertThat(forecast.fields())
                .map(field -> "%s %s %s"
                        .formatted(
                                field.change().path(),
                                field.change().from(),
                                field.change().to()))
                .containsExactlyInAnyOrder(
                        "Secret/secretive.stringData.random \"(sensitive)\" \"(sensitive)\"",
                        "ConfigMap/secretive.data.url \"db://app:(sensitive)@db\" \"db://app:(sensitive)@db\"",
                        "Deployment/secretive.spec.replicas 1 2");
        assertThat(List.of(rig.runs("secretive"), rig.stored("secretive"), rig.get("/api/v1/events"))
                        .toString())
                .contains("RenderFailed")
                .doesNotContain(PASSWORD);
        assertThat(rig.history("secretive")).containsExactly("deployed");
    }

    @Test
    void anInstallThatFailsOrHangsCanBeTriedAgainAndRemoved() throws IOException {
        rig.web("doomed", "config: {port: 70000}");
        assertThat(rig.reaches("doomed", Reason.INSTALL_FAILED).readiness().message())
                .contains("70000");
        assertThat(rig.runs("doomed"))
                .filteredOn(run -> !run.contains("--dry-run"))
                .first()
                .asString()
                .contains("--replace=false");
        rig.kubectl("annotate addon doomed reeve.dev/reconcile=again");
        soon().untilAsserted(() -> assertThat(rig.history("doomed")).startsWith("failed", "failed"));

        rig.web("doomed", "config: {hook: pre-install}");
        soon().until(() -> rig.stored("doomed").path("status").has("helmSeenAt")
                && rig.get("/apis/batch/v1/namespaces/doomed/jobs/hook").isObject());
        rig.kubectl("delete addon doomed");
        assertThat(rig.hasRelease("doomed")).isFalse();
        assertThat(rig.greeting("doomed")).isEmpty();
    }

    @Test
    void aPlanOfWhatIsStoredPassesOverAddonsThatTheUserMayNotSee() {
        Config tenant = rig.cluster.configWithoutRights("tenant");
        try (Preview stage = Preview.open(tenant);
                var preview = new AddonPreview(stage, tenant, rig.helm)) {
            assertThat(preview.ofStored(Scope.EVERYTHING, false)).isEmpty();
        }
    }

    @Test
    void aCycleAndAConflictAreNamed() {
        try (ChartRepository rivals = ChartRepository.start()) {
            rig.catalog("rivals", rivals, "{name: first, conflicts: [second]}, {name: second}");
            rig.apply(addon("first", "version: 1.0.0, dependsOn: [absent]", ""));
            rig.apply(addon("second", "version: 1.0.0", ""));
            assertThat(rig.reaches("second", Reason.CONFLICT).readiness().message())
                    .contains("the Addon first");
        }
        rig.web("hen", "dependsOn: [egg]");
        rig.web("egg", "dependsOn: [nest]");
        rig.web("nest", "dependsOn: [hen]");
        assertThat(rig.reaches("hen", Reason.DEPENDENCY_CYCLE).readiness().message())
                .contains("hen -> egg -> nest -> hen");
    }

    @Test
    void withoutHelmAnAddonSaysSo() {
        rig.startManager("apart=bare", folder.resolve("absent"));
        rig.apply(addon("bare", "chart: web", "").replace("annotations: {}", "labels: {apart: bare}"));
        assertThat(rig.reaches("bare", Reason.HELM_MISSING).readiness().message())
                .contains("--helm");
    }

    @Test
    void aPlanSeesTheCatalogAndTheSetThatComeWithIt() {
        try (ChartRepository repository = ChartRepository.start().add(Charts.plain("planned", "1.0.0"))) {
            List<Forecast> forecasts = rig.plan("""
                    apiVersion: reeve.dev/v1alpha1
                    kind: AddonCatalog
                    metadata: {name: planned}
                    spec: {repository: '%s', addons: [{name: planned, default: true}]}
                    ---
                    apiVersion: reeve.dev/v1alpha1
                    kind: AddonSet
                    metadata: {name: planned}
                    spec: {catalog: planned}
                    """.formatted(repository.url()), false);
            assertThat(forecasts)
                    .map(forecast -> forecast.kind() + " " + forecast.step() + forecast.reason())
                    .containsExactly("AddonCatalog CREATE", "AddonSet CREATE", "Addon CREATE");
            assertThat(forecasts.getLast().fields())
                    .anyMatch(field -> field.change().path().equals("Deployment/planned.spec.replicas"));
            assertThat(rig.get("/api/v1/namespaces/planned").isMissingNode()).isTrue();
        }
    }
}
