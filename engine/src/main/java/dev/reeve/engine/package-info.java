/**
 * The loop that every controller runs on: watch, observe, plan, apply. Read {@link dev.reeve.engine.Controller} first.
 *
 * <p>The engine promises that a key runs once at a time, that an observation sees the engine's own writes, and that a
 * key runs again when anything it read changes. It assumes that observing only reads and that planning is pure.
 */
@NullMarked
package dev.reeve.engine;

import org.jspecify.annotations.NullMarked;
