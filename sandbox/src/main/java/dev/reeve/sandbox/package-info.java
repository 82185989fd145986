/**
 * A real Kubernetes control plane and an AWS emulator on loopback, for {@code reeve sandbox} and for tests. Read {@link
 * dev.reeve.sandbox.ControlPlane} first.
 *
 * <p>No program started here outlives the JVM, however that ends, and none sees the user's cloud credentials or
 * cluster. The package assumes bash, and the programs that {@code make setup} installs. It does not depend on the
 * engine, whose tests depend on it.
 */
@NullMarked
package dev.reeve.sandbox;

import org.jspecify.annotations.NullMarked;
