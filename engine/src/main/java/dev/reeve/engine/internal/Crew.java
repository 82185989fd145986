package dev.reeve.engine.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The controllers of one Lease, which start and stop together. A slow crew keeps no other's Lease from being freed. */
final class Crew implements Gate {
    private static final Logger log = LoggerFactory.getLogger(Crew.class);

    // A stop waits once for the passes and three times briefly, which keeps it inside a Pod's usual 30 s.
    static final Duration DRAIN_LIMIT = Duration.ofSeconds(20);
    static final Duration BRIEFLY = Duration.ofSeconds(2);

    /** For how long passes that only read may keep a successor waiting. Most end in it, and write their status. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private final Optional<Election> election;
    private final Interests interests;
    private final List<Loop<?>> loops = new ArrayList<>();
    private final Set<Thread> acting = ConcurrentHashMap.newKeySet();
    private final Threads dispatchers;
    private final Threads passes;
    private final Threads leftovers;
    private final Threads campaign;
    private volatile boolean isStopping;
    private volatile boolean hasStopped;

    Crew(Optional<Election> election, Interests interests, Consumer<Throwable> fatal) {
        this.election = election;
        this.interests = interests;
        dispatchers = new Threads(fatal);
        passes = new Threads(fatal);
        leftovers = new Threads(fatal);
        campaign = new Threads(fatal);
    }

    void start(List<Loop<?>> all) {
        loops.addAll(all);
        loops.forEach(loop -> dispatchers.start("dispatch", () -> loop.dispatch(passes)));
        election.ifPresentOrElse(
                each -> campaign.start("campaign", () -> each.run(this::setActive)), () -> setActive(true));
    }

    private void setActive(boolean leads) {
        loops.forEach(loop -> loop.setActive(leads));
    }

    Optional<String> problem() {
        return election.flatMap(Election::problem);
    }

    @Override
    public long term() {
        return hasStopped ? NO_TERM : election.map(Election::term).orElse(1L);
    }

    @Override
    public boolean isElected() {
        return election.isPresent();
    }

    @Override
    public boolean isStopping() {
        return isStopping;
    }

    @Override
    public <T> T acting(Supplier<T> actions) {
        acting.add(Thread.currentThread());
        try {
            return actions.get();
        } finally {
            acting.remove(Thread.currentThread());
        }
    }

    @Override
    public void hasRead(Store<?> store) {
        interests.note(store);
    }

    /** From now on no action starts. */
    void halt() {
        isStopping = true;
    }

    /** @param closer the thread that closes the manager, which is not waited for even if it is one of the passes */
    void stop(Thread closer) {
        long deadline = System.nanoTime() + DRAIN_LIMIT.toNanos();
        Supplier<Duration> left = () -> Duration.ofNanos(deadline - System.nanoTime());
        dispatchers.stop();
        passes.await(election.isPresent() ? GRACE : DRAIN_LIMIT, thread -> !thread.equals(closer));
        boolean isQuiet = passes.await(left.get(), thread -> !thread.equals(closer) && acting.contains(thread));
        loops.forEach(loop -> loop.saveLeftovers(leftovers));
        leftovers.await(BRIEFLY);
        leftovers.stop();
        campaign.stop();
        hasStopped = true;
        // An action that may still be running is protected by the Lease until that expires.
        if (isQuiet) {
            election.ifPresent(each -> each.release(BRIEFLY));
        }
        if (!passes.await(left.get(), thread -> !thread.equals(closer))) {
            log.warn("Stopping with passes still running after {} s", DRAIN_LIMIT.toSeconds());
        }
        passes.stop(thread -> !thread.equals(closer));
    }
}
