package dev.reeve.engine.internal;

import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Wiring;
import dev.reeve.engine.internal.Pass.Ending;
import dev.reeve.engine.internal.Subscriber.Subscription;
import dev.reeve.engine.internal.WorkQueue.Priority;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Runs one controller: turns changes into queued keys, keys into passes, and their endings into delays. */
final class Loop<S> {
    /** @param source null for a change to the key's own object */
    private record Wake(@Nullable Subscription source, long tick, Revision revision, Priority priority) {}

    private record Reader(Loop<?> loop, Key key) implements Subscriber {
        @Override
        public void changed(Subscription subscription, long tick, Revision revision) {
            loop.wake(key, new Wake(subscription, tick, revision, Priority.HIGH));
        }
    }

    private final Pass.Context<S> context;
    private final Wiring wiring;
    private final Selector selector;
    private final Caches caches;
    private final LoopMeters meters;
    private final WorkQueue queue;
    private final Backoff backoff;
    private final Map<Key, Memory> memories = new ConcurrentHashMap<>();

    /**
     * The wakes of running keys. They are judged when the pass is over, since a watch can report a write before the
     * writer has its answer.
     */
    private final Map<Key, List<Wake>> deferred = new HashMap<>();

    private volatile boolean isActive;

    Loop(Pass.Context<S> context, Selector selector, Caches caches, Meters allMeters) {
        this.context = context;
        this.wiring = context.controller().wiring();
        this.selector = selector;
        this.caches = caches;
        meters = new LoopMeters(allMeters, wiring, context.isDryRun());
        queue = new WorkQueue(System::nanoTime, meters);
        meters.watch(queue, memories::size);
        backoff = new Backoff(wiring.resync(), new Random());
        context.store().listen(this::primaryChanged);
    }

    /** Starts or stops taking keys, as the Lease comes and goes. */
    void setActive(boolean active) {
        context.store().withAll(objects -> {
            isActive = active;
            // A standby's pass lets go of what a key holds. A leader's catches up on one whose object went meanwhile.
            Set<Key> keys = new LinkedHashSet<>(memories.keySet());
            objects.stream().filter(each -> active && givesWork(each)).forEach(each -> keys.add(each.key()));
            keys.forEach(key -> queue.add(key, Priority.LOW));
        });
    }

    void dispatch(Threads passes) throws InterruptedException {
        var workers = new Semaphore(wiring.workers());
        while (true) {
            // The worker comes first, so that the choice of key is as late as it can be.
            workers.acquire();
            Key key = queue.take();
            passes.start(wiring.name() + " " + key, () -> {
                work(key);
                workers.release();
            });
        }
    }

    /** Tries once more to record what reviews could not, when no pass is left to do it. */
    void saveLeftovers(Threads passes) {
        memories.forEach((key, memory) -> {
            if (!isRunning(key) && (!memory.unsaved.isEmpty() || !memory.heldStatus.isEmpty())) {
                passes.start(wiring.name() + " " + key, () -> work(key));
            }
        });
    }

    private synchronized boolean isRunning(Key key) {
        return deferred.containsKey(key);
    }

    private void primaryChanged(@Nullable Version<?> before, @Nullable Version<?> after, long tick, boolean isInitial) {
        if (isActive && (givesWork(before) || givesWork(after))) {
            boolean isStatusOnly = before != null && after != null && before.intent() == after.intent();
            Priority priority = isInitial || isStatusOnly ? Priority.LOW : Priority.HIGH;
            Key key = Objects.requireNonNull(after == null ? before : after).key();
            wake(key, new Wake(null, tick, Revision.of(before, after), priority));
        }
    }

    private synchronized void wake(Key key, Wake wake) {
        List<Wake> wakes = deferred.get(key);
        if (wakes == null) {
            queue.add(key, wake.priority());
        } else {
            wakes.add(wake);
        }
    }

    private boolean givesWork(@Nullable Version<?> version) {
        if (version == null || !selector.matches(version)) {
            return false;
        }
        try {
            return context.controller().concerns(version.object());
        } catch (RuntimeException e) {
            // This runs for a watch, which must go on. A pass has somebody to tell of a malformed object.
            return true;
        }
    }

