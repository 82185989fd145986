package dev.reeve.engine;

import static dev.reeve.engine.Script.external;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ReplicationController;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How actions and status reach the API server. */
class WritesTest extends Lab {
    private static final Next DONE = new Next.Done();
    private static final Next AGAIN = new Next.Again();

    @Test
    void writesToOneObjectBuildOnEachOtherAndKeepUnknownFields() {
        var script = new Script((widget, _) -> Plan.of(
                        DONE,
                        new Action.Patch(target(widget), json("{metadata: {finalizers: ['reeve.dev/a']}}"), "hold"),
                        new Action.Save(target(widget), json("{id: 'x'}"), "save"),
                        new Action.Patch(target(widget), json("{metadata: {labels: {a: 'b'}}}"), "label"))
                .withStatus(json("{count: 1}")));
        create("w", "{spec: {theirs: 1}}");
        patch("w/status", "{status: {theirs: 2}}");
        start(script);
        eventually(() -> assertThat(status("w")).isEqualTo(json("{theirs: 2, id: 'x', count: 1}")));
        settle(script);

        assertThat(read("w").path("spec")).isEqualTo(json("{theirs: 1}"));
        assertThat(writes())
                .containsExactly("patch widgets", "patch widgets/status", "patch widgets", "patch widgets/status");
        assertThat(script.passes()).as("the echoes wake nobody").containsExactly("w");
        assertThat(logs(Level.INFO))
                .filteredOn(line -> line.startsWith("Applied"))
                .hasSize(3)
                .allMatch(line -> line.contains("controller=\"widgets\"") && line.contains(namespace + "/w"));
    }

    @Test
    void theAnswerOfAScaleIsNotTakenForTheObject() {
        var kind = Kind.of(ReplicationController.class);
        client.resource(json("""
                {apiVersion: 'v1', kind: 'ReplicationController', metadata: {name: 'web'},
                 spec: {template: {metadata: {labels: {app: 'web'}}, spec: {containers: [{name: 'c', image: 'i'}]}}}}""").toString()).inNamespace(namespace).create();
        var script = new Script((_, view) -> {
            ReplicationController web =
                    view.get(kind, new Key(namespace, "web")).orElseThrow();
            return web.getSpec().getReplicas() == 3
                    ? Plan.done()
                            .withStatus(
                                    json("{id: '" + web.getSpec().getSelector().get("app") + "'}"))
                    : Plan.of(
                            AGAIN,
                            new Action.PatchPart(
                                    Target.of(kind, web), "scale", json("{spec: {replicas: 3}}"), "scale"));
        });
        create("w");
        start(script);

        eventually(() -> assertThat(status("w")).isEqualTo(json("{id: 'web'}")));
        assertThat(writes()).containsExactly("patch replicationcontrollers/scale", "patch widgets/status");
    }

    @Test
    void aConflictDropsThePlanQuietlyAndTheNextPassSeesTheWinner() {
        var afterConflict = new AtomicInteger();
        var script = new Script((widget, _) -> widget.getMetadata().getGeneration() > 1
                ? Plan.done().withStatus(json("{count: 2}"))
                : Plan.of(
                                DONE,
                                external("race", () -> patch("w", "{spec: {size: 2}}")),
                                new Action.Patch(target(widget), json("{spec: {size: 1}}"), "shrink"),
                                external("late", afterConflict::incrementAndGet))
                        .withStatus(json("{stale: true}")));
        create("w");
        start(script);
        eventually(() -> assertThat(status("w")).isEqualTo(json("{count: 2}")));

        assertThat(read("w").path("spec")).isEqualTo(json("{size: 2}"));
        assertThat(afterConflict).hasValue(0);
        assertThat(script.outcomes).isEmpty();
        assertThat(script.passes("w")).isEqualTo(2);
        assertThat(logs(Level.WARN)).isEmpty();
        assertThat(events()).isEmpty();
    }

    @Test
    void aSaveDoesNotCarryAPatchOverSomebodyElsesChange() {
        var script = new Script((widget, _) -> widget.getMetadata().getGeneration() > 1
                ? Plan.done()
                : Plan.of(
                        DONE,
                        external("race", () -> patch("w", "{spec: {size: 2}}")),
                        new Action.Save(target(widget), json("{id: 'x'}"), "save"),
                        new Action.Patch(target(widget), json("{spec: {size: 1}}"), "shrink")));
        create("w");
        start(script);
        until(() -> script.passes("w") == 2);

        assertThat(status("w")).isEqualTo(json("{id: 'x'}"));
        assertThat(read("w").path("spec")).isEqualTo(json("{size: 2}"));
    }

