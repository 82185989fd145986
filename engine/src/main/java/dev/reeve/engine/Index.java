package dev.reeve.engine;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Collection;
import java.util.function.Function;

/**
 * A way to find cached objects by something other than their name. The cache builds it on first use.
 *
 * @param name identifies the index among those of its kind
 * @param terms a pure function that gives the terms under which an object is found
 */
public record Index<T extends HasMetadata>(Kind<T> kind, String name, Function<T, Collection<String>> terms) {}
