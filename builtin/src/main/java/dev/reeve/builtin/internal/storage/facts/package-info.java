/**
 * What the storage and quota controllers know of volumes and claims. Read
 * {@link dev.reeve.builtin.internal.storage.facts.Volumes} first.
 *
 * <p>Objects come from the shared cache and are never changed. The API server's defaults are assumed to be in them.
 */
@NullMarked
package dev.reeve.builtin.internal.storage.facts;

import org.jspecify.annotations.NullMarked;
