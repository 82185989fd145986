/**
 * S3's one kind. Read {@link dev.reeve.aws.internal.s3.Bucket} first: it lists the facets in the order in which they
 * are written. Most are a {@link dev.reeve.aws.internal.s3.Setting}, a document that S3 replaces whole.
 *
 * <p>No call here reads, writes or deletes an object. What S3 holds in a document and ACK's schema has no room for is
 * carried over when the document is replaced. Clients are assumed not to follow redirects to other regions.
 */
@NullMarked
package dev.reeve.aws.internal.s3;

import org.jspecify.annotations.NullMarked;
