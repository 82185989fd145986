/**
 * Words a preview as text, Markdown or JSON. Start with {@link dev.reeve.cli.internal.plan.Report}.
 *
 * <p>Nothing here decides what changes: it only picks out, of the old and new values that the planner gives, the parts
 * that differ. Secrets arrive masked. Users' text cannot act on a terminal or leave its place in Markdown.
 */
@NullMarked
package dev.reeve.cli.internal.plan;

import org.jspecify.annotations.NullMarked;
