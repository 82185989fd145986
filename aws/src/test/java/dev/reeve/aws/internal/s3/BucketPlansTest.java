package dev.reeve.aws.internal.s3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.lab.World;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The parts of the declaration that take values and return values. */
class BucketPlansTest {
    private static final AwsKind KIND = Bucket.kind();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        S3 names a rule          | true  | lifecycle | {rules: [{status: Enabled, filter: {}}]} | {rules: [{id: x, status: Enabled, filter: {prefix: ""}}]}
        a rule is renamed        | false | lifecycle | {rules: [{id: a}]} | {rules: [{id: b}]}
        rules change places      | true  | lifecycle | {rules: [{id: a}, {prefix: p}]} | {rules: [{id: x, prefix: p}, {id: a}]}
        an expiration is added   | false | lifecycle | {rules: [{id: a}]} | {rules: [{id: a, expiration: {days: 1}}]}
        a filter is removed      | false | lifecycle | {rules: [{filter: {prefix: p}}]} | {rules: [{id: x, filter: {}}]}
        a filter is added        | false | lifecycle | {rules: [{id: a, filter: {}}]} | {rules: [{id: a, filter: {prefix: p}}]}
        a date in another zone   | true  | lifecycle | {rules: [{expiration: {date: "2030-01-01T01:00:00+01:00"}}]} | {rules: [{expiration: {date: "2030-01-01T00:00:00Z"}}]}
        S3 gives a priority      | true  | replication | {rules: [{status: Enabled}]} | {rules: [{id: x, priority: 0, status: Enabled}]}
        a priority is changed    | false | replication | {rules: [{priority: 2}]} | {rules: [{priority: 1}]}
        a class is added         | false | replication | {rules: [{destination: {bucket: b}}]} | {rules: [{destination: {bucket: b, storageClass: GLACIER}}]}
        S3 capitalises a name    | true  | notification | {topicConfigurations: [{filter: {key: {filterRules: [{name: suffix, value: a}]}}}]} | {topicConfigurations: [{id: x, filter: {key: {filterRules: [{name: Suffix, value: a}]}}}]}
        a value's case counts    | false | notification | {topicConfigurations: [{filter: {key: {filterRules: [{name: suffix, value: a}]}}}]} | {topicConfigurations: [{filter: {key: {filterRules: [{name: Suffix, value: A}]}}}]}
        a target is added        | false | notification | {topicConfigurations: [{topicARN: t}]} | {topicConfigurations: [{topicARN: t}], queueConfigurations: [{queueARN: q}]}
        S3 adds a bucket key     | true  | encryption | {rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: k}}]} | {rules: [{bucketKeyEnabled: true, applyServerSideEncryptionByDefault: {sseAlgorithm: k}}]}
        a KMS key is added       | false | encryption | {rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: k}}]} | {rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: k, kmsMasterKeyID: x}}]}
        CORS rules change places | false | cors | {corsRules: [{id: a}, {id: b}]} | {corsRules: [{id: b}, {id: a}]}
        methods change places    | true  | cors | {corsRules: [{allowedMethods: [GET, PUT]}]} | {corsRules: [{allowedMethods: [PUT, GET]}]}
        S3 drops a display name  | true  | logging | {loggingEnabled: {targetGrants: [{grantee: {id: a, displayName: n}}]}} | {loggingEnabled: {targetGrants: [{grantee: {id: a}}]}}
        never versioned          | true  | versioning | {status: Suspended} | {}
        a flag is not named      | true  | publicAccessBlock | {blockPublicACLs: true} | {blockPublicACLs: true, blockPublicPolicy: true}
        grantees in other words  | true  | grantRead | id="b", id="a" | id=a,id=b
        a grantee is added       | false | grantRead | id=a | id=a,id=b
        an ACL meant for objects | true  | acl | bucket-owner-full-control | private
        """)
    void comparesByMeaning(String what, boolean same, String field, String wanted, String observed) {
        assertThat(KIND.field(field).orElseThrow().matches(World.yaml(wanted), World.yaml(observed)))
                .isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {}                    | []                                               | {}
        {acl: private}        | []                                               | {acl: private}
        {grantRead: id=x}     | []                                               | {grantFullControl: id=me}
        {acl: private}        | [{permission: READ, grantee: {id: x}}]           | {grantFullControl: id=me, grantRead: id=x}
        {acl: aws-exec-read}  | [{permission: READ, grantee: {id: x}}]           | {acl: aws-exec-read}
        {acl: x, grantRead: y} | [{permission: READ, grantee: {uRI: EVERYONE}}]  | {acl: public-read, grantRead: y}
        {}                    | [{permission: READ, grantee: {uRI: EVERYONE}}]   | {acl: public-read, grantFullControl: id=me, grantRead: uri=EVERYONE}
        """)
    void readsAnAclInTheFormThatTheSpecUses(String spec, String grants, String expected) {
        String everyone = "http://acs.amazonaws.com/groups/global/AllUsers";
        var all = Json.array(World.yaml("{permission: FULL_CONTROL, grantee: {id: me}}"))
                .addAll(Json.items(World.yaml(grants.replace("EVERYONE", everyone))));

        assertThat(Acl.inFormOf(subject("us-west-2", spec), Json.object("owner", Map.of("id", "me"), "grants", all)))
                .isEqualTo(World.yaml(expected.replace("EVERYONE", everyone)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        us-west-2 | {acl: public-read, objectOwnership: ObjectWriter}              | {objectOwnership: ObjectWriter, createBucketConfiguration: {}}
        us-east-1 | {createBucketConfiguration: {locationConstraint: us-east-1}}   | {createBucketConfiguration: {}}
        eu-west-1 | {createBucketConfiguration: {locationConstraint: EU}}          | {createBucketConfiguration: {locationConstraint: EU}}
        us-west-2 | {tagging: {tagSet: [{key: a, value: b}]}}                      | {createBucketConfiguration: {tags: [{key: a, value: b}]}}
        us-west-2 | {objectLockConfiguration: {rule: {defaultRetention: {days: 1}}}} | {objectLockEnabledForBucket: true, createBucketConfiguration: {}}
        us-west-2 | {objectOwnership: A, ownershipControls: {rules: [{objectOwnership: B}]}} | {objectOwnership: B, createBucketConfiguration: {}}
        """)
    void createsWith(String region, String spec, String expected) {
        assertThat(create(subject(region, spec)).input()).isEqualTo(World.yaml(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {createBucketConfiguration: {locationConstraint: eu-west-2}} | services.k8s.aws/region: eu-west-2
        {name: a--z--x-s3, versioning: {status: Enabled}, acl: private, cors: {}} | cannot have spec.acl, spec.versioning;
        {name: a--z--x-s3, objectLockEnabledForBucket: true}         | cannot have spec.objectLockEnabledForBucket;
        {name: a--z--x-s3, objectOwnership: BucketOwnerEnforced}     | spec.createBucketConfiguration.location
        {objectLockEnabledForBucket: true, versioning: {status: Suspended}} | spec.versioning.status
        {objectLockEnabledForBucket: false, objectLockConfiguration: {rule: {defaultRetention: {days: 1}}}} | spec.objectLockEnabledForBucket is false
        """)
    void refuses(String spec, String words) {
        assertThatThrownBy(() -> create(subject("us-east-1", spec)))
                .isInstanceOf(Setback.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({"data, arn:aws-cn:s3:::data", "d--z--x-s3, arn:aws-cn:s3express:cn-north-1:1:bucket/d--z--x-s3"})
    void arnsFollowThePartition(String name, String arn) {
        var china = new Destination("aws-cn", "1", "cn-north-1", Optional.empty(), Optional.empty());
        assertThat(new Address(name, china).arn()).isEqualTo(arn);
    }

    private static Call create(Subject bucket) {
        return KIND.calls()
                .create()
                .apply(bucket.withSpec(KIND.calls().prepare().apply(bucket)));
    }

    private static Subject subject(String region, String spec) {
        var destination = new Destination("aws", "1", region, Optional.empty(), Optional.empty());
        return new Subject(KIND.fields(), Json.copy(World.yaml(spec)), Json.object(), Map.of(), destination, "");
    }
}
