/**
 * The life of an AWS resource, written once for every kind. Read {@link dev.reeve.aws.internal.lifecycle.LifecyclePlanner}
 * first, then {@link dev.reeve.aws.internal.lifecycle.Ownership}.
 *
 * <p>A crash after any write leaves no duplicate and no orphan, and a resource that is not an object's own is never
 * changed. This assumes that a kind's describe can find a resource whose create was never answered.
 */
@NullMarked
package dev.reeve.aws.internal.lifecycle;

import org.jspecify.annotations.NullMarked;
