package dev.reeve.doctor.internal.rules;

import dev.reeve.doctor.internal.cluster.Address;
import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.operators.Controller;
import dev.reeve.doctor.internal.operators.Workload;
import dev.reeve.doctor.internal.rules.Finding.Weight;
import dev.reeve.engine.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Every rule, over one snapshot. Many objects can lead to one finding; {@link Finding#identity} tells. */
public final class Rules {
    private static final int LINES_QUOTED = 5;

    private record Duty(Address workload, Kind<?> kind, String namespace) {}

    private final Scene scene;
    private final StatusRules status;
    private final ControllerRules controllers;
    private final FinalizerRules finalizers;
    private final WebhookRules webhooks;
    private final Logs logs;
    private final Map<Duty, List<Finding>> denials = new HashMap<>();

    public Rules(Scene scene) {
        this.scene = scene;
        this.status = new StatusRules(scene);
        this.controllers = new ControllerRules(scene);
        this.finalizers = new FinalizerRules(scene, controllers);
        this.webhooks = new WebhookRules(scene);
        this.logs = new Logs(scene);
    }

    /** What is wrong with a whole object, or with its controller. */
    public List<Finding> about(Item item) {
        List<Finding> own = Stream.of(
                        status.about(item),
                        new PodRules(scene).about(item),
                        new ReferenceRules(scene).about(item),
                        new ClaimRules(scene).about(item),
                        new SelectorRules(scene).about(item),
                        new ChurnRules(scene).about(item),
                        new FightRules(scene).about(item),
                        webhooks.heldBy(item))
                .flatMap(findings -> findings)
                .toList();
        // An old complaint about an object that is now well has been dealt with.
        boolean isTroubled = item.isBeingDeleted() || own.stream().anyMatch(each -> each.weight() != Weight.NOTE);
        List<String> complaints = isTroubled ? Complaints.about(scene, item, log(item)) : List.of();
        List<Finding> found = new ArrayList<>(quoted(item, complaints).toList());
        found.addAll(own);
        found.addAll(ofController(item));
        found.addAll(finalizers.about(item, List.copyOf(found), complaints).toList());
        return found;
    }

    /** What the metadata alone shows. */
    public List<Finding> aboutOutline(Item item) {
        return Stream.concat(finalizers.about(item, List.of(), List.of()), new FightRules(scene).about(item))
                .toList();
    }

    /** What is wrong with a kind's controller, whether or not the kind has objects. */
    public List<Finding> about(Kind<?> kind) {
        Stream<Finding> denied =
                controllers.controllers(kind).stream().flatMap(controller -> deniedInLog(controller).stream());
        return Stream.concat(controllers.about(kind), denied).toList();
    }

    /** The broken webhooks that stand in the way of changing the object. */
    public List<Finding> guarding(Item item) {
        return webhooks.guarding(item).toList();
    }

    /** What an error of the API server gives away. */
    public List<Finding> aboutRefusal(String message) {
        return webhooks.quoted(List.of("Reading it failed: " + message)).toList();
    }

    /** @param ownGroups the API groups of the cluster's CRDs */
    public List<Finding> privileges(Set<String> ownGroups) {
        return new PrivilegeRules(scene).all(ownGroups).toList();
    }

    /** The objects that a deleted one waits for. */
    public List<Item> blockers(Item item) {
        return finalizers.blockers(item);
    }

    /** Its controller's last errors that name the object, oldest first, and the last of an earlier container too. */
    public List<Logs.Line> log(Item item) {
        List<Logs.Line> lines = controllers.inChargeOf(item).stream()
                .flatMap(controller -> logs.errors(controller.workload()).stream())
                .filter(line -> line.concerns(item.key()))
                .toList();
        return Stream.of(true, false)
                .flatMap(isPrevious ->
                        Logs.last(
                                LINES_QUOTED,
                                lines.stream()
                                        .filter(line -> line.isPrevious() == isPrevious)
                                        .toList())
                                .stream())
                .toList();
    }

    private Stream<Finding> quoted(Item item, List<String> complaints) {
        if (complaints.isEmpty()) {
            return Stream.empty();
        }
        Optional<Workload> workload = controllers.inChargeOf(item).map(Controller::workload);
        return Stream.of(
                        new PermissionRules(scene).quoted(complaints, item, workload),
                        new IamRules(scene).quoted(complaints, item, workload),
                        new FightRules(scene).quoted(complaints, item),
                        webhooks.quoted(complaints))
                .flatMap(findings -> findings);
    }

    private List<Finding> ofController(Item item) {
        List<Finding> found = new ArrayList<>(controllers.about(item).toList());
        // Rights that it would not use are not missing.
        if (found.stream()
                .map(Finding::code)
                .noneMatch(List.of(Code.CONTROLLER_NOT_WATCHING, Code.CONTROLLER_SCALED_TO_ZERO)::contains)) {
            controllers.inChargeOf(item).ifPresent(controller -> {
                found.addAll(needed(controller, item));
                found.addAll(deniedInLog(controller).stream()
                        .map(finding ->
                                finding.atMost(Weight.NOTE, Condition.isReady(item) && !status.isNeglected(item)))
                        .toList());
            });
        }
        return found;
    }

    private List<Finding> needed(Controller controller, Item item) {
        boolean isDoubtful = ControllerRules.isGuess(controller) || !status.takesStatus(item.kind());
        return denials.computeIfAbsent(
                new Duty(controller.workload().item().address(), item.kind(), item.namespace()),
                _ -> new PermissionRules(scene)
                        .needed(controller.workload(), item.kind(), item.namespace())
                        .map(finding -> finding.atMost(Weight.SUSPICION, isDoubtful))
                        .toList());
    }

    /** A cache that cannot fill, or a Lease that cannot be taken, stops a controller without naming any object. */
    private List<Finding> deniedInLog(Controller controller) {
        Workload workload = controller.workload();
        return denials.computeIfAbsent(
                new Duty(workload.item().address(), workload.item().kind(), ""), _ -> {
                    List<Logs.Line> errors = logs.errors(workload).reversed();
                    List<String> general = errors.stream()
                            .filter(line -> Stream.of("cannot list", "cannot watch", "leases")
                                    .anyMatch(line.text()::contains))
                            .map(Complaints::quote)
                            .toList();
                    // A program whose credentials are refused ends before it looks at any object.
                    List<String> fatal = errors.stream()
                            .filter(line -> line.isPrevious() && workload.ready() == 0)
                            .map(Complaints::quote)
                            .toList();
                    return Stream.concat(
                                    new PermissionRules(scene)
                                            .quoted(
                                                    Stream.concat(general.stream(), fatal.stream())
                                                            .toList(),
                                                    workload.item(),
                                                    Optional.of(workload)),
                                    new IamRules(scene).quoted(fatal, workload.item(), Optional.of(workload)))
                            .toList();
                });
    }
}
