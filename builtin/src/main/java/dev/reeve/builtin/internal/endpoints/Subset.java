package dev.reeve.builtin.internal.endpoints;

import io.fabric8.kubernetes.api.model.EndpointAddress;
import io.fabric8.kubernetes.api.model.EndpointPort;
import io.fabric8.kubernetes.api.model.EndpointSubset;
import io.fabric8.kubernetes.api.model.Endpoints;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Addresses that serve the same ports, as an Endpoints object groups them. */
record Subset(Set<Port> ports, List<Member> members) {
    record Member(EndpointAddress address, boolean isReady) {
        /** Pods on a host's network share an address. */
        String identity() {
            return address.getIp() + " "
                    + (address.getTargetRef() == null
                            ? ""
                            : address.getTargetRef().getUid());
        }
    }

    Subset {
        ports = Set.copyOf(ports);
        members = List.copyOf(members);
    }

    static List<Subset> of(Endpoints endpoints) {
        return regroup(endpoints.getSubsets().stream()
                .map(subset -> new Subset(
                        subset.getPorts().stream()
                                .map(port -> Port.of(
                                        port.getName(), port.getPort(), port.getProtocol(), port.getAppProtocol()))
                                .collect(Collectors.toSet()),
                        Stream.concat(
                                        subset.getAddresses().stream().map(address -> new Member(address, true)),
                                        subset.getNotReadyAddresses().stream()
                                                .map(address -> new Member(address, false)))
                                .toList()))
                .toList());
    }

    /**
     * The one form that all lists of the same meaning have: ports share a subset if they have the same members, and
     * ready members come first. An address that is listed both ways is not ready.
     */
    static List<Subset> regroup(List<Subset> subsets) {
        Map<Optional<Port>, Map<String, Member>> byPort =
                new TreeMap<>(Comparator.comparing(port -> port.orElse(null), Comparator.nullsFirst(Port.ORDER)));
        for (Subset subset : subsets) {
            List<Optional<Port>> ports = subset.ports.isEmpty()
                    ? List.of(Optional.empty())
                    : subset.ports.stream().map(Optional::of).toList();
            for (Optional<Port> port : ports) {
                for (Member member : subset.members) {
                    byPort.computeIfAbsent(port, _ -> new TreeMap<>())
                            .merge(member.identity(), member, (first, second) -> first.isReady() ? second : first);
                }
            }
        }
        Map<List<Member>, Set<Port>> byMembers = new LinkedHashMap<>();
        byPort.forEach((port, members) -> {
            List<Member> readyFirst = members.values().stream()
                    .sorted(Comparator.comparing(member -> !member.isReady()))
                    .toList();
            byMembers
                    .computeIfAbsent(readyFirst, _ -> new HashSet<>())
                    .addAll(port.stream().toList());
        });
        return byMembers.entrySet().stream()
                .map(group -> new Subset(group.getValue(), group.getKey()))
                .toList();
    }

    List<EndpointAddress> addresses(boolean areReady) {
        return members.stream()
                .filter(member -> member.isReady() == areReady)
                .map(Member::address)
                .toList();
    }

    /** Relies on the order that {@link #regroup} gives, so that ready members are the last to go. */
    Subset limitedTo(int size) {
        return new Subset(ports, members.subList(0, Math.min(size, members.size())));
    }

    EndpointSubset model() {
        return new EndpointSubset(
                addresses(true),
                addresses(false),
                ports.stream()
                        .sorted(Port.ORDER)
                        .map(port -> new EndpointPort(port.appProtocol(), port.name(), port.number(), port.protocol()))
                        .toList());
    }
}
