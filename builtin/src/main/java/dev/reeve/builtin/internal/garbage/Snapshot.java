package dev.reeve.builtin.internal.garbage;

import dev.reeve.engine.Census.Gap;
import dev.reeve.engine.Outline;
import io.fabric8.kubernetes.api.model.OwnerReference;
import java.util.List;

/** An object that may be garbage, or one whose deletion waits for the collector. */
sealed interface Snapshot {
    /** An object that has owners and is not being deleted. Its dependants are read only if an owner waits for it. */
    record Dependant(Outline object, List<Link> links, Dependants dependants) implements Snapshot {
        public Dependant {
            links = List.copyOf(links);
        }
    }

    /** An object that is being deleted, and that a {@link Policy}'s finalizer holds. */
    record Owner(Outline object, Dependants dependants) implements Snapshot {}

    /** The objects that name one as their owner. Where there are gaps, there may be more. */
    record Dependants(List<Outline> known, List<Gap> gaps) {
        static final Dependants NONE = new Dependants(List.of(), List.of());

        public Dependants {
            known = List.copyOf(known);
            gaps = List.copyOf(gaps);
        }
    }

    record Link(OwnerReference reference, Standing standing) {}

    /** What has become of an owner. */
    enum Standing {
        PRESENT,
        /** Present, but not in the cache, which may therefore never report that it went. */
        UNCACHED,
        /** Being deleted in the foreground. */
        WAITING,
        GONE,
        /** In another namespace, which counts as gone. */
        ELSEWHERE,
        /** Of a kind that the cluster does not serve. */
        UNKNOWN_KIND,
        /** Of a namespaced kind, while the dependant has no namespace to look for it in. */
        UNREACHABLE
    }
}
