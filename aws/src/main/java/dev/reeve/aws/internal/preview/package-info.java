/**
 * Previews of AWS objects. Read {@link dev.reeve.aws.internal.preview.Rehearsal} first.
 *
 * <p>It compares nothing itself: it stages manifests, runs the manager's own observe and plan, and words the result. It
 * never sends a call that could write.
 */
@NullMarked
package dev.reeve.aws.internal.preview;

import org.jspecify.annotations.NullMarked;
