/**
 * The kinds of S3.
 */
@NullMarked
package dev.reeve.aws.internal.s3;

import org.jspecify.annotations.NullMarked;
