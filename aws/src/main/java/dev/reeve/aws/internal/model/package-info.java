/**
 * The words in which an AWS kind is declared. Read {@link dev.reeve.aws.internal.model.AwsKind} first.
 *
 * <p>A declaration says only what is particular to its kind. Its functions that take a
 * {@link dev.reeve.aws.internal.sdk.Reader} run while observing; all others run while planning, and must be pure.
 */
@NullMarked
package dev.reeve.aws.internal.model;

import org.jspecify.annotations.NullMarked;
