package dev.reeve.engine.internal;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;

/** A store and the informers that feed it, one for each watched namespace. */
record Cache<T extends HasMetadata>(Store<T> store, List<Informer<T>> informers) {}
