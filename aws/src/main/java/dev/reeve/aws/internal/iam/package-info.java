/**
 * The kinds of Iam.
 */
@NullMarked
package dev.reeve.aws.internal.iam;

import org.jspecify.annotations.NullMarked;
