package dev.reeve.aws.internal.placement;

import dev.reeve.aws.internal.sdk.Destination;
import java.util.Optional;

/** @param selection says which IAMRoleSelector chose the role, if one did */
public record Placement(Destination destination, Optional<String> selection) {}
