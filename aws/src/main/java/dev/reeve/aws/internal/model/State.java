package dev.reeve.aws.internal.model;

/** What a resource that exists is doing. Each message is a sentence for the object's conditions. */
public sealed interface State {
    State READY = new Ready();

    record Ready() implements State {}

    /** Not ready yet, but it takes edits. */
    record Settling(String message) implements State {}

    /** AWS is at work on it, and edits must wait. */
    record Busy(String message) implements State {}

    /** It will not become ready by itself. Edits are still sent, since one may be the cure. */
    record Failed(String message) implements State {}

    record Deleting() implements State {}
}
