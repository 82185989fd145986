/**
 * The kinds of Elbv2.
 */
@NullMarked
package dev.reeve.aws.internal.elbv2;

import org.jspecify.annotations.NullMarked;
