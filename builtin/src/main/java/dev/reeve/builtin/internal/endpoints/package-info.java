/**
 * Publishes where a Service's traffic may go: Endpoints and EndpointSlices for a Service with a selector, and slices
 * that mirror the Endpoints of one without. Read {@link dev.reeve.builtin.internal.endpoints.SlicePlanner} first.
 *
 * <p>Every Node's proxy hears of each write, so what is stored is compared by meaning, never by order, and an endpoint
 * stays in its slice. The API server is assumed to have checked addresses and filled in each Service's IP families.
 */
@NullMarked
package dev.reeve.builtin.internal.endpoints;

import org.jspecify.annotations.NullMarked;
