package dev.reeve.addons.internal.addon;

import dev.reeve.addons.internal.api.AddonApi;
import dev.reeve.addons.internal.api.Refusal;
import dev.reeve.addons.internal.cluster.ApiServer;
import dev.reeve.addons.internal.release.ReleaseSecret;
import dev.reeve.addons.internal.release.Revision;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Target;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.Secret;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Reads one release's history from the API server, since a stale one would have helm run twice. It lists only the
 * metadata, and downloads a revision once for each version of its Secret.
 */
final class HistoryReader {
    private static final Kind<Secret> SECRETS = Kind.of(Secret.class);

    /** As many as Helm keeps by default. Past these, revisions that failed are of no interest. */
    private static final int MOST_READ = 10;

    private final ApiServer api;
    private List<Revision> known = List.of();

    HistoryReader(ApiServer api) {
        this.api = api;
    }

    /** @throws Refusal if a Secret is broken */
    synchronized History read(View view, Key release) {
        List<ReleaseSecret> secrets = list(release);
        // These reads are for their subscriptions: whatever anybody does with helm changes the one or makes the other.
        int last = secrets.isEmpty() ? 0 : secrets.getFirst().number();
        view.fetch(SECRETS, ReleaseSecret.key(release, last));
        view.fetch(SECRETS, ReleaseSecret.key(release, last + 1));

        List<Revision> recent = new ArrayList<>();
        for (ReleaseSecret secret : secrets) {
            if (recent.size() >= MOST_READ && secret.label("status").equals("failed")) {
                continue;
            }
            Optional<Revision> revision =
                    revision(release, secret).filter(each -> !each.status().equals("uninstalled"));
            revision.ifPresent(recent::add);
            if (revision.isEmpty()
                    || (revision.get().hasRun() && !revision.get().isRollback())) {
                break;
            }
        }
        known = List.copyOf(recent);
        return new History(
                known,
                secrets.stream().map(ReleaseSecret::number).collect(Collectors.toUnmodifiableSet()),
                alsoDeployed(secrets),
                secrets.stream()
                        .map(secret -> secret.label(AddonApi.OWNER_LABEL))
                        .filter(owner -> !owner.isEmpty())
                        .findFirst()
                        .orElse(""));
    }

    private static List<Target> alsoDeployed(List<ReleaseSecret> secrets) {
        List<ReleaseSecret> deployed = secrets.stream()
                .filter(secret -> secret.label("status").equals("deployed"))
                .toList();
        return deployed.isEmpty()
                        || deployed.getFirst().number() != secrets.getFirst().number()
                ? List.of()
                : deployed.stream().skip(1).map(ReleaseSecret::target).toList();
    }

    private List<ReleaseSecret> list(Key release) {
        return api.outlines(SECRETS, release.namespace(), ReleaseSecret.selector(release)).stream()
                .map(ReleaseSecret::new)
                .sorted(Comparator.comparingInt(ReleaseSecret::number).reversed())
                .toList();
    }

    private Optional<Revision> revision(Key release, ReleaseSecret outline) {
        return known.stream()
                .filter(revision -> revision.secret().resourceVersion().equals(outline.resourceVersion()))
                .findFirst()
                .or(() -> api.get(ApiServer.path(SECRETS, ReleaseSecret.key(release, outline.number())))
                        .map(secret -> new ReleaseSecret(secret).revision()));
    }
}
