/**
 * What several built-in controllers need: flags, selectors, ownership, facts about Pods and Nodes, and the usual
 * writes. Read {@link dev.reeve.builtin.internal.common.Family} first.
 *
 * <p>Objects come from the shared cache and are never changed. The API server's defaults are assumed to be in them.
 */
@NullMarked
package dev.reeve.builtin.internal.common;

import org.jspecify.annotations.NullMarked;
