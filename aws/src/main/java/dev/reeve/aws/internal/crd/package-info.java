/**
 * Writes CustomResourceDefinitions from the declarations. Read {@link dev.reeve.aws.internal.crd.Definitions} first.
 *
 * <p>Each accepts and keeps every field that ACK's does, and requires no more.
 */
@NullMarked
package dev.reeve.aws.internal.crd;

import org.jspecify.annotations.NullMarked;
