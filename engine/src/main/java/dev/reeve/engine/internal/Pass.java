package dev.reeve.engine.internal;

import dev.reeve.engine.Action;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.event.Level;
import tools.jackson.databind.JsonNode;

/** One pass over one key: observe, plan, apply, review, and then the status and the Events. */
final class Pass<S> {
    private static final int LONGEST_CHAIN = 25;
    private static final int ROUTINE_CONFLICTS = 5;

    private static final String LATE_ACTION = "reeve.dev/late-action";

    /** What all passes of a controller share. */
    record Context<S>(
            Controller<S> controller,
            String name,
            Store<?> store,
            Events events,
            Gate gate,
            Pace pace,
            boolean isDryRun) {}

    /** How a pass ended. */
    sealed interface Ending {
        record Planned(Next next) implements Ending {}

        /** The plan was overtaken, by another writer or by the loss of the right to act. Nothing has failed. */
        record Overtaken() implements Ending {}
    }

    private final Context<S> context;
    private final Key key;
    private final PassLog log;
    private final Optional<? extends Version<?>> object;
    private final Memory memory;
    private final Reads reads;
    private final Writes writes;
    private final Selector selector;
    private final long term;
    private final Fence fence = new Fence(this::mayAct);
    private boolean hasObserved;
    private boolean wasLate;
    private boolean foundNothing;

    Pass(Context<S> context, Selector selector, Reads.Primary primary, Memory memory, Reads reads, Writes writes) {
        this.context = context;
        this.selector = selector;
        this.term = context.gate().term();
        this.key = primary.key();
        this.log = new PassLog(context.name(), key);
        this.object = primary.version();
        this.memory = memory;
        this.reads = reads;
        this.writes = writes;
    }

    /** Whether the reads are all that the key now depends on. */
    boolean hasObserved() {
        return hasObserved;
    }

    /** How the object stands once this pass has ended so. */
    Standing standing(Ending ending) {
        if (object.isEmpty() || foundNothing) {
            return Standing.UNCOUNTED;
        }
        if (object.flatMap(Pause::of).isPresent()) {
            return Standing.PAUSED;
        }
        Standing standing = ending instanceof Ending.Planned(Next next) ? Standing.after(next) : Standing.WAITING;
        // A dry run ends as done with its actions still to take.
        return standing == Standing.READY && !memory.intentions.actions().isEmpty() ? Standing.WAITING : standing;
    }

    Ending run() {
        try {
            if (!memory.unsaved.isEmpty()) {
                saveAll();
                return new Ending.Planned(new Next.Again());
            }
            if (!isInCharge()) {
                return new Ending.Overtaken();
            }
            memory.enter(term);
            Optional<Notice> pause = object.flatMap(Pause::of);
            if (pause.isPresent()) {
                return rest(pause.get());
            }
            if (context.gate().isStopping()) {
                // Ends a chain that the stop has cut, by writing the status that it held.
                return conclude(Plan.of(new Next.Again()));
            }
            memory.noticesGiven.removeIf(notice -> notice.reason().equals(Pause.REASON));
            Optional<S> snapshot = context.controller().observe(key, reads);
            hasObserved = true;
            foundNothing = snapshot.isEmpty();
            Duration respite = snapshot.map(this::respite).orElse(Duration.ZERO);
            if (respite.isPositive()) {
                return conclude(Plan.of(new Next.Wait(respite, "more changes are on their way")));
            }
            Plan plan = snapshot.isEmpty() ? Plan.done() : context.controller().plan(snapshot.get());
            if (context.isDryRun()) {
                return preview(plan);
            }
            if (isBehindForerunner(plan.actions())) {
                return overtaken(new Writes.Outdated("the cache was behind when this replica took the lead"));
            }
            return plan.actions().isEmpty()
                    ? conclude(plan)
                    : context.gate().acting(() -> carryOut(snapshot.orElseThrow(), plan));
        } catch (Exception | StackOverflowError e) {
            String message = Descriptions.fault(e);
            // The warning is one sentence; the trace is for the author of a controller that has a bug.
            log.at(Level.DEBUG).setCause(e).log("The pass failed here");
            Plan retry = Plan.of(new Next.Retry(message));
            boolean isEarly = e instanceof ApiException early && early.getCode() == ApiException.TOO_EARLY;
            return conclude(isEarly ? retry : retry.withNotice(Notice.warning("ReconcileFailed", message)));
        } finally {
            if (wasLate) {
                ownUp();
            }
        }
    }

    private Duration respite(S snapshot) {
        boolean isOwedAnAnswer = memory.isEdited || !memory.heldStatus.isEmpty();
        // Most keys have not written lately, and their controller need not be asked.
        if (isOwedAnAnswer || !context.pace().isAtWork(key)) {
            return Duration.ZERO;
        }
        return context.pace().pause(key, context.controller().patience(snapshot));
    }