    @Test
    void aReviewsSaveOutlivesAConflictBeforeIt() {
        var seen = new AtomicReference<Target>();
        var script = new Script((widget, _) -> {
                    seen.set(target(widget));
                    return widget.get("status") != null
                            ? Plan.done()
                            : Plan.of(DONE, external("make", () -> patch("w", "{spec: {size: 2}}")));
                })
                .reviewing(_ -> Plan.of(
                        DONE,
                        new Action.Patch(seen.get(), json("{spec: {size: 1}}"), "shrink"),
                        new Action.Save(seen.get(), json("{id: 'x'}"), "save")));
        create("w");
        start(script);
        until(() -> script.passes("w") == 2);

        assertThat(status("w")).isEqualTo(json("{id: 'x'}"));
        assertThat(script.outcomes).hasSize(1);
    }

    @Test
    void aReviewsSaveWhoseObjectHasGoneIsLeftInTheLog() {
        var seen = new AtomicReference<Target>();
        var script = new Script((widget, _) -> {
                    seen.set(target(widget));
                    return Plan.of(DONE, external("make", () -> delete(WIDGET, "w")));
                })
                .reviewing(_ -> Plan.of(DONE, new Action.Save(seen.get(), json("{id: 'x'}"), "save the ID")));
        create("w");
        start(script);

        eventually(() -> assertThat(logs(Level.WARN))
                .singleElement()
                .asString()
                .contains("Could not save the ID", namespace + "/w has gone", "{\"id\":\"x\"}"));
    }

    @Test
    void aReviewsSaveIsRetriedBeforeAnythingIsObservedAgain() {
        var seen = new AtomicReference<Target>();
        var made = new AtomicInteger();
        var script = new Script((widget, _) -> {
                    seen.set(target(widget));
                    return widget.get("status") != null
                            ? Plan.done()
                            : Plan.of(DONE, external("make", made::incrementAndGet));
                })
                .reviewing(_ -> Plan.of(DONE, new Action.Save(seen.get(), json("{id: 'x'}"), "save")));
        Relay relay = startBehindRelay(script);
        relay.refusal = request -> request.startsWith("PATCH") && relay.count("PATCH.*") <= 2 ? 503 : 0;
        create("w");
        until(() -> script.passes("w") == 2);

        assertThat(status("w")).isEqualTo(json("{id: 'x'}"));
        assertThat(made).hasValue(1);
    }

    @Test
    void theServerIgnoresAUidInAStatusPatchWhichIsWhySavesNameAVersion() {
        create("w");
        patch("w/status", "{metadata: {uid: 'another'}, status: {count: 1}}");

        assertThat(status("w")).isEqualTo(json("{count: 1}"));
    }

    @Test
    void noWriteReachesALaterObjectOfTheSameName() {
        var relay = new AtomicReference<Relay>();
        var script = new Script((widget, _) -> {
            String name = widget.getMetadata().getName();
            if (widget.get("spec") != null) {
                return Plan.done();
            }
            Action replace = external("replace", () -> {
                // With the watch held, the server's preconditions are all that stands in the way.
                relay.get().holdWatches();
                delete(WIDGET, name);
                return create(name, "{spec: {new: true}}");
            });
            return switch (name) {
                case "patch" -> Plan.of(DONE, replace, new Action.Patch(target(widget), json("{spec: {old: 1}}"), "-"));
                case "save" -> Plan.of(DONE, replace, new Action.Save(target(widget), json("{old: 1}"), "-"));
                case "delete" -> Plan.of(DONE, replace, new Action.Delete(target(widget), "-"));
                default -> Plan.of(DONE, replace).withStatus(json("{old: 1}"));
            };
        });
        relay.set(startBehindRelay(script));
        for (String name : List.of("patch", "save", "delete", "status")) {
            relay.get().releaseWatches();
            create(name);
            until(() -> script.passes(name) >= 2);
            assertThat(read(name).path("spec")).as(name).isEqualTo(json("{new: true}"));
            assertThat(read(name).has("status")).as(name).isFalse();
        }
        assertThat(logs(Level.WARN)).isEmpty();
    }

