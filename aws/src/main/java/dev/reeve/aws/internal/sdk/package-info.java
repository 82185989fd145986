/**
 * The only door to AWS: calls as JSON values, carried out through the SDK's own description of its shapes. Read
 * {@link dev.reeve.aws.internal.sdk.Call} first.
 *
 * <p>JSON here is spelled as ACK's CRDs spell it, so a spec can go into a request, and a response into a status, as it is.
 */
@NullMarked
package dev.reeve.aws.internal.sdk;

import org.jspecify.annotations.NullMarked;
