/**
 * Copies one value of an AWS object into a ConfigMap or a Secret. Read
 * {@link dev.reeve.aws.internal.fieldexport.FieldExportPlanner} first.
 *
 * <p>Only the one key is ever written, and the target is neither created nor deleted.
 */
@NullMarked
package dev.reeve.aws.internal.fieldexport;

import org.jspecify.annotations.NullMarked;
