package dev.reeve.engine.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.engine.Scope;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/**
 * Which Lease a manager holds for a group of controllers.
 *
 * @param yieldsTo a Lease that the manager does not take, but whose holder may be working on the same objects
 */
record LeaseName(String held, Optional<String> yieldsTo) {
    static LeaseName of(String lease, String namespace, Scope scope, Optional<String> shard) {
        if (shard.isPresent()) {
            return new LeaseName(lease + "-" + shard.get(), Optional.empty());
        }
        String selector = new Selector(scope.labelSelector()).toString();
        // A program that is confined to its own namespace holds the plain Lease there.
        if (selector.isEmpty()
                && (scope.namespaces().isEmpty() || scope.namespaces().equals(Set.of(namespace)))) {
            return new LeaseName(lease, Optional.empty());
        }
        String share = String.join(",", new TreeSet<>(scope.namespaces())) + ";" + selector;
        String hash = UUID.nameUUIDFromBytes(share.getBytes(UTF_8)).toString().substring(0, 8);
        return new LeaseName(lease + "-" + hash, selector.isEmpty() ? Optional.of(lease) : Optional.empty());
    }
}
