package dev.reeve.builtin.internal.quota;

import dev.reeve.builtin.internal.common.Amount;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.ResourceQuotaStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Brings a quota's status in line with its limits and its accounts. What was not counted stays as it is. */
final class QuotaPlanner {
    static final Kind<ResourceQuota> KIND = Kind.of(ResourceQuota.class);

    /** @param accounts one for each limit that could be counted */
    record Snapshot(
            ResourceQuota quota,
            Map<String, Account> accounts,
            List<String> problems,
            Optional<Instant> writeOff,
            Instant now) {
        Snapshot {
            accounts = Map.copyOf(accounts);
        }
    }

    private QuotaPlanner() {}

    static ResourceQuotaStatus status(ResourceQuota quota) {
        return Objects.requireNonNullElseGet(quota.getStatus(), ResourceQuotaStatus::new);
    }

    static Plan plan(Snapshot snapshot) {
        ResourceQuota quota = snapshot.quota();
        Tally hard = Tally.of(quota.getSpec().getHard());
        Tally stored = Tally.of(status(quota).getUsed());
        Map<String, Amount> used =
                new HashMap<>(stored.only(hard.amounts()::containsKey).amounts());
        snapshot.accounts().forEach((name, account) -> used.put(name, account.used()));

        ObjectNode status = Trees.object();
        revise(status, "hard", Tally.of(status(quota).getHard()), hard);
        revise(status, "used", stored, new Tally(used));
        List<Action> actions = status.isEmpty()
                ? List.of()
                : List.of(Writes.status(Target.of(KIND, quota), status, "record the usage"));
        if (snapshot.problems().isEmpty()) {
            return Plan.of(next(snapshot), actions);
        }
        String message = "Could not count " + String.join("; ", snapshot.problems());
        return Plan.of(new Next.Retry(message), actions).withNotice(Notice.warning("UsageUnknown", message));
    }

    private static Next next(Snapshot snapshot) {
        // Seen only together with a later deletion, a rise that this plan makes would pass for an admission.
        if (snapshot.accounts().values().stream().anyMatch(each -> each.used().exceeds(each.stored()))) {
            return new Next.Again();
        }
        return Stream.concat(
                        snapshot.writeOff().stream(),
                        snapshot.accounts().values().stream().flatMap(account -> account.expiry().stream()))
                .min(Instant::compareTo)
                .<Next>map(due -> new Next.Wait(
                        Duration.between(snapshot.now(), due), "for objects that are about to arrive or to go"))
                .orElseGet(Next.Done::new);
    }

    /** Amounts are compared by value, so that another notation of the same amount causes no write. */
    private static void revise(ObjectNode status, String field, Tally from, Tally to) {
        for (String name : new TreeSet<>(from.with(to).amounts().keySet())) {
            if (!to.amounts().containsKey(name)) {
                status.withObjectProperty(field).putNull(name);
            } else if (!from.amounts().containsKey(name)
                    || from.get(name).value().compareTo(to.get(name).value()) != 0) {
                status.withObjectProperty(field).put(name, to.get(name).toString());
            }
        }
    }
}
