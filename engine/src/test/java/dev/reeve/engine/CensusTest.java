package dev.reeve.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class CensusTest extends Lab {
    /** Notes what each pass over one key finds. */
    private record Witness(Key watched, List<Optional<Outline>> seen) implements Controller<Void> {
        @Override
        public Wiring wiring() {
            return Wiring.of("witness", Outline.KIND);
        }

        @Override
        public Optional<Void> observe(Key key, View view) {
            if (key.equals(watched)) {
                seen.add(view.get(Outline.KIND, key));
            }
            return Optional.empty();
        }

        @Override
        public Plan plan(Void snapshot) {
            return Plan.done();
        }
    }

    private final AtomicReference<View> lastView = new AtomicReference<>();
    private final Script viewer = new Script((_, view) -> {
        lastView.set(view);
        return Plan.done();
    });

    private View view() {
        create("viewer");
        until(() -> lastView.get() != null);
        return lastView.get();
    }

    @Test
    void theObjectsOfALateKindAreKeysAndShareOneWatchWithOtherReaders() {
        Kind<GenericKubernetesResource> late = kind("Latecomer");
        var witness = new Witness(Outline.keyOf(late, key("a")), new CopyOnWriteArrayList<>());
        start(builder(viewer).controller(witness));
        View view = view();
        assertThat(view.census().kind(late.apiVersion(), late.name())).isEmpty();

        install(late);
        create(late, key("a"), "{metadata: {annotations: {secret: 'x'}}}");
        until(() -> witness.seen().size() == 1);
        assertThat(witness.seen().getFirst().orElseThrow().kind()).isEqualTo(late);
        assertThat(witness.seen().getFirst().orElseThrow().metadata().getAnnotations())
                .isEmpty();

        String version = patch(late, "a", "{spec: {size: 2}}")
                .at("/metadata/resourceVersion")
                .asString();
        until(() -> view.get(Outline.KIND, witness.watched())
                .orElseThrow()
                .target()
                .resourceVersion()
                .equals(version));
        patch(late, "a", "{metadata: {labels: {tier: 'front'}}}");
        until(() ->
                !witness.seen().getLast().orElseThrow().metadata().getLabels().isEmpty());
        assertThat(witness.seen())
                .as("passes, of which the change to the spec started none")
                .hasSize(2);

        assertThat(view.list(late)).hasSize(1);
        // The move to the whole cache announces each object once more.
        until(() -> witness.seen().size() == 3);
        assertThat(witness.seen().getLast().orElseThrow().metadata().getAnnotations())
                .isEmpty();
        eventually(() -> assertThat(watchesOf(late)).isOne());

        send("DELETE", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/latecomers.test.reeve.dev", null);
        until(() -> witness.seen().getLast().isEmpty());
        until(() -> view.census().kind(late.apiVersion(), late.name()).isEmpty());
        eventually(() -> assertThat(view.census().gaps(namespace)).isEmpty());
    }

    @Test
    void onlyTheServersWordOnAnObjectCountsAsItsAbsence() {
        start(viewer);
        View view = view();
        Census census = view.census();
        String uid = create(CONFIG_MAP, key("c"), "{}").at("/metadata/uid").asString();

        assertThat(census.confirm(CONFIG_MAP, key("c"), "another")).isEmpty();
        assertThat(census.confirm(CONFIG_MAP, key("misnamed"), uid)).isEmpty();
        assertThat(census.confirm(CONFIG_MAP, key("c"), uid)).isPresent();
        assertThatThrownBy(() -> census.confirm(kind("Unheard"), key("c"), uid))
                .hasMessageContaining("does not serve unheards.test.reeve.dev as v1");
        assertThatThrownBy(() -> census.confirm(CONFIG_MAP, key("a/b"), uid)).hasMessageContaining("can have the name");
        assertThatThrownBy(() -> view.confirm(Outline.KIND, key("c"))).hasMessageContaining("use Census.confirm");
        assertThat(view.confirmAll(CONFIG_MAP, namespace)).extracting(Key::of).containsExactly(key("c"));
    }

    @Test
    void whatMayNotBeListedOrLiesOutOfScopeIsAGapAndLeavesTheManagerReady() {
        grant("test.reeve.dev", "*", "get,list,watch");
        Manager manager = start(builder(plane.configWithoutRights(namespace), viewer));
        Census census = view().census();

        assertThat(census.gaps(namespace))
                .extracting(Census.Gap::subject)
                .contains("secrets")
                .doesNotContain("widgets.test.reeve.dev", "nodes");
        Census.Survey survey = census.survey(namespace);
        assertThat(survey.objects()).extracting(Key::of).containsExactly(key("viewer"));
        assertThat(survey.gaps()).extracting(Census.Gap::subject).contains("secrets", "events");
        assertThat(census.gaps("")).extracting(Census.Gap::subject).containsExactly("the whole cluster");
        assertThat(census.survey("default").gaps())
                .extracting(Census.Gap::subject)
                .containsExactly("namespace default");
        assertThat(manager.isReady()).isTrue();
    }

    private int watchesOf(Kind<?> kind) {
        return client.raw("/metrics")
                .lines()
                .filter(line -> line.startsWith("apiserver_longrunning_requests{")
                        && line.contains("resource=\"" + kind.plural() + "\""))
                .mapToInt(line -> Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }
}
