package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.Destination;
import java.util.List;

/**
 * What the AWS controllers of one manager share.
 *
 * @param own where Reeve's own credentials lead
 * @param kinds the kinds that this manager runs, among which it orders creations and deletions
 */
public record Environment(AwsSettings settings, Destination own, Aws aws, List<AwsKind> kinds, Timing timing) {
    public Environment {
        kinds = List.copyOf(kinds);
    }
}
