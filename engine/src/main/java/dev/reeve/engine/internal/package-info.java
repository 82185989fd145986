/**
 * The machinery behind {@link dev.reeve.engine.Manager}. Read {@link dev.reeve.engine.internal.Engine} first, then
 * {@code Loop} and {@code Pass}. Nothing here is promised to other modules.
 *
 * <p>It assumes that the resource versions of one kind are integers that grow, as those of every etcd-backed API are.
 * Locks are taken in one order: a store's, a loop's, a queue's.
 */
@NullMarked
package dev.reeve.engine.internal;

import org.jspecify.annotations.NullMarked;
