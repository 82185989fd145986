package dev.reeve.addons.internal.addon;

import dev.reeve.addons.internal.api.Addon;
import dev.reeve.addons.internal.api.AddonApi;
import dev.reeve.addons.internal.api.Answer;
import dev.reeve.addons.internal.api.Meta;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.chart.Offer;
import dev.reeve.addons.internal.helm.Job;
import dev.reeve.addons.internal.live.Inspection;
import dev.reeve.addons.internal.release.Revision;
import dev.reeve.addons.internal.values.Configuration;
import dev.reeve.addons.internal.values.Mask;
import dev.reeve.engine.Key;
import dev.reeve.internal.text.Sha256;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/**
 * All that a plan for one Addon depends on.
 *
 * @param release empty while nothing says in which namespace it belongs
 * @param isHelmRunning whether a helm process that an earlier manager started is still there
 * @param inspection of the latest revision, if that is deployed and the Addon's own
 * @param candidate only if the planner {@link ReleasePlanner#needsCandidate needs one}
 */
record Situation(
        Instant now,
        Addon addon,
        Answer<Offer> offer,
        Relations relations,
        Optional<Key> release,
        boolean hasNamespace,
        History history,
        boolean isHelmRunning,
        Answer<Wish> wish,
        Inspection inspection,
        Optional<Answer<Candidate>> candidate) {

    Situation with(Answer<Candidate> rendered) {
        return new Situation(
                now,
                addon,
                offer,
                relations,
                release,
                hasNamespace,
                history,
                isHelmRunning,
                wish,
                inspection,
                Optional.of(rendered));
    }

    boolean isOwned() {
        return !history.isEmpty() && history.owner().equals(addon.name());
    }

    boolean isInstall() {
        return history.running().isEmpty();
    }

    Job job() {
        return new Job(
                addon.meta(),
                release.orElseThrow(),
                addon.spec().timeout(),
                !history.numbers().isEmpty(),
                history.latest().map(Revision::isServerSide).orElse(true));
    }

    /** The revision that last worked, as of this pass; 0 if none has. */
    int readyRevision() {
        return history.latest()
                .filter(latest ->
                        isOwned() && latest.isDeployed() && inspection.unready().isEmpty())
                .map(Revision::number)
                .orElse(addon.status().readyRevision());
    }

    /** Changes whenever somebody edits the spec or asks for another try. It says nothing about the values. */
    String attempt() {
        Meta meta = addon.meta();
        return Sha256.hex(meta.uid() + "/" + meta.generation() + "/" + meta.annotation(AddonApi.RECONCILE))
                .substring(0, 16);
    }

    /**
     * Hides what comes from Secrets now. Where an earlier revision's values came from is not recorded, so those are
     * hidden too, unless they are known to be plain.
     */
    Mask mask(ObjectNode knownPlain) {
        Optional<Configuration> configuration = wish.value().map(Wish::configuration);
        List<ObjectNode> plain = List.of(
                configuration.map(Configuration::plain).orElse(addon.spec().config()), knownPlain);
        Mask mask = configuration.map(Configuration::mask).orElse(Mask.NONE);
        for (Revision revision : history.recent()) {
            mask = mask.andAllBut(revision.values(), plain);
        }
        return mask;
    }

    /** For whatever Helm or the API server has said. */
    String hide(String text) {
        return mask(Trees.object()).hide(text);
    }
}
