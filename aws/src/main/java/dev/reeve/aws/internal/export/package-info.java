/**
 * Writes manifests for what exists in AWS. Read {@link dev.reeve.aws.internal.export.Exporter} first.
 *
 * <p>Applying them changes nothing but Reeve's tags, since each value is read as adoption would read it.
 */
@NullMarked
package dev.reeve.aws.internal.export;

import org.jspecify.annotations.NullMarked;