    @Test
    void aStatusThatChangesNothingIsNotWritten() {
        var script = new Script((_, _) -> Plan.done().withStatus(json("{count: 1.0, absent: null, list: [{n: 2.0}]}")));
        create("w");
        patch("w/status", "{status: {count: 1, list: [{n: 2}], theirs: true}}");
        start(script);
        settle(script);

        assertThat(script.passes()).containsExactly("w");
        assertThat(writes()).isEmpty();
    }

    @Test
    void aBurstWritesItsStatusOnceAndTellsEachPassWhatWasPerformed() {
        List<List<String>> performed = new CopyOnWriteArrayList<>();
        var script = new Script((widget, view) -> {
            performed.add(view.justPerformed().stream()
                    .map(effect -> ((Script.Run) effect).name())
                    .toList());
            return switch (performed.size()) {
                case 1 -> Plan.of(AGAIN, external("a", () -> 1)).withStatus(json("{a: 1, phase: 'first', id: 'old'}"));
                case 2 ->
                    Plan.of(AGAIN, external("b", () -> 2), new Action.Save(target(widget), json("{id: 'new'}"), "save"))
                            .withStatus(json("{b: 2}"));
                default -> Plan.done().withStatus(json("{phase: 'last'}"));
            };
        });
        create("w");
        start(script);
        eventually(() -> assertThat(status("w")).isEqualTo(json("{a: 1, b: 2, phase: 'last', id: 'new'}")));
        patch("w", "{spec: {size: 1}}");
        settle(script);

        assertThat(writes()).as("the save and the status").hasSize(2);
        assertThat(performed).containsExactly(List.of(), List.of("a"), List.of("a", "b"), List.of());
    }

    @Test
    void aFailedStatusWriteIsRetriedEvenIfNoLaterPlanRepeatsIt() {
        var isFirst = new AtomicBoolean(true);
        var script = new Script(
                (_, _) -> isFirst.getAndSet(false) ? Plan.done().withStatus(json("{count: 1}")) : Plan.done());
        Relay relay = startBehindRelay(script);
        relay.refusal = request -> request.startsWith("PATCH") && relay.count("PATCH.*") <= 2 ? 500 : 0;
        create("w");

        eventually(() -> assertThat(status("w")).isEqualTo(json("{count: 1}")));
    }

    @Test
    void aStatusThatTheSchemaRejectsIsReportedAndDoesNotPoisonTheNext() {
        var script = new Script((widget, _) ->
                Plan.done().withStatus(json(widget.get("spec") == null ? "{count: 'many'}" : "{fine: true}")));
        create("w");
        start(script);
        eventually(() -> assertThat(events()).singleElement().asString().contains("StatusFailed", "status.count"));
        patch("w", "{spec: {size: 1}}");

        eventually(() -> assertThat(status("w")).isEqualTo(json("{fine: true}")));
    }

    @Test
    void aFailedActionStopsThePlanAndIsReviewed() {
        var late = new AtomicInteger();
        var script = new Script((_, _) -> Plan.of(
                        DONE,
                        external("first", () -> "made"),
                        external("second", () -> {
                            throw new IllegalStateException("denied");
                        }),
                        external("third", late::incrementAndGet))
                .withStatus(json("{count: 1}")));
        create("w");
        Manager manager = start(script);
        until(() -> script.outcomes.size() >= 3);
        manager.close();

        assertThat(script.outcomes.getFirst().results())
                .map(result -> result.asString())
                .containsExactly("made");
        assertThat(late).hasValue(0);
        assertThat(read("w").has("status")).isFalse();
        assertThat(events()).containsExactly("Warning ActionFailed: Could not run second: denied");
    }

    @Test
    void aStaleWatchNeverCausesASecondCreateOrDelete() {
        var byOwner = new Index<>(
                CONFIG_MAP,
                "owner",
                map -> List.copyOf(map.getMetadata().getLabels().values()));
        var relay = new AtomicReference<Relay>();
        List<Integer> found = new CopyOnWriteArrayList<>();
        var script = new Script((_, view) -> {
            List<ConfigMap> children = view.find(byOwner, "w");
            assertThat(view.list(CONFIG_MAP)).isEqualTo(children);
            found.add(children.size());
            ConfigMap child = configMap(null);
            child.getMetadata().setGenerateName("child-");
            child.getMetadata().setLabels(Map.of("owner", "w"));
            return switch (found.size()) {
                case 1 -> {
                    relay.get().holdWatches();
                    yield Plan.of(AGAIN, new Action.Create(CONFIG_MAP, child, "make"));
                }
                case 2 -> Plan.of(AGAIN, new Action.Delete(Target.of(CONFIG_MAP, children.getFirst()), "drop"));
                default -> Plan.done();
            };
        });
        relay.set(startBehindRelay(script));
        create("w");
        until(() -> found.size() == 3);
        relay.get().releaseWatches();
        create(CONFIG_MAP, key("last"), "{metadata: {labels: {owner: 'w'}}}");
        until(() -> found.size() == 4);
        settle(script);

        assertThat(found)
                .as("the late echoes neither revive the child nor wake the key")
                .containsExactly(0, 1, 0, 1);
    }

