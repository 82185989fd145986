/**
 * The DaemonSet controller. Read {@code DaemonSetPlanner} first.
 *
 * <p>Pods are tied to their Nodes by affinity and left to the scheduler. All that is kept outside the API server is how
 * long to wait before replacing a Pod that keeps failing, and losing that only shortens one wait.
 */
@NullMarked
package dev.reeve.builtin.internal.daemonset;

import org.jspecify.annotations.NullMarked;
