/**
 * The ControllerRevisions in which StatefulSets and DaemonSets keep their past templates. Read
 * {@link dev.reeve.builtin.internal.revisions.History} first.
 *
 * <p>A revision is recognised by the template that it holds, whoever wrote it and whatever its name. One that is written
 * here has the very bytes that kube-controller-manager would write, since that program compares bytes. This assumes
 * that the engine escapes strings as Go does.
 */
@NullMarked
package dev.reeve.builtin.internal.revisions;

import org.jspecify.annotations.NullMarked;
