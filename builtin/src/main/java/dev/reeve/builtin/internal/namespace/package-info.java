/**
 * Empties a Namespace that is being deleted, and then lets it go. Read {@code NamespacePlanner} first.
 *
 * <p>It promises that Pods go before anything that might protect them, and that a Namespace is finalized only after
 * the API server has listed every kind in it as empty. It assumes that admission keeps new objects out of a Namespace
 * that has been terminating for five seconds.
 */
@NullMarked
package dev.reeve.builtin.internal.namespace;

import org.jspecify.annotations.NullMarked;
