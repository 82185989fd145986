package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.*;

import dev.reeve.aws.fake.PolicyGrammar;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.*;

/** Who may use a bucket: its policy, ACL, ownership controls, public access block and ABAC. */
interface AccessCalls extends S3Client {
    Buckets buckets();

    /** Condition keys that keep a statement for everyone from counting as public. */
    String NARROWING =
            "(?i)aws:(Source(Arn|Vpce?|Owner|Account|Ip)|Principal(OrgID|Account|Arn)|userid)|s3:DataAccessPoint.*";

    @Override
    default GetBucketPolicyResponse getBucketPolicy(GetBucketPolicyRequest request) {
        return GetBucketPolicyResponse.builder()
                .policy(present(buckets().any(request).policy, "NoSuchBucketPolicy"))
                .build();
    }

    @Override
    default PutBucketPolicyResponse putBucketPolicy(PutBucketPolicyRequest request) {
        StoredBucket bucket = buckets().any(request);
        String malformed = "MalformedPolicy";
        String policy = new PolicyGrammar(PolicyGrammar.Use.BUCKET, bucket.home, why -> error(400, malformed, why))
                .normalise(request.policy());
        String service = bucket.isDirectory() ? "s3express" : "s3";
        require(
                policy.length() <= 20_480,
                malformed,
                "Normalized policy document exceeds the maximum allowed size of 20480 bytes");
        require(
                PolicyGrammar.values(policy, "Action").allMatch(action -> action.matches("(?i)\\*|" + service + ":.+")),
                malformed,
                "Policy has invalid action");
        require(
                PolicyGrammar.values(policy, "Resource").allMatch(arn -> (arn + "/").startsWith(bucket.arn() + "/")),
                malformed,
                "Policy has invalid resource");
        if (bucket.publicAccessBlock != null
                && bucket.publicAccessBlock.blockPublicPolicy()
                && PolicyGrammar.statements(policy).stream().anyMatch(AccessCalls::isPublic)) {
            throw blocked("policies", "BlockPublicPolicy");
        }
        bucket.policy = policy;
        return PutBucketPolicyResponse.builder().build();
    }

    @Override
    default DeleteBucketPolicyResponse deleteBucketPolicy(DeleteBucketPolicyRequest request) {
        buckets().any(request).policy = null;
        return DeleteBucketPolicyResponse.builder().build();
    }

    @Override
    default GetBucketAclResponse getBucketAcl(GetBucketAclRequest request) {
        StoredBucket bucket = buckets().general(request);
        String account = bucket.home.account();
        return GetBucketAclResponse.builder()
                .owner(owner -> owner.id(Acls.ownerId(account)))
                .grants(
                        bucket.ownership == ObjectOwnership.BUCKET_OWNER_ENFORCED
                                ? Acls.canned("private", account)
                                : bucket.grants)
                .build();
    }

    @Override
    default PutBucketAclResponse putBucketAcl(PutBucketAclRequest request) {
        StoredBucket bucket = buckets().general(request);
        List<Grant> grants = Acls.inHeaders(request, bucket.home.account());
        if (request.accessControlPolicy() == null) {
            require(!grants.isEmpty(), "MissingSecurityHeader", "Your request was missing a required header");
        } else {
            require(grants.isEmpty(), "UnexpectedContent", "This request does not support content");
            grants = Xml.accept(request.accessControlPolicy()).grants();
        }
        require(
                bucket.ownership != ObjectOwnership.BUCKET_OWNER_ENFORCED,
                "AccessControlListNotSupported",
                "The bucket does not allow ACLs");
        if (bucket.publicAccessBlock != null && bucket.publicAccessBlock.blockPublicAcls() && Acls.arePublic(grants)) {
            throw blocked("ACLs", "BlockPublicAcls");
        }
        bucket.grants = grants;
        return PutBucketAclResponse.builder().build();
    }

