package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.s3.model.HeadBucketRequest;

/** A bucket's name, and the account and region in which Reeve expects it. */
record Address(String name, Destination destination) {

    static Address of(Subject bucket) {
        return new Address(bucket.text("name"), bucket.destination());
    }

    boolean isDirectory() {
        return name.endsWith("--x-s3");
    }

    String arn() {
        return isDirectory()
                ? "arn:%s:s3express:%s:%s:bucket/%s"
                        .formatted(destination.partition(), destination.region(), destination.account(), name)
                : "arn:%s:s3:::%s".formatted(destination.partition(), name);
    }

    /**
     * A call that fails if the name has passed to another account, however open that account's bucket is. For a
     * directory bucket only HeadBucket takes the header; the other calls answer it with 501.
     */
    Call call(Class<? extends SdkRequest> type, Object... membersAndValues) {
        Call call = Call.of(type, membersAndValues).with("bucket", name);
        return isDirectory() && !type.equals(HeadBucketRequest.class)
                ? call
                : call.with("expectedBucketOwner", destination.account());
    }

    /** A call to S3 Control. */
    Call control(Class<? extends SdkRequest> type, Object... membersAndValues) {
        return Call.of(type, membersAndValues)
                .with("accountID", destination.account())
                .with("resourceARN", arn());
    }
}
