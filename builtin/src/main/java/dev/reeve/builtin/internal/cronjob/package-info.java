/**
 * Starts the Jobs of CronJobs. Read {@link dev.reeve.builtin.internal.cronjob.CronJobPlanner} first.
 *
 * <p>A run is started at most once, since its Job is named after its minute. Schedules are assumed to be in the
 * dialect that the API server validates, and time zones to be in the JDK's database.
 */
@NullMarked
package dev.reeve.builtin.internal.cronjob;

import org.jspecify.annotations.NullMarked;
