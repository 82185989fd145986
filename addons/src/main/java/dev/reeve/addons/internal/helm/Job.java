package dev.reeve.addons.internal.helm;

import dev.reeve.addons.internal.api.Meta;
import dev.reeve.engine.Key;
import java.time.Duration;

/**
 * What every run of helm is told.
 *
 * @param addon on whose behalf it runs
 * @param timeout for each hook
 * @param hasRevisions whether Helm keeps any of this release, failed and uninstalled ones too
 * @param isServerSide how to apply. A release keeps its way, since the server refuses stray fields that it once dropped.
 */
public record Job(Meta addon, Key release, Duration timeout, boolean hasRevisions, boolean isServerSide) {}
