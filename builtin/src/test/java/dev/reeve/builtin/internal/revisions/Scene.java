package dev.reeve.builtin.internal.revisions;

import dev.reeve.builtin.internal.TableView;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.PodStatus;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The objects that a row of a planner's table starts from. */
public final class Scene implements TableView {
    public static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");

    private final List<HasMetadata> objects = new ArrayList<>();

    /** Gives it what the API server would. Its UID is its name, and later objects are younger. */
    public <T extends HasMetadata> T add(T object) {
        var metadata = object.getMetadata();
        metadata.setUid(metadata.getName());
        metadata.setResourceVersion("1");
        metadata.setCreationTimestamp(NOW.minusSeconds(1000 - objects.size()).toString());
        objects.add(object);
        return object;
    }

    /** From words: {@code pending}, {@code unready}, {@code failed}, {@code succeeded}, or {@code fresh} for 3 s ready. */
    public static PodStatus status(List<String> words) {
        String phase = List.of("Pending", "Failed", "Succeeded").stream()
                .filter(each -> words.stream().anyMatch(each::equalsIgnoreCase))
                .findFirst()
                .orElse("Running");
        return Yaml.model(
                "{phase: %s, conditions: [{type: Ready, status: '%s', lastTransitionTime: '%s'}]}"
                        .formatted(
                                phase,
                                phase.equals("Running") && !words.contains("unready") ? "True" : "False",
                                NOW.minusSeconds(words.contains("fresh") ? 3 : 500)),
                PodStatus.class);
    }

    public <S> Plan plan(Controller<S> controller, HasMetadata object) {
        return controller.plan(controller.observe(Key.of(object), this).orElseThrow());
    }

    /** The plan's Events and its wait, as a table spells them after the actions. */
    public static List<String> sequel(Plan plan) {
        List<String> words = new ArrayList<>();
        plan.notices().forEach(notice -> words.add(notice.reason()));
        if (plan.next() instanceof Next.Wait wait) {
            words.add("wait " + wait.delay().toSeconds());
        }
        if (plan.actions().isEmpty() == plan.next() instanceof Next.Again) {
            words.add("unexpected " + plan.next());
        }
        return words;
    }

    @Override
    public Instant now() {
        return NOW;
    }

    @Override
    public <T extends HasMetadata> Optional<T> get(Kind<T> kind, Key key) {
        return list(kind).stream().filter(each -> Key.of(each).equals(key)).findFirst();
    }

    @Override
    public <T extends HasMetadata> List<T> list(Kind<T> kind) {
        return objects.stream()
                .filter(kind.type()::isInstance)
                .map(kind.type()::cast)
                .toList();
    }
}
