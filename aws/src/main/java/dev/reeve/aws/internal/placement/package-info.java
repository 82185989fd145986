/**
 * Chooses the account, role, region and endpoint for an object. Read {@link dev.reeve.aws.internal.placement.Placer} first.
 *
 * <p>Whenever the choice is unclear it gives a problem, and never Reeve's own credentials.
 */
@NullMarked
package dev.reeve.aws.internal.placement;

import org.jspecify.annotations.NullMarked;
