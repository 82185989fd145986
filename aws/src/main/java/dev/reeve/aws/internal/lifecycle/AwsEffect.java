package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.engine.Effect;
import java.util.Map;
import java.util.Optional;

/**
 * A write to AWS.
 *
 * @param settles the entries of {@link Applied} that its success makes true; an empty one is taken out
 */
public record AwsEffect(Purpose purpose, Destination destination, Call call, Map<String, Optional<String>> settles)
        implements Effect {
    public enum Purpose {
        CREATE,
        UPDATE,
        DELETE,
        /** Takes the owner tag off a resource that is retained. */
        RELEASE
    }

    public AwsEffect {
        settles = Map.copyOf(settles);
    }

    @Override
    public String toString() {
        return call.toString();
    }
}
