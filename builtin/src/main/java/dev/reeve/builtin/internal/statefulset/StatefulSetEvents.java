package dev.reeve.builtin.internal.statefulset;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.revisions.Progress;
import dev.reeve.engine.Action;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import java.util.Locale;
import java.util.Optional;

/** The Events that {@code kubectl describe statefulset} shows. */
final class StatefulSetEvents {
    /** @param success the last word of the message, which differs between Pods and claims */
    private record Deed(String verb, String object, String success) {}

    private StatefulSetEvents() {}

    static Plan review(StatefulSet set, Outcome outcome) {
        return Progress.review(
                outcome,
                (action, _) -> deed(set, action)
                        .map(deed -> Notice.normal(
                                "Successful" + deed.verb(), about(set, deed.verb(), deed.object()) + deed.success())),
                (action, cause) -> deed(set, action).map(deed -> failed(set, deed.verb(), deed.object(), cause)));
    }

    static Notice failed(StatefulSet set, String verb, String object, String cause) {
        return Notice.warning("Failed" + verb, about(set, verb, object) + "failed error: " + cause);
    }

    private static Optional<Deed> deed(StatefulSet set, Action action) {
        if (action instanceof Action.Delete delete && delete.target().kind().equals(Pods.KIND)) {
            return Optional.of(new Deed("Delete", "Pod " + delete.target().key().name(), "successful"));
        }
        if (action instanceof Action.Create create) {
            String name = create.object().getMetadata().getName();
            if (create.kind().equals(Pods.KIND)) {
                return Optional.of(new Deed("Create", "Pod " + name, "successful"));
            }
            if (create.kind().equals(Claims.KIND)) {
                String pod = set.getMetadata().getName() + name.substring(name.lastIndexOf('-'));
                return Optional.of(new Deed("Create", "Claim " + name + " Pod " + pod, "success"));
            }
        }
        return Optional.empty();
    }

    private static String about(StatefulSet set, String verb, String object) {
        return verb.toLowerCase(Locale.ROOT) + " " + object + " in StatefulSet "
                + set.getMetadata().getName() + " ";
    }
}