    private void work(Key key) {
        synchronized (this) {
            deferred.put(key, new ArrayList<>());
            queue.absorb(key);
        }
        long started = System.nanoTime();
        Memory memory = memories.computeIfAbsent(key, _ -> new Memory());
        long tick = context.store().tick();
        var primary = new Reads.Primary(wiring.kind(), key, context.store().get(key));
        primary.version().ifPresent(memory::meet);
        var reads = new Reads(caches, new Reader(this, key), primary, memory.performed);
        var writes = new Writes(caches.api(), caches);

        boolean isOurs = isActive && primary.version().map(selector::matches).orElse(true);
        if (!isOurs && memory.unsaved.isEmpty()) {
            forget(key, memory);
            requeueIfWoken(key, tick, reads, writes, true);
            queue.done(key);
            return;
        }

        int previewed = memory.intentions.actions().size();
        var pass = new Pass<>(context, selector, primary, memory, reads, writes);
        Ending ending = pass.run();
        meters.passed(ending, Duration.ofNanos(System.nanoTime() - started));
        meters.previewed(memory.intentions.actions().size() - previewed);
        meters.stands(key, memory, pass.standing(ending));
        if (writes.madeAny()) {
            context.pace().wrote(key);
        }
        resubscribe(key, memory, reads, pass.hasObserved());

        Optional<? extends Version<?>> after = context.store().get(key);
        if (!requeueIfWoken(key, tick, reads, writes, pass.hasObserved())) {
            after.filter(version -> writes.made(version.revision())).ifPresent(memory::wrote);
        }
        schedule(key, memory, ending, after.filter(this::givesWork).isPresent());
    }

    private void schedule(Key key, Memory memory, Ending ending, boolean mayGiveWork) {
        Next next = ending instanceof Ending.Planned planned ? planned.next() : new Next.Retry("overtaken");
        switch (next) {
            case Next.Again _ -> queue.done(key, Duration.ZERO, Priority.HIGH);
            case Next.Retry _ -> {
                meters.retried();
                queue.done(key, backoff.afterFailures(++memory.failures), Priority.HIGH);
            }
            case Next.Wait wait -> {
                memory.failures = 0;
                queue.done(key, backoff.afterWait(wait.delay()), Priority.HIGH);
            }
            case Next.Done _, Next.Stalled _ -> {
                memory.failures = 0;
                if (mayGiveWork) {
                    queue.done(key, backoff.untilResync(), Priority.LOW);
                } else {
                    forget(key, memory);
                    queue.done(key);
                }
            }
        }
    }

    /** Queues the key for the changes during its pass that it neither saw nor made, and says whether there were any. */
    private synchronized boolean requeueIfWoken(
            Key key, long primaryTick, Reads reads, Writes writes, boolean areReadsComplete) {
        boolean isWoken = false;
        for (Wake wake : Objects.requireNonNull(deferred.remove(key))) {
            Subscription source = wake.source();
            boolean isNews = source == null
                    ? wake.tick() > primaryTick
                    : !areReadsComplete || reads.missed(source, wake.tick(), wake.revision());
            if (isNews && !writes.made(wake.revision())) {
                queue.add(key, wake.priority());
                isWoken = true;
            }
        }
        return isWoken;
    }

    private void resubscribe(Key key, Memory memory, Reads reads, boolean areReadsComplete) {
        if (areReadsComplete) {
            memory.subscriptions.removeAll(reads.subscriptions());
            unsubscribe(key, memory);
        }
        memory.subscriptions.addAll(reads.subscriptions());
        reads.subscriptions().forEach(each -> context.gate().hasRead(each.store()));
    }

    private void forget(Key key, Memory memory) {
        unsubscribe(key, memory);
        meters.previewed(-memory.intentions.actions().size());
        meters.stands(key, memory, Standing.UNCOUNTED);
        memories.remove(key);
    }

    private void unsubscribe(Key key, Memory memory) {
        memory.subscriptions.forEach(each -> each.store().unsubscribe(each.topic(), new Reader(this, key)));
        memory.subscriptions.clear();
    }
}
