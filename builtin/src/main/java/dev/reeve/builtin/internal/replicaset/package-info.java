/**
 * Keeps the number of Pods that a ReplicaSet or a ReplicationController asks for. Read {@code ReplicaPlanner} first.
 *
 * <p>Nothing is remembered between passes: the count is that of the cache, which is assumed to show the manager's own
 * writes at once. When a status names a generation, at most the larger of its count and the spec's are active, which the
 * Deployment controller relies on.
 */
@NullMarked
package dev.reeve.builtin.internal.replicaset;

import org.jspecify.annotations.NullMarked;
