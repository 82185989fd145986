/**
 * JSON trees, in which specs, requests and responses are all held. Read {@link dev.reeve.aws.internal.json.Json} first.
 *
 * <p>An absent value is a missing node, never null. Whoever changes a tree that came from elsewhere copies it first.
 */
@NullMarked
package dev.reeve.aws.internal.json;

import org.jspecify.annotations.NullMarked;
