/**
 * Kubernetes' own controllers, in place of kube-controller-manager 1.34. Read {@link dev.reeve.builtin.BuiltinControllers}
 * first.
 *
 * <p>This package is the module's whole public surface. Everything under {@code internal} may change in any release.
 */
@NullMarked
package dev.reeve.builtin;

import org.jspecify.annotations.NullMarked;
