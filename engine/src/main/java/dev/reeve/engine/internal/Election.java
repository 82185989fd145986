package dev.reeve.engine.internal;

import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Campaigns for one Lease, by client-go's rules: another's Lease has expired once it has stood unchanged for the
 * duration that it states. That is measured on this process's clock, so clocks need not agree.
 */
public final class Election {
    private static final Logger log = LoggerFactory.getLogger(Election.class);

    private static final Kind<GenericKubernetesResource> LEASE =
            Kind.generic("coordination.k8s.io", "v1", "Lease", "leases", true);
    private static final DateTimeFormatter MICROSECONDS =
            new DateTimeFormatterBuilder().appendInstant(6).toFormatter();

    /** Ends the identity of a manager that works on a share of the cluster, to which other shards need not yield. */
    private static final String SHARD = "_shard";

    /**
     * The pace of an election.
     *
     * @param duration for how long others keep away after a renewal
     * @param renewDeadline for how long the holder acts after a renewal
     * @param retryPeriod between two renewals or bids
     */
    public record Timing(Duration duration, Duration renewDeadline, Duration retryPeriod) {
        /** The defaults of client-go and controller-runtime. */
        public static final Timing USUAL =
                new Timing(Duration.ofSeconds(15), Duration.ofSeconds(10), Duration.ofSeconds(2));
    }

    /** Since when a Lease has looked as it does. */
    private static final class Sighting {
        private JsonNode spec = Json.object();
        private long since;

        boolean isAlive(JsonNode current) {
            if (!current.equals(spec)) {
                spec = current;
                since = System.nanoTime();
            }
            Duration stated =
                    Duration.ofSeconds(spec.path("leaseDurationSeconds").asLong(0));
            return !holder(spec).isEmpty() && System.nanoTime() - since < stated.toNanos();
        }
    }

    private final Api api;
    private final Key key;
    private final Optional<Key> yieldsTo;
    private final String identity;
    private final Timing timing;
    private final Sighting own = new Sighting();
    private final Sighting other = new Sighting();

    private volatile boolean isLeader;
    private volatile long renewed;
    private volatile @Nullable ApiException fault;
    private String awaited = "";

    Election(Api api, String namespace, LeaseName name, String identity, Timing timing) {
        // A request that hangs must leave time for another before the deadline.
        this.api = api.within(timing.renewDeadline().dividedBy(2));
        this.key = new Key(namespace, name.held());
        this.yieldsTo = name.yieldsTo().map(lease -> new Key(namespace, lease));
        this.identity = identity;
        this.timing = timing;
    }

    static String newIdentity(boolean isShard) {
        return Objects.requireNonNullElse(System.getenv("HOSTNAME"), "reeve") + "_" + UUID.randomUUID()
                + (isShard ? SHARD : "");
    }

    /** Whether the Lease was renewed so lately that nobody else can have it. */
    boolean isFresh() {
        return isLeader && System.nanoTime() - renewed < timing.renewDeadline().toNanos();
    }

    /** Why this replica could not lead even if the Lease were free. */
    Optional<String> problem() {
        return Optional.ofNullable(fault).map(e -> "cannot use the Lease " + key + ": " + e.getMessage());
    }

    void run(Consumer<Boolean> leading) throws InterruptedException {
        while (true) {
            boolean leads;
            try {
                leads = bid();
                fault = null;
            } catch (ApiException e) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                if (!e.isConflict()) {
                    if (fault == null) {
                        log.warn("Cannot use the Lease {}, and will keep trying: {}", key, e.getMessage());
                    }
                    fault = e;
                }
                leads = isFresh();
            }
            if (leads != isLeader) {
                isLeader = leads;
                awaited = "";
                log.info(leads ? "Leading with the Lease {}" : "Lost the Lease {}; its controllers stand by", key);
                leading.accept(leads);
            }
            Thread.sleep(timing.retryPeriod());
        }
    }

    /** Frees the Lease, so that a successor need not wait for it to expire. {@link #run} must have ended. */
    void release() {
        isLeader = false;
        try {
            api.get(LEASE, key)
                    .filter(lease -> holder(lease.path("spec")).equals(identity))
                    .ifPresent(lease -> {
                        lease.withObjectProperty("spec")
                                .put("holderIdentity", "")
                                .put("leaseDurationSeconds", 1);
                        api.update(LEASE, key, lease);
                        log.info("Released the Lease {}", key);
                    });
        } catch (ApiException e) {
            log.warn("Could not release the Lease {}, which will expire instead: {}", key, e.getMessage());
        }
    }

    private boolean bid() {
        long started = System.nanoTime();
        if (yieldsTo.isPresent()) {
            JsonNode spec =
                    api.get(LEASE, yieldsTo.get()).orElseGet(Json::object).path("spec");
            if (other.isAlive(spec) && !holder(spec).endsWith(SHARD)) {
                return standBy(yieldsTo.get(), spec);
            }
        }
        Optional<ObjectNode> stored = api.get(LEASE, key);
        ObjectNode lease = stored.orElseGet(this::newLease);
        ObjectNode spec = lease.withObjectProperty("spec");
        String now = MICROSECONDS.format(Instant.now());
        if (!holder(spec).equals(identity)) {
            // A Lease that was deleted under its holder counts as last seen: the holder may not have noticed yet.
            JsonNode seen = stored.isPresent() ? spec.deepCopy() : own.spec;
            if (own.isAlive(seen)) {
                return standBy(key, seen);
            }
            spec.put("holderIdentity", identity)
                    .put("acquireTime", now)
                    .put("leaseTransitions", spec.path("leaseTransitions").asInt(-1) + 1);
        }
        spec.put("renewTime", now).put("leaseDurationSeconds", timing.duration().toSeconds());
        var _ = stored.isPresent() ? api.update(LEASE, key, lease) : api.create(LEASE, key.namespace(), lease);
        renewed = started;
        return true;
    }

    private boolean standBy(Key lease, JsonNode spec) {
        if (!holder(spec).equals(awaited)) {
            awaited = holder(spec);
            log.info("Standing by while {} holds the Lease {}", awaited, lease);
        }
        return false;
    }

    private ObjectNode newLease() {
        ObjectNode lease = Json.object().put("apiVersion", LEASE.apiVersion()).put("kind", LEASE.name());
        lease.putObject("metadata").put("name", key.name());
        return lease;
    }

    private static String holder(JsonNode spec) {
        return spec.path("holderIdentity").asString("");
    }
}
