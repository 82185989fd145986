/**
 * Keeps AWS resources as ACK manifests describe them. Read {@link dev.reeve.aws.AwsControllers} first.
 *
 * <p>This package is the module's whole public surface. Everything under {@code internal} may change in any release.
 */
@NullMarked
package dev.reeve.aws;

import org.jspecify.annotations.NullMarked;