    @Override
    default GetBucketOwnershipControlsResponse getBucketOwnershipControls(GetBucketOwnershipControlsRequest request) {
        ObjectOwnership ownership = present(buckets().general(request).ownership, "OwnershipControlsNotFoundError");
        return GetBucketOwnershipControlsResponse.builder()
                .ownershipControls(controls -> controls.rules(OwnershipControlsRule.builder()
                        .objectOwnership(ownership)
                        .build()))
                .build();
    }

    @Override
    default PutBucketOwnershipControlsResponse putBucketOwnershipControls(PutBucketOwnershipControlsRequest request) {
        StoredBucket bucket = buckets().general(request);
        List<OwnershipControlsRule> rules =
                Xml.accept(request.ownershipControls()).rules();
        wellFormed(rules.size() == 1);
        if (rules.getFirst().objectOwnership() == ObjectOwnership.BUCKET_OWNER_ENFORCED) {
            Acls.requireOwnerOnly(bucket);
        }
        bucket.ownership = rules.getFirst().objectOwnership();
        return PutBucketOwnershipControlsResponse.builder().build();
    }

    @Override
    default DeleteBucketOwnershipControlsResponse deleteBucketOwnershipControls(
            DeleteBucketOwnershipControlsRequest request) {
        buckets().general(request).ownership = null;
        return DeleteBucketOwnershipControlsResponse.builder().build();
    }

    @Override
    default GetPublicAccessBlockResponse getPublicAccessBlock(GetPublicAccessBlockRequest request) {
        return GetPublicAccessBlockResponse.builder()
                .publicAccessBlockConfiguration(
                        present(buckets().general(request).publicAccessBlock, "NoSuchPublicAccessBlockConfiguration"))
                .build();
    }

    @Override
    default PutPublicAccessBlockResponse putPublicAccessBlock(PutPublicAccessBlockRequest request) {
        StoredBucket bucket = buckets().general(request);
        PublicAccessBlockConfiguration given = Xml.accept(request.publicAccessBlockConfiguration());
        require(
                !given.equals(PublicAccessBlockConfiguration.builder().build()),
                "InvalidRequest",
                "Must specify at least one configuration.");
        bucket.publicAccessBlock = PublicAccessBlockConfiguration.builder()
                .blockPublicAcls(Boolean.TRUE.equals(given.blockPublicAcls()))
                .ignorePublicAcls(Boolean.TRUE.equals(given.ignorePublicAcls()))
                .blockPublicPolicy(Boolean.TRUE.equals(given.blockPublicPolicy()))
                .restrictPublicBuckets(Boolean.TRUE.equals(given.restrictPublicBuckets()))
                .build();
        return PutPublicAccessBlockResponse.builder().build();
    }

    @Override
    default DeletePublicAccessBlockResponse deletePublicAccessBlock(DeletePublicAccessBlockRequest request) {
        buckets().general(request).publicAccessBlock = null;
        return DeletePublicAccessBlockResponse.builder().build();
    }

    @Override
    default GetBucketAbacResponse getBucketAbac(GetBucketAbacRequest request) {
        return GetBucketAbacResponse.builder()
                .abacStatus(AbacStatus.builder()
                        .status(buckets().general(request).abac)
                        .build())
                .build();
    }

    @Override
    default PutBucketAbacResponse putBucketAbac(PutBucketAbacRequest request) {
        StoredBucket bucket = buckets().general(request);
        wellFormed(Xml.accept(request.abacStatus()).status() != null);
        bucket.abac = request.abacStatus().status();
        return PutBucketAbacResponse.builder().build();
    }

    private static boolean isPublic(Map<String, Object> statement) {
        boolean narrowed = statement.get("Condition") instanceof Map<?, ?> condition
                && condition.values().stream()
                        .flatMap(tests -> ((Map<?, ?>) tests).keySet().stream())
                        .anyMatch(key -> key.toString().matches(NARROWING));
        return statement.get("Effect").equals("Allow")
                && !narrowed
                && PolicyGrammar.leaves(statement.get("Principal")).anyMatch("*"::equals);
    }

    private static RuntimeException blocked(String what, String setting) {
        return error(
                403,
                "AccessDenied",
                "User is not authorized to perform this action because public " + what + " are blocked by the "
                        + setting + " block public access setting.");
    }
}
