package dev.reeve.engine.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Campaigns for one Lease, by client-go's rules: another's Lease has expired once it has stood unchanged for the
 * duration that it states. That is measured on this process's clock, so clocks need not agree.
 */
public final class Election {
    private static final Logger log = LoggerFactory.getLogger(Election.class);

    static final Kind<GenericKubernetesResource> LEASE =
            Kind.generic("coordination.k8s.io", "v1", "Lease", "leases", true);
    private static final DateTimeFormatter MICROSECONDS =
            new DateTimeFormatterBuilder().appendInstant(6).toFormatter();

    /** Ends the identity of a manager that works on a share of the cluster, to which other shards need not yield. */
    private static final String SHARD = "_shard";

    /** The annotation in which a leader tells its standbys for how long it acts, and which caches it reads. */
    private static final String NOTE = "reeve.dev/leader";

    private static final int RELEASE_ATTEMPTS = 3;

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

    /** Until when a Lease lasts, if it stays as it looks. */
    private static final class Sighting {
        private JsonNode spec = Json.object();
        private long ends = System.nanoTime();

        void see(JsonNode lease) {
            if (!lease.path("spec").equals(spec)) {
                spec = lease.path("spec").deepCopy();
                ends = System.nanoTime() + life(lease).toNanos();
            }
        }

        Duration left() {
            return Duration.ofNanos(ends - System.nanoTime());
        }
    }

    private final Api api;
    private final Key key;
    private final Optional<Key> yieldsTo;
    private final String identity;
    private final Timing timing;
    private final Interests interests;
    private final Threads threads;
    private final Sighting own = new Sighting();
    private final Sighting other = new Sighting();
    private final AtomicLong acquisitions = new AtomicLong();

    private volatile boolean isLeader;
    private volatile long renewed;
    private volatile @Nullable ApiException fault;
    private String awaited = "";
    private Optional<ObjectNode> written = Optional.empty();
    private @Nullable LeaseWatch watch;

    Election(
            Api api,
            String namespace,
            LeaseName name,
            String identity,
            Timing timing,
            Interests interests,
            Threads threads) {
        // A request that hangs must leave time for another before the deadline.
        this.api = api.within(timing.renewDeadline().dividedBy(2));
        this.key = new Key(namespace, name.held());
        this.yieldsTo = name.yieldsTo().map(lease -> new Key(namespace, lease));
        this.identity = identity;
        this.timing = timing;
        this.interests = interests;
        this.threads = threads;
    }

    static String newIdentity(boolean isShard) {
        return Objects.requireNonNullElse(System.getenv("HOSTNAME"), "reeve") + "_" + UUID.randomUUID()
                + (isShard ? SHARD : "");
    }

    /** Whether the Lease was renewed so lately that nobody else can have it. */
    boolean isFresh() {
        return isLeader && System.nanoTime() - renewed < timing.renewDeadline().toNanos();
    }

    /** A number that stays the same only for as long as nobody else has led, or none while the Lease is not fresh. */
    long term() {
        // In this order, since a bid counts a new term before it makes the Lease fresh.
        return isFresh() ? acquisitions.get() : Gate.NO_TERM;
    }

    /** Why this replica could not lead even if the Lease were free. */
    Optional<String> problem() {
        return Optional.ofNullable(fault).map(e -> "cannot use the Lease " + key + ": " + e.getMessage());
    }