    /**
     * An effect that ended after the object had passed to another manager may have undone that one's work. Nothing in
     * the cluster shows it, so the object is touched, and its new manager looks again now instead of at its resync.
     */
    private void ownUp() {
        try {
            object.ifPresent(version -> writes.annotate(
                    version.target(), Map.of(LATE_ACTION, Instant.now().toString())));
            log.at(Level.INFO).log(
                    "An action ended after this manager had lost the object, whose new one will check it");
        } catch (RuntimeException e) {
            log.at(Level.INFO).log("An action ended after this manager had lost the object: {}", Descriptions.fault(e));
        }
    }

    /**
     * A new leader's cache may lack its forerunner's last writes, above all after a freeze. An effect has no
     * precondition that would tell, so a key's first one in a term waits for a look at the stored object. A plan that
     * begins by patching that object needs none.
     */
    private boolean isBehindForerunner(List<Action> actions) {
        if (memory.hasCaughtUp
                || !context.gate().isElected()
                || object.isEmpty()
                || actions.stream().noneMatch(Action.External.class::isInstance)
                || (actions.getFirst() instanceof Action.Patch patch
                        && isPrimary(patch.target().uid()))) {
            return false;
        }
        memory.hasCaughtUp = writes.isCurrent(object.get().target());
        return !memory.hasCaughtUp;
    }

    private Ending rest(Notice pause) {
        hasObserved = true;
        memory.heldStatus.clear();
        memory.intentions = Intentions.NONE;
        memory.endChain();
        tell(List.of(pause));
        return new Ending.Planned(new Next.Stalled("paused"));
    }

    private Ending preview(Plan plan) {
        memory.intentions = memory.intentions.revise(plan, log);
        // Nothing was done, so another look would find the same.
        return new Ending.Planned(plan.next() instanceof Next.Again ? new Next.Done() : plan.next());
    }

    private Ending carryOut(S snapshot, Plan plan) {
        List<JsonNode> results = new ArrayList<>();
        Optional<RuntimeException> failure = Optional.empty();
        boolean wasHalted = false;
        List<Action> actions = plan.actions();
        while (results.size() < actions.size()) {
            if (!mayAct() || current().flatMap(Pause::of).isPresent()) {
                if (results.isEmpty()) {
                    return new Ending.Overtaken();
                }
                // The review still runs: it may have to record what the earlier actions made.
                wasHalted = true;
                failure = Optional.of(halt());
                break;
            }
            try {
                int done = results.size();
                SlowStart.send(actions.get(done), SlowStart.batchSize(actions, done), this::apply, results::add);
            } catch (Writes.Outdated e) {
                return overtaken(e);
            } catch (RuntimeException e) {
                wasHalted = fence.hasRefused();
                failure = Optional.of(wasHalted ? halt() : e);
                break;
            }
        }
        Plan sequel = context.controller().review(snapshot, new Outcome(plan, results, failure, Instant.now()));
        return follow(wasHalted ? new Plan(sequel.actions(), sequel.status(), List.of(), sequel.next()) : sequel);
    }

    /** Applies a review. Its saves record what has already happened, so they outlast a conflict and a lost Lease. */
    private Ending follow(Plan sequel) {
        boolean isOvertaken = false;
        List<Action> actions = sequel.actions();
        for (int i = 0; i < actions.size(); i++) {
            Action action = actions.get(i);
            if (action instanceof Action.Save save) {
                memory.unsaved.add(save);
                if (i + 1 == actions.size() || !(actions.get(i + 1) instanceof Action.Save)) {
                    saveAll();
                }
                continue;
            }
            isOvertaken |= !isInCharge();
            if (isOvertaken && action instanceof Action.External) {
                // A later save would record an effect that never was.
                break;
            }
            try {
                if (!isOvertaken) {
                    apply(action);
                }
            } catch (Writes.Outdated e) {
                overtaken(e);
                isOvertaken = true;
            } catch (RuntimeException e) {
                throw couldNot(action, e);
            }
        }
        return isOvertaken ? new Ending.Overtaken() : conclude(sequel);
    }

    private void saveAll() {
        for (Action.Save save = memory.unsaved.peek(); save != null; save = memory.unsaved.peek()) {
            try {
                apply(save);
            } catch (Writes.Outdated e) {
                // A finalizer is no guarantee: a delete that began before it was added goes ahead.
                log.at(Level.WARN).log(
                        "Could not {}: {}. Nothing will clean up what this names, so check it: {}",
                        save.why(),
                        e.getMessage(),
                        save.status());
            } catch (RuntimeException e) {
                if (!(e instanceof ApiException refusal) || refusal.isHopeless()) {
                    memory.unsaved.remove();
                }
                throw couldNot(save, e);
            }
            memory.unsaved.remove();
        }
    }

