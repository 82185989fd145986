/**
 * The kinds of Rds.
 */
@NullMarked
package dev.reeve.aws.internal.rds;

import org.jspecify.annotations.NullMarked;
