package dev.reeve.engine;

/**
 * A write outside Kubernetes, as a value that {@link Controller#perform} can carry out. Its {@code toString} goes to
 * logs, so it must not show a secret.
 */
public interface Effect {}