    @Test
    void removingTheLastFinalizerShowsTheObjectGoneAndLeavesNoState() {
        var relay = new AtomicReference<Relay>();
        var script = new Script((widget, _) -> {
            if (widget.getMetadata().getDeletionTimestamp() == null) {
                return Plan.done();
            }
            relay.get().holdWatches();
            return Plan.of(AGAIN, new Action.Patch(target(widget), json("{metadata: {finalizers: null}}"), "let go"))
                    .withStatus(json("{count: 0}"));
        });
        create("w", "{metadata: {finalizers: ['reeve.dev/a']}}");
        relay.set(startBehindRelay(script));
        until(() -> script.passes("w") == 1);
        delete(WIDGET, "w");
        until(() -> gauge("reeve.keys") == 0);

        assertThat(script.passes("w")).isEqualTo(2);
        assertThat(script.outcomes.getFirst().results().getFirst().isNull()).isTrue();
        assertThat(writes()).containsExactly("patch widgets");
    }

    @Test
    void underRacingEditsAndDroppedWatchesEveryObjectSettlesWithOneChild() {
        var byOwner = new Index<>(
                CONFIG_MAP,
                "owner",
                map -> List.copyOf(map.getMetadata().getLabels().values()));
        var script = new Script((widget, view) -> {
            String name = widget.getMetadata().getName();
            if (widget.getMetadata().getFinalizers().isEmpty()) {
                return Plan.of(
                        AGAIN,
                        new Action.Patch(target(widget), json("{metadata: {finalizers: ['reeve.dev/a']}}"), "hold"));
            }
            if (view.find(byOwner, name).isEmpty()) {
                ConfigMap child = configMap(null);
                child.getMetadata().setGenerateName(name + "-");
                child.getMetadata().setLabels(Map.of("owner", name));
                return Plan.of(AGAIN, new Action.Create(CONFIG_MAP, child, "make"));
            }
            return Plan.done().withStatus(json("{count: " + widget.getMetadata().getGeneration() + "}"));
        });
        Relay relay = startBehindRelay(script);
        List<String> names = IntStream.range(0, 12).mapToObj(i -> "w" + i).toList();
        names.forEach(this::create);
        var random = new Random(1);
        for (int edit = 0; edit < 200; edit++) {
            patch(names.get(random.nextInt(names.size())), "{spec: {size: " + edit + "}}");
            switch (random.nextInt(40)) {
                case 0 -> relay.dropWatches();
                case 1, 2 -> relay.holdWatches();
                case 3, 4, 5, 6 -> relay.releaseWatches();
                default -> {}
            }
        }
        relay.releaseWatches();

        for (String name : names) {
            eventually(() ->
                    assertThat(status(name).path("count")).isEqualTo(read(name).at("/metadata/generation")));
        }
        assertThat(client.configMaps().inNamespace(namespace).list().getItems()).hasSameSizeAs(names);
    }

    @Test
    void anEchoThatOutrunsTheAnswerWakesOthersButNotTheWriter() {
        var script = new Script((widget, view) -> {
            if (widget.getMetadata().getName().equals("reader")) {
                view.get(WIDGET, key("writer"));
                return Plan.done();
            }
            return Plan.of(DONE, new Action.Patch(target(widget), json("{spec: {size: 1}}"), "grow"));
        });
        create("reader");
        Relay relay = startBehindRelay(script);
        settle(script);
        var sawEcho = new AtomicBoolean();
        relay.refusal = request -> {
            if (request.startsWith("PATCH")) {
                until(() -> script.passes("reader") == 2);
            }
            return 0;
        };
        relay.beforeAnswer = request -> {
            if (request.startsWith("PATCH")) {
                until(() -> script.passes("reader") == 3);
                sawEcho.set(true);
            }
        };
        create("writer");
        until(sawEcho::get);
        settle(script);

        assertThat(script.passes("writer")).isEqualTo(1);
    }
}
