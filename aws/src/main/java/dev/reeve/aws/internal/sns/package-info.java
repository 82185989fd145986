/**
 * SNS's kinds. Read {@link dev.reeve.aws.internal.sns.Topic} first.
 *
 * <p>Only topics have tags; for the other kinds, the saved intent to create is the proof of ownership. It assumes that
 * Subscribe can be repeated, and then gives the ARN of the subscription that is there.
 */
@NullMarked
package dev.reeve.aws.internal.sns;

import org.jspecify.annotations.NullMarked;
