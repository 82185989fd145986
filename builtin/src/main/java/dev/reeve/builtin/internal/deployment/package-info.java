/**
 * Rolls Deployments out by making and resizing ReplicaSets. Read {@code DeploymentPlanner} first.
 *
 * <p>A ReplicaSet is recognised by its template, never by its name, so it does not matter which manager made it. Any
 * prefix of a plan is safe, and the next pass completes it. A ReplicaSet's status is trusted only once it has caught up
 * with the spec.
 */
@NullMarked
package dev.reeve.builtin.internal.deployment;

import org.jspecify.annotations.NullMarked;
