package dev.reeve.addons.internal.addon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.reeve.addons.internal.api.Addon;
import dev.reeve.addons.internal.api.AddonCatalog;
import dev.reeve.addons.internal.api.Answer;
import dev.reeve.addons.internal.api.Readiness;
import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.chart.Chart;
import dev.reeve.addons.internal.chart.Repository;
import dev.reeve.addons.internal.helm.Helm;
import dev.reeve.addons.internal.live.Inspection;
import dev.reeve.addons.internal.release.Contents;
import dev.reeve.addons.internal.release.ReleaseSecret;
import dev.reeve.addons.internal.release.Revision;
import dev.reeve.addons.internal.values.Configuration;
import dev.reeve.addons.internal.values.Mask;
import dev.reeve.addons.internal.values.Values;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import dev.reeve.sandbox.ChartRepository;
import io.fabric8.kubernetes.api.model.Secret;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.node.ObjectNode;

/** Each row is a history, an Addon, and the actions and the reason that follow. The wish is version 2.0.0. */
class AddonPlannerTest {
    private static final Instant NOW = Instant.parse("2030-01-01T12:00:00Z");
    private static final Key RELEASE = new Key("apps", "web");
    private static final String CLAIM = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}}";

    private static Chart chart;

    @BeforeAll
    static void pull() {
        try (ChartRepository charts = ChartRepository.start().add(Map.of("Chart.yaml", "name: web\nversion: 2.0.0"));
                Repository repository = Repository.of(
                        AddonCatalog.of(Values.parse("spec: {repository: '" + charts.url() + "'}")),
                        _ -> Optional.empty())) {
            chart = repository.pull("web", "2.0.0");
        }
    }

    static Stream<Arguments> states() {
        String failed = "Upgrade \"web\" failed: boom";
        String rollbackFailed = "Rollback \"web\" failed: boom";
        return Stream.of(
                row(
                        "nothing yet",
                        world().with("metadata: {finalizers: []}"),
                        "Installing: add the finalizer, say what helm is to do, install web 2.0.0"),
                row("settled", world().then("deployed", "2.0.0"), "Ready: "),
                row(
                        "settled, after two installs at once",
                        world().then("deployed", "1.0.0")
                                .then("deployed", "2.0.0")
                                .withTheFirstAlsoDeployed(),
                        "Ready: record sh.helm.release.v1.web.v1 as superseded"),
                row(
                        "somebody else's, after two installs at once",
                        upgraded(9).withTheFirstAlsoDeployed().foreign(),
                        "NotImported: "),
                row(
                        "settled, and the catalog is away",
                        world().then("deployed", "2.0.0").offline(),
                        "Ready: "),
                row("a change, and the catalog is away", installed().offline(), "CatalogUnreachable: "),
                row("a change", installed(), "Upgrading: say what helm is to do, upgrade to web 2.0.0"),
                row(
                        "a change to a release with a volume",
                        world().holding(CLAIM).then("deployed", "1.0.0"),
                        "Upgrading: say what helm is to do, keep Helm from deleting what holds data, upgrade to web 2.0.0"),
                row(
                        "a change before its dependency",
                        installed().with("spec: {dependsOn: [dns]}"),
                        "DependencyNotReady: "),
                row("rolling out", upgraded(299).unready(), "WorkloadsNotReady: "),
                row("rolling out too long", upgraded(300).unready(), "RollingBack: record revision 2 as failed"),
                row(
                        "down, but it once worked",
                        upgraded(999).unready().with("status: {readyRevision: 2}"),
                        "WorkloadsNotReady: "),
                row(
                        "an install that never came up",
                        world().then("deployed", "2.0.0").unready(),
                        "InstallFailed: "),
                row(
                        "an upgrade failed",
                        installed().then("failed", "2.0.0", failed, 0),
                        "RollingBack: say what helm is to do, roll back to revision 1"),
                row(
                        "it failed after one that never worked",
                        upgraded(9).then("failed", "2.0.0", failed, 0),
                        "RollingBack: say what helm is to do, roll back to revision 1"),
                row("rolled back", rolledBack(), "UpgradeFailed: "),
                row(
                        "rolled back, and asked again",
                        rolledBack().askedAgain(),
                        "Upgrading: say what helm is to do, upgrade to web 2.0.0"),
                row(
                        "a rollback failed just now",
                        installed().then("superseded", "2.0.0", failed, 9).then("failed", "1.0.0", rollbackFailed, 9),
                        "RollbackFailed: "),
                row(
                        "a rollback failed a while ago",
                        installed().then("superseded", "2.0.0", failed, 30).then("failed", "1.0.0", rollbackFailed, 30),
                        "RollingBack: say what helm is to do, roll back to revision 1"),
                row("pending, and young", pending(29), "ReleaseBusy: "),
                row(
                        "pending, and vouched for",
                        pending(200).with("status: {helmSeenAt: '2030-01-01T11:59:50Z'}"),
                        "ReleaseBusy: "),
                row("pending, with its helm alive", pending(200).helmAlive(), "ReleaseBusy: "),
                row("pending, and silent", pending(30), "ReleaseBusy: record revision 2 as failed"),
                row("interrupted", interrupted(), "Upgrading: say what helm is to do, upgrade to web 2.0.0"),
                row(
                        "stopped by a signal",
                        installed().then("failed", "2.0.0", "Upgrade \"web\" failed: context canceled", 0),
                        "Upgrading: say what helm is to do, upgrade to web 2.0.0"),
                row(
                        "interrupted, and the catalog is away",
                        interrupted().offline(),
                        "RollingBack: say what helm is to do, roll back to revision 1"),
                row("an install failed just now", world().then("failed", "2.0.0", "boom", 29), "InstallFailed: "),
                row(
                        "an install failed a while ago",
                        world().then("failed", "2.0.0", "boom", 30),
                        "Installing: say what helm is to do, install web 2.0.0"),
                row(
                        "installs failed where an earlier release once worked",
                        world().with("status: {readyRevision: 1}")
                                .then("failed", "2.0.0", "boom", 9)
                                .then("failed", "2.0.0", "boom", 9),
                        "InstallFailed: "),
                row(
                        "an install of something else failed",
                        world().then("failed", "1.0.0", "boom", 0),
                        "Uninstalling: say what helm is to do, uninstall the release"),
                row("somebody else's", installed().foreign(), "NotImported: "),
                row(
                        "somebody else's, to import",
                        installed().foreign().annotated("import: 'true'"),
                        "Pending: take the release over"),
                row(
                        "an import that cannot be checked",
                        installed().foreign().offline().annotated("import: 'true'"),
                        "CatalogUnreachable: "),
                row("deleted", installed().deleted(), "Uninstalling: say what helm is to do, uninstall the release"),
                row(
                        "deleted, with a volume",
                        world().holding(CLAIM).then("deployed", "1.0.0").deleted(),
                        "Uninstalling: say what helm is to do, keep Helm from deleting what holds data, uninstall the release"),
                row("deleted and uninstalled", world().deleted(), "Uninstalling: remove the finalizer"),
                row("deleted, while an orphaned helm starts", world().deleted().helmAlive(), "ReleaseBusy: "),
                row(
                        "deleted, and somebody else's",
                        pending(9999).foreign().helmAlive().deleted(),
                        "Uninstalling: remove the finalizer"),
                row(
                        "deleted and retained",
                        installed().deleted().annotated("deletion-policy: retain"),
                        "Uninstalling: remove the finalizer"),
                row(
                        "deleted, with a misspelt policy",
                        installed().deleted().annotated("deletion-policy: Retain"),
                        "InvalidSpec: "),
                row("deleted, but a system one", installed().deleted().with("status: {system: true}"), "SystemAddon: "),
                row(
                        "deleted, a system one that never worked",
                        world().then("deployed", "2.0.0").unready().deleted().with("status: {system: true}"),
                        "Uninstalling: say what helm is to do, uninstall the release"),
                row(
                        "deleted, an import that never worked",
                        world().then("deployed", "2.0.0").unready().deleted().annotated("import: 'true'"),
                        "Uninstalling: remove the finalizer"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void states(String sentence, World world, String expected) {
        Plan plan = AddonPlanner.plan(world.situation());
        String actions = plan.actions().stream().map(Action::why).collect(Collectors.joining(", "));
        assertThat(plan.status().orElseThrow().at("/conditions/0/reason").asString() + ": " + actions)
                .as(sentence)
                .isEqualTo(expected);
    }

    private static Arguments row(String sentence, World world, String expected) {
        return arguments(sentence, world, expected);
    }

    private static World world() {
        return new World();
    }

    private static World installed() {
        return world().then("deployed", "1.0.0").with("status: {readyRevision: 1}");
    }

    private static World upgraded(int secondsAgo) {
        return installed().then("deployed", "2.0.0", "Upgrade complete", secondsAgo);
    }

    private static World pending(int secondsAgo) {
        return installed().then("pending-upgrade", "2.0.0", "Preparing upgrade", secondsAgo);
    }

    private static World interrupted() {
        return installed().then("failed", "2.0.0", "Upgrade was interrupted", 40);
    }

    private static World rolledBack() {
        return installed().then("failed", "2.0.0", "boom", 999).then("deployed", "1.0.0", "Rollback to 1", 999);
    }

    static final class World {
        private final List<Function<String, Revision>> revisions = new ArrayList<>();
        private ObjectNode addon =
                Values.parse("metadata: {name: web, uid: u, generation: 1, finalizers: [reeve.dev/addon]}");
        private Answer<Candidate> candidate = new Answer.Given<>(
                new Candidate(new Helm.Input(chart, Trees.object()), List.of(), Optional.of(List.of()), List.of()));
        private Inspection inspection = Inspection.NONE;
        private String manifest = "";
        private String owner = "web";
        private boolean isFirstAlsoDeployed;
        private boolean isHelmRunning;
        private boolean isAskedAgain;

        World then(String status, String version) {
            return then(status, version, "Complete", 9999);
        }

        World then(String status, String version, String description, int secondsAgo) {
            int number = revisions.size() + 1;
            var secret = new Target(Kind.of(Secret.class), ReleaseSecret.key(RELEASE, number), "s", "1");
            revisions.addFirst(attempt -> new Revision(
                    secret,
                    number,
                    status,
                    description,
                    NOW.minusSeconds(secondsAgo),
                    attempt,
                    true,
                    "web",
                    version,
                    Trees.object(),
                    new Contents(manifest, List.of())));
            return this;
        }

        World with(String yaml) {
            addon = Values.merge(addon, Values.parse(yaml));
            return this;
        }

        World annotated(String annotation) {
            return with("metadata: {annotations: {reeve.dev/" + annotation + "}}");
        }

        World deleted() {
            return with("metadata: {deletionTimestamp: now}");
        }

        World holding(String object) {
            manifest = object;
            return this;
        }

        World offline() {
            candidate = new Answer.Refused<>(new Readiness(Reason.CATALOG_UNREACHABLE, "It is away."));
            return this;
        }

        World unready() {
            inspection = new Inspection(List.of("Deployment web is down"), List.of());
            return this;
        }

        World foreign() {
            owner = "";
            return this;
        }

        World withTheFirstAlsoDeployed() {
            isFirstAlsoDeployed = true;
            return this;
        }

        World helmAlive() {
            isHelmRunning = true;
            return this;
        }

        World askedAgain() {
            isAskedAgain = true;
            return this;
        }

        Situation situation() {
            String attempt = situation(History.NONE).attempt();
            if (isAskedAgain) {
                annotated("reconcile: again");
            }
            List<Revision> recent =
                    revisions.stream().map(revision -> revision.apply(attempt)).toList();
            Situation situation = situation(new History(
                    recent,
                    recent.stream().map(Revision::number).collect(Collectors.toSet()),
                    isFirstAlsoDeployed ? List.of(recent.getLast().secret()) : List.of(),
                    owner));
            return ReleasePlanner.needsCandidate(situation, false) ? situation.with(candidate) : situation;
        }

        private Situation situation(History history) {
            Addon parsed = Addon.of(addon);
            var wish = new Wish("2.0.0", new Configuration(Trees.object(), Trees.object(), Mask.NONE));
            return new Situation(
                    NOW,
                    parsed,
                    Relations.offer(parsed, List.of()),
                    new Relations(List.of(parsed), List.of()),
                    Optional.of(RELEASE),
                    true,
                    history,
                    isHelmRunning,
                    new Answer.Given<>(wish),
                    inspection,
                    Optional.empty());
        }
    }
}
