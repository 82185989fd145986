/**
 * The garbage collector, whose keys are the objects of all kinds. Read {@code DependantPlanner} first, and then
 * {@code OwnerPlanner}.
 *
 * <p>It promises that an object is deleted only once the API server itself has said of each owner that it is gone or
 * waits for its dependants, and only in the version that was judged. It assumes that a UID is never used twice.
 */
@NullMarked
package dev.reeve.builtin.internal.garbage;

import org.jspecify.annotations.NullMarked;
