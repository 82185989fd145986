/**
 * Runs Jobs to their end, and deletes them when their time to live is over. Read
 * {@link dev.reeve.builtin.internal.job.JobPlanner} first, and {@link dev.reeve.builtin.internal.job.Ledger} for the
 * counting.
 *
 * <p>A plan may be cut off after any write: no Pod is then counted twice or not at all, and none is made in excess.
 * Nothing is remembered between passes. It is assumed that only one program writes a Job's status at a time.
 */
@NullMarked
package dev.reeve.builtin.internal.job;

import org.jspecify.annotations.NullMarked;
