/**
 * The kinds of Route53.
 */
@NullMarked
package dev.reeve.aws.internal.route53;

import org.jspecify.annotations.NullMarked;