    private JsonNode apply(Action action) {
        JsonNode result = switch (action) {
            case Action.Create create -> writes.create(create);
            case Action.Patch patch -> {
                JsonNode stored = writes.patch(patch.target(), patch.patch());
                memory.hasCaughtUp |= isPrimary(patch.target().uid());
                yield stored;
            }
            case Action.Annotate annotate -> writes.annotate(annotate.target(), annotate.annotations());
            case Action.PatchPart patch -> writes.patch(patch.target(), "/" + patch.subresource(), patch.patch());
            case Action.Delete delete -> writes.delete(delete.target(), delete.manner());
            case Action.Save save -> {
                JsonNode stored = writes.save(save.target(), save.status());
                if (isPrimary(save.target().uid())) {
                    memory.heldStatus.supersede(save.status());
                }
                yield stored;
            }
            case Action.External external -> {
                try {
                    JsonNode answer = fence.around(() -> context.controller().perform(external.effect()));
                    memory.performed.add(external.effect());
                    yield answer;
                } finally {
                    wasLate |= !isInCharge();
                }
            }
        };
        log.about(action).log("Applied: {}", action.why());
        return result;
    }

    private Ending conclude(Plan plan) {
        plan.status().ifPresent(memory.heldStatus::add);
        List<Notice> notices = new ArrayList<>(plan.notices());
        Next next = plan.next();
        if (next instanceof Next.Again && ++memory.chainLength >= LONGEST_CHAIN) {
            String message = "The object has not settled after " + LONGEST_CHAIN + " passes in a row";
            next = new Next.Retry(message);
            notices.add(Notice.warning("NotSettling", message));
        }
        if (!(next instanceof Next.Again) || context.gate().isStopping()) {
            memory.endChain();
            memory.isEdited = false;
            if (!memory.heldStatus.isEmpty() && !isInCharge()) {
                // The renewal may only be late, and then no new term would run this key again.
                tell(notices);
                return new Ending.Overtaken();
            }
            try {
                memory.heldStatus.write(writes, current());
            } catch (Writes.Outdated e) {
                overtaken(e);
            } catch (RuntimeException e) {
                String message = "Could not write the status: " + Descriptions.fault(e);
                next = new Next.Retry(message);
                notices.add(Notice.warning("StatusFailed", message));
            }
        }
        tell(notices);
        switch (next) {
            case Next.Done _ -> memory.noticesGiven.retainAll(notices);
            case Next.Again _ -> {}
            case Next.Wait wait -> log.at(Level.DEBUG).log("Waiting: {}", wait.reason());
            case Next.Retry retry -> log.at(Level.WARN).log("Will retry: {}", retry.reason());
            case Next.Stalled stalled -> log.at(Level.INFO).log("Stalled: {}", stalled.reason());
        }
        return new Ending.Planned(next);
    }

    private void tell(List<Notice> notices) {
        for (Notice notice : notices) {
            if (memory.give(notice) && object.isPresent() && !context.isDryRun()) {
                context.events().record(context.name(), object.get().target(), notice);
            }
        }
    }

    /** The newest known version of the object that this pass is about. */
    private Optional<? extends Version<?>> current() {
        return context.store().get(key).filter(version -> isPrimary(version.uid()));
    }

    private boolean isPrimary(String uid) {
        return object.isPresent() && object.get().uid().equals(uid);
    }

    private boolean mayAct() {
        return isInCharge() && !context.gate().isStopping();
    }

    /** Whether the Lease is still the one that this pass began under, and the object still this shard's. */
    private boolean isInCharge() {
        boolean hasMoved = current()
                .map(version -> !selector.matches(version))
                .orElse(object.isPresent() && context.store().share().isFiltered());
        return term != Gate.NO_TERM && context.gate().term() == term && !hasMoved;
    }

    private static RuntimeException halt() {
        return new IllegalStateException("the manager stopped working on this object");
    }

    private Ending overtaken(Writes.Outdated cause) {
        // One conflict is routine. A run of them, as over a name that something else has taken, needs a person.
        log.at(memory.failures < ROUTINE_CONFLICTS ? Level.DEBUG : Level.INFO).log(
                "The plan is out of date: {}", cause.getMessage());
        return new Ending.Overtaken();
    }

    private static RuntimeException couldNot(Action action, RuntimeException cause) {
        return new IllegalStateException("Could not " + action.why() + ": " + Descriptions.fault(cause), cause);
    }
}
