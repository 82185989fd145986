package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Action;
import dev.reeve.engine.Notice;
import tools.jackson.databind.JsonNode;

/** The Events in which a ReplicaSet, a DaemonSet or a Job tells of its Pods, in kube-controller-manager's words. */
public final class PodEvents {
    private PodEvents() {}

    /** @param pod the API server's answer, which alone has a generated name */
    public static Notice created(JsonNode pod) {
        return Notice.normal(
                "SuccessfulCreate", "Created pod: " + pod.at("/metadata/name").asString());
    }

    public static Notice deleted(Action.Delete delete) {
        return Notice.normal(
                "SuccessfulDelete", "Deleted pod: " + delete.target().key().name());
    }

    public static Notice notCreated(String cause) {
        return Notice.warning("FailedCreate", "Error creating: " + cause);
    }

    public static Notice notDeleted(String cause) {
        return Notice.warning("FailedDelete", "Error deleting: " + cause);
    }
}
