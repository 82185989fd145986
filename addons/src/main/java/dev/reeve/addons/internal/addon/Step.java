package dev.reeve.addons.internal.addon;

import dev.reeve.addons.internal.helm.Helm;
import dev.reeve.addons.internal.helm.Job;
import dev.reeve.addons.internal.live.Finding;
import dev.reeve.addons.internal.release.Rendered;
import dev.reeve.engine.Effect;
import dev.reeve.engine.Key;
import dev.reeve.engine.Target;
import java.util.List;

/** What a plan can have done to a release. Each can be cut short, and none prints a secret. */
sealed interface Step extends Effect {
    /** Installs or upgrades what is in {@code crds/}, which Helm itself never upgrades. */
    record ApplyCrds(List<Rendered> crds) implements Step {}

    /** Marks live objects, so that an upgrade or a rollback whose manifest lacks them does not delete them. */
    record Spare(Key release, List<Rendered> objects) implements Step {}

    /** Marks the objects that hold data in a stored manifest, so that an uninstall does not delete them. */
    record SpareStored(Target secret) implements Step {}

    record Deploy(Job job, Helm.Input input, boolean isInstall, String attempt) implements Step {}

    /** Records a revision as failed. */
    record GiveUp(Target secret, String description) implements Step {}

    /** Records a revision as superseded. Helm would take it for the running one once a later one is given up. */
    record Supersede(Target secret) implements Step {}

    record RollBack(Job job, int revision) implements Step {}

    record Uninstall(Job job, boolean runsHooks) implements Step {}

    record Repair(String addon, Finding.Drifted drift) implements Step {}
}
