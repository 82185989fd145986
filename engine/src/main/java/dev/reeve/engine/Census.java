package dev.reeve.engine;

import java.util.List;
import java.util.Optional;

/**
 * What a controller that works across all kinds needs beside the cache of {@link Outline#KIND}: which kinds there are,
 * and how far an answer can be trusted. An empty namespace means the whole cluster.
 */
public interface Census {
    /**
     * Why some objects may be missing from an answer.
     *
     * @param subject an API version, or a resource such as {@code deployments.apps}
     * @param isOfDiscovery whether not even the kinds are known
     */
    record Gap(String subject, boolean isOfDiscovery, String reason) {
        @Override
        public String toString() {
            return subject + ": " + reason;
        }
    }

    /** The objects that the API server listed, which are all of them if there is no gap. */
    record Survey(List<Outline> objects, List<Gap> gaps) {
        public Survey {
            objects = List.copyOf(objects);
            gaps = List.copyOf(gaps);
        }
    }

    /** The kind that an owner reference names. While there is none, a change of the cluster's kinds wakes the key. */
    Optional<Kind<?>> kind(String apiVersion, String name);

    /**
     * Asks the API server for the object with this UID. Empty only if the server has said that it does not exist; any
     * other answer, such as that the kind is not served, throws. It wakes nobody.
     */
    Optional<Outline> confirm(Kind<?> kind, Key key, String uid);

    /** What the cache lacks of a namespace. A change in that wakes the key. */
    List<Gap> gaps(String namespace);

    /** Discovers the kinds afresh and lists each that can be deleted, at one request or more for each. It wakes nobody. */
    Survey survey(String namespace);
}
