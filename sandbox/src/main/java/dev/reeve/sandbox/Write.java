package dev.reeve.sandbox;

/**
 * A request that could change the cluster, as the audit log has it. A part that the request lacks is empty.
 *
 * @param verb {@code create}, {@code update}, {@code patch}, {@code delete} or {@code deletecollection}
 * @param resource the plural, such as {@code configmaps}
 * @param code the HTTP status of the answer: refused requests are listed too
 */
public record Write(
        String user, String verb, String resource, String subresource, String namespace, String name, int code) {}
