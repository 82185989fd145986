package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.model.AwsKind;
import java.util.List;

/** The kinds of this service. */
public final class S3Kinds {
    private S3Kinds() {}

    public static List<AwsKind> all() {
        return List.of(Bucket.kind());
    }
}
