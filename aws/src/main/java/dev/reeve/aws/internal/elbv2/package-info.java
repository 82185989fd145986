/**
 * Load balancers, target groups, listeners and rules. Read {@code LoadBalancer} first; {@code Elb} has what all four
 * kinds share, and each other class is one part of a spec that is compared by meaning.
 *
 * <p>Every create carries its tags, so the owner tag finds a listener or a rule whose ARN was never saved. It is assumed
 * that a rule's ARN holds the path of its listener's, as the documented formats have it.
 */
@NullMarked
package dev.reeve.aws.internal.elbv2;

import org.jspecify.annotations.NullMarked;
