/**
 * The list of kinds, in {@link dev.reeve.aws.internal.Kinds}. Nothing here or below is public API.
 *
 * <p>Each service's package declares its kinds and knows no other service.
 */
@NullMarked
package dev.reeve.aws.internal;

import org.jspecify.annotations.NullMarked;
