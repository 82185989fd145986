/**
 * The StatefulSet controller. Read {@code StatefulSetPlanner} first.
 *
 * <p>Every Pod and claim has a name that follows from its ordinal, so a step that is taken twice makes nothing twice.
 * No claim is ever deleted here: retention is a matter of owner references, on which the garbage collector acts.
 */
@NullMarked
package dev.reeve.builtin.internal.statefulset;

import org.jspecify.annotations.NullMarked;
