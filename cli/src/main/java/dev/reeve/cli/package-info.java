/**
 * The {@code reeve} command: flags and wiring, and no behaviour of its own. Read {@link dev.reeve.cli.Main} first.
 *
 * <p>Results go to standard output and all else to standard error. An error is a sentence and exit status 1.
 */
@NullMarked
package dev.reeve.cli;

import org.jspecify.annotations.NullMarked;
