package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.endpoints.Slices.Shape;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.discovery.v1.Endpoint;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointPort;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSliceBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spreads endpoints over slices. It prefers few writes to full slices, and never moves an endpoint to tidy up. */
final class PackingPlanner {
    /**
     * What each slice says of itself.
     *
     * @param annotations turns a slice's annotations into those that it should have
     */
    record Heading(
            Kind<?> ownerKind,
            HasMetadata owner,
            Map<String, String> labels,
            UnaryOperator<Map<String, String>> annotations) {}

    /** A slice as it will be. It has no stored one if it is new. */
    private record Draft(Optional<EndpointSlice> stored, Shape shape, List<Endpoint> endpoints) {}

    private final Heading heading;
    private final int capacity;

    PackingPlanner(Heading heading, int capacity) {
        this.heading = heading;
        this.capacity = capacity;
    }

    /**
     * Orders the writes so that an endpoint's new slice exists before an old one is deleted.
     *
     * @param wanted a shape without endpoints gets one empty slice
     */
    List<Action> actions(List<EndpointSlice> stored, Map<Shape, List<Endpoint>> wanted) {
        Map<Shape, List<EndpointSlice>> byShape =
                stored.stream().filter(this::isOwned).collect(Collectors.groupingBy(Shape::of));
        List<Draft> drafts = new ArrayList<>();
        wanted.forEach(
                (shape, endpoints) -> drafts.addAll(pack(shape, byShape.getOrDefault(shape, List.of()), endpoints)));

        Set<Key> inUse = drafts.stream()
                .flatMap(draft -> draft.stored().stream())
                .map(Key::of)
                .collect(Collectors.toSet());
        List<EndpointSlice> spare = new ArrayList<>(stored);
        spare.removeIf(slice -> inUse.contains(Key.of(slice)));

        List<Action> creates = new ArrayList<>();
        List<Action> updates = new ArrayList<>();
        for (Draft draft : drafts) {
            Optional<EndpointSlice> base = draft.stored().or(() -> takeSpare(spare, draft.shape()));
            if (base.isPresent() && needsWrite(draft)) {
                updates.add(update(base.get(), draft));
            } else if (base.isEmpty() && !Owners.isDeleting(heading.owner())) {
                creates.add(new Action.Create(Slices.KIND, fill(blank(), draft), "create an EndpointSlice"));
            }
        }
        return Stream.of(creates, updates, spare.stream().map(Slices::delete).toList())
                .flatMap(List::stream)
                .toList();
    }

    private List<Draft> pack(Shape shape, List<EndpointSlice> stored, List<Endpoint> wanted) {
        if (wanted.isEmpty()) {
            return List.of(new Draft(stored.stream().findFirst(), shape, List.of()));
        }
        Map<String, Endpoint> unplaced = new LinkedHashMap<>();
        wanted.forEach(endpoint -> unplaced.put(Slices.identity(endpoint), endpoint));
        List<Draft> drafts = new ArrayList<>();
        for (EndpointSlice slice : stored) {
            List<Endpoint> staying = new ArrayList<>();
            for (Endpoint endpoint : Slices.endpoints(slice)) {
                Optional.ofNullable(unplaced.remove(Slices.identity(endpoint))).ifPresent(staying::add);
            }
            if (!staying.isEmpty()) {
                drafts.add(new Draft(Optional.of(slice), shape, staying));
            }
        }
        drafts.sort(Comparator.comparingInt(this::room));

        // Room in a slice that is written anyway is free. Any other slice is touched only if it takes all the rest.
        Deque<Endpoint> rest = new ArrayDeque<>(unplaced.values());
        drafts.stream().filter(this::needsWrite).forEach(draft -> topUp(draft, rest));
        while (!rest.isEmpty()) {
            Optional<Draft> tightest =
                    drafts.stream().filter(draft -> room(draft) >= rest.size()).findFirst();
            if (tightest.isEmpty()) {
                drafts.add(new Draft(Optional.empty(), shape, new ArrayList<>()));
            }
            topUp(tightest.orElseGet(drafts::getLast), rest);
        }
        return drafts;
    }

    private void topUp(Draft draft, Deque<Endpoint> rest) {
        while (room(draft) > 0 && !rest.isEmpty()) {
            draft.endpoints().add(rest.remove());
        }
    }

    private int room(Draft draft) {
        return capacity - draft.endpoints().size();
    }

    /** One update is cheaper than a create and a delete, but a slice's address type cannot change. */
    private Optional<EndpointSlice> takeSpare(List<EndpointSlice> spare, Shape shape) {
        Optional<EndpointSlice> taken = spare.stream()
                .filter(slice -> isOwned(slice) && slice.getAddressType().equals(shape.addressType()))
                .findFirst();
        taken.ifPresent(spare::remove);
        return taken;
    }

    /** A slice of an earlier owner of the same name may be collected at any moment. */
    private boolean isOwned(EndpointSlice slice) {
        return slice.hasOwnerReferenceFor(heading.owner().getMetadata().getUid());
    }

    private boolean needsWrite(Draft draft) {
        return draft.stored()
                .filter(slice -> Slices.endpoints(slice).equals(draft.endpoints()))
                .map(EndpointSlice::getMetadata)
                .filter(metadata -> metadata.getLabels().equals(heading.labels()))
                .map(ObjectMeta::getAnnotations)
                .filter(stored -> TriggerTime.without(stored)
                        .equals(TriggerTime.without(heading.annotations().apply(stored))))
                .isEmpty();
    }

    private Action update(EndpointSlice slice, Draft draft) {
        return new Action.Patch(
                Target.of(Slices.KIND, slice),
                Trees.patch(slice, fill(slice, draft)),
                "update EndpointSlice " + slice.getMetadata().getName());
    }

    private EndpointSlice blank() {
        ObjectMeta owner = heading.owner().getMetadata();
        return new EndpointSliceBuilder()
                .withNewMetadata()
                .withNamespace(owner.getNamespace())
                .withGenerateName(owner.getName() + "-")
                .withOwnerReferences(Owners.controlledBy(heading.ownerKind(), heading.owner()))
                .endMetadata()
                .build();
    }

    private EndpointSlice fill(EndpointSlice base, Draft draft) {
        return base.edit()
                .editMetadata()
                .withLabels(heading.labels())
                .withAnnotations(heading.annotations().apply(base.getMetadata().getAnnotations()))
                .endMetadata()
                .withAddressType(draft.shape().addressType())
                .withPorts(draft.shape().ports().stream()
                        .sorted(Port.ORDER)
                        .map(port -> new EndpointPort(port.appProtocol(), port.name(), port.number(), port.protocol()))
                        .toList())
                .withEndpoints(draft.endpoints())
                .build();
    }
}
