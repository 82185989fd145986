/**
 * SQS's one kind. Read {@link dev.reeve.aws.internal.sqs.Queue}.
 *
 * <p>It assumes that a change of attributes shows in reads within a minute, as the API reference says.
 */
@NullMarked
package dev.reeve.aws.internal.sqs;

import org.jspecify.annotations.NullMarked;
