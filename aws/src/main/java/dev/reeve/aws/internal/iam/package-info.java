/**
 * IAM's kinds. Read {@link dev.reeve.aws.internal.iam.Role} first, then {@link dev.reeve.aws.internal.iam.Holder},
 * which has what roles, users and groups share.
 *
 * <p>A document is sent as the user wrote it, and decoded once when it is read. It assumes that names ignore case, and
 * that the call that gets an entity gives all its tags.
 */
@NullMarked
package dev.reeve.aws.internal.iam;

import org.jspecify.annotations.NullMarked;
