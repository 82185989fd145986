/**
 * The ten kinds of RDS. Read {@link dev.reeve.aws.internal.rds.DbInstance} first, then {@link
 * dev.reeve.aws.internal.rds.Database} for what it shares with a cluster.
 *
 * <p>No call made here renames, starts, stops or reboots a database, and none deletes data without a final snapshot
 * unless the object says so. RDS is assumed to show an accepted change at once, either as made or among the pending
 * values.
 */
@NullMarked
package dev.reeve.aws.internal.rds;

import org.jspecify.annotations.NullMarked;