    /** @param leading hears of each loss, and of each new term, even one that follows a loss that went unnoticed */
    void run(Consumer<Boolean> leading) throws InterruptedException {
        long announced = acquisitions.get();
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
            if (leads != isLeader || (leads && announced != acquisitions.get())) {
                isLeader = leads;
                announced = acquisitions.get();
                awaited = "";
                log.info(leads ? "Leading with the Lease {}" : "Lost the Lease {}; its controllers stand by", key);
                leading.accept(leads);
            }
            pause();
        }
    }

    private void pause() throws InterruptedException {
        LeaseWatch current = watch;
        if (current == null || fault != null) {
            Thread.sleep(timing.retryPeriod());
            return;
        }
        // An open watch brings each renewal, so the longer pause ends by itself only if the watch has gone silent.
        Duration longest = current.isOpen()
                ? timing.retryPeriod().multipliedBy(2)
                : timing.retryPeriod().dividedBy(4);
        Duration left = (current.lease().equals(key) ? own : other).left();
        current.awaitChange(
                left.isPositive()
                        ? Backoff.shorter(left, longest)
                        : timing.retryPeriod().dividedBy(4));
    }

    /** Frees the Lease, so that a successor need not wait for it to expire. {@link #run} must have ended. */
    void release(Duration limit) {
        isLeader = false;
        Api hurried = api.within(limit.dividedBy(2));
        for (int attempt = 1; ; attempt++) {
            try {
                hurried.get(LEASE, key)
                        .filter(lease -> holder(lease.path("spec")).equals(identity))
                        .ifPresent(lease -> {
                            lease.withObjectProperty("spec")
                                    .put("holderIdentity", "")
                                    .put("leaseDurationSeconds", 1);
                            hurried.update(LEASE, key, lease);
                            log.info("Released the Lease {}", key);
                        });
                return;
            } catch (ApiException e) {
                // A conflict is most likely with the last renewal, which the stop broke off.
                if (!e.isConflict() || attempt == RELEASE_ATTEMPTS) {
                    log.warn("Could not release the Lease {}, which will expire instead: {}", key, e.getMessage());
                    return;
                }
            }
        }
    }

    private boolean bid() {
        long started = System.nanoTime();
        if (yieldsTo.isPresent()) {
            JsonNode superior = api.get(LEASE, yieldsTo.get()).orElseGet(Json::object);
            other.see(superior);
            if (other.left().isPositive() && !holder(other.spec).endsWith(SHARD)) {
                return standBy(yieldsTo.get(), other, superior);
            }
        }
        // A renewal builds on the last one unread. The version in it tells if somebody else has written since.
        Optional<ObjectNode> last = written;
        written = Optional.empty();
        try {
            if (last.isPresent()) {
                return bid(last, started);
            }
        } catch (ApiException e) {
            if (!e.isConflict() && !e.isNotFound()) {
                throw e;
            }
        }
        return bid(api.get(LEASE, key), started);
    }

    private boolean bid(Optional<ObjectNode> stored, long started) {
        ObjectNode lease = stored.orElseGet(this::newLease);
        ObjectNode spec = lease.withObjectProperty("spec");
        String now = MICROSECONDS.format(Instant.now());
        if (!holder(spec).equals(identity)) {
            // A Lease that was deleted under its holder counts as last seen: the holder may not have noticed yet.
            stored.ifPresent(own::see);
            if (own.left().isPositive()) {
                return standBy(key, own, lease);
            }
            acquisitions.incrementAndGet();
            renewed = started - timing.renewDeadline().toNanos();
            spec.put("holderIdentity", identity)
                    .put("acquireTime", now)
                    .put("leaseTransitions", spec.path("leaseTransitions").asInt(-1) + 1);
        }
        spec.put("renewTime", now).put("leaseDurationSeconds", timing.duration().toSeconds());
        lease.withObject("/metadata/annotations").put(NOTE, note());
        written = Optional.of(
                stored.isPresent() ? api.update(LEASE, key, lease) : api.create(LEASE, key.namespace(), lease));
        renewed = started;
        endWatch();
        return true;
    }

    private boolean standBy(Key name, Sighting sighting, JsonNode lease) {
        if (!holder(sighting.spec).equals(awaited)) {
            awaited = holder(sighting.spec);
            log.info("Standing by while {} holds the Lease {}", awaited, name);
        }
        if (watch == null || !watch.lease().equals(name)) {
            endWatch();
            watch = new LeaseWatch(api, name, threads);
        }
        interests.follow(noteOf(lease).path("reads"));
        return false;
    }

    private void endWatch() {
        if (watch != null) {
            watch.close();
            watch = null;
        }
    }

    private String note() {
        ObjectNode note = Json.object()
                .put("holder", identity)
                .put("actsForMillis", timing.renewDeadline().toMillis());
        interests.writeTo(note.putArray("reads"));
        return note.toString();
    }

    /** Missing unless the present holder wrote it: other programs leave an earlier holder's where it is. */
    private static JsonNode noteOf(JsonNode lease) {
        try {
            JsonNode note = Json.parse(
                    lease.at("/metadata/annotations").path(NOTE).asString("{}").getBytes(UTF_8));
            return note.path("holder").asString("").equals(holder(lease.path("spec")))
                    ? note
                    : MissingNode.getInstance();
        } catch (JacksonException e) {
            return MissingNode.getInstance();
        }
    }

    /**
     * For how long to keep away from a Lease that has just changed. A holder that says when it stops acting is
     * succeeded a fifth of the idle time early, at 14 s of the usual 15, so that work resumes within the stated time.
     */
    static Duration life(JsonNode lease) {
        JsonNode spec = lease.path("spec");
        if (holder(spec).isEmpty()) {
            return Duration.ZERO;
        }
        Duration stated = Duration.ofSeconds(spec.path("leaseDurationSeconds").asLong(0));
        Duration idle = stated.minusMillis(
                Math.max(0, noteOf(lease).path("actsForMillis").asLong(stated.toMillis())));
        return idle.isPositive() ? stated.minus(idle.dividedBy(5)) : stated;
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
