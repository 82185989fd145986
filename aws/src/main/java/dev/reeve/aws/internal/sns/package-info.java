/**
 * The kinds of Sns.
 */
@NullMarked
package dev.reeve.aws.internal.sns;

import org.jspecify.annotations.NullMarked;
