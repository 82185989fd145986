package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.s3.model.Grant;
import software.amazon.awssdk.services.s3.model.Permission;
import software.amazon.awssdk.services.s3.model.S3Request;
import software.amazon.awssdk.services.s3.model.Type;

/** Turns canned ACLs and grant headers into grants, which are all that S3 keeps. */
final class Acls {
    private static final String GROUPS = "http://acs.amazonaws.com/groups/";
    private static final Pattern GRANTEE = Pattern.compile("\\s*(id|uri)=\"?([^\"]+?)\"?\\s*");

    private Acls() {}

    /** The account's canonical user ID. */
    static String ownerId(String account) {
        return "c".repeat(64 - account.length()) + account;
    }

    /** The grants in the headers of a CreateBucket or PutBucketAcl request; none if it has no such header. */
    static List<Grant> inHeaders(S3Request request, String account) {
        List<Grant> grants = new ArrayList<>();
        addHeader(grants, request, "GrantFullControl", Permission.FULL_CONTROL);
        addHeader(grants, request, "GrantRead", Permission.READ);
        addHeader(grants, request, "GrantReadACP", Permission.READ_ACP);
        addHeader(grants, request, "GrantWrite", Permission.WRITE);
        addHeader(grants, request, "GrantWriteACP", Permission.WRITE_ACP);
        String canned = request.getValueForField("ACL", String.class).orElse(null);
        require(
                canned == null || grants.isEmpty(),
                "InvalidRequest",
                "Specifying both Canned ACLs and Header Grants is not allowed");
        return canned == null ? grants : canned(canned, account);
    }

    static List<Grant> canned(String acl, String account) {
        Grant owner = user(ownerId(account), Permission.FULL_CONTROL);
        String everyone = GROUPS + "global/AllUsers";
        String logs = GROUPS + "s3/LogDelivery";
        return switch (acl) {
            case "private", "bucket-owner-read", "bucket-owner-full-control" -> List.of(owner);
            case "public-read" -> List.of(owner, group(everyone, Permission.READ));
            case "public-read-write" ->
                List.of(owner, group(everyone, Permission.READ), group(everyone, Permission.WRITE));
            case "authenticated-read" -> List.of(owner, group(GROUPS + "global/AuthenticatedUsers", Permission.READ));
            case "aws-exec-read" -> List.of(owner, user(ownerId("ec2"), Permission.READ));
            case "log-delivery-write" ->
                List.of(owner, group(logs, Permission.WRITE), group(logs, Permission.READ_ACP));
            default -> throw error(400, "InvalidArgument", "Unknown canned ACL " + acl);
        };
    }

    static boolean arePublic(List<Grant> grants) {
        return grants.stream()
                .anyMatch(grant -> Objects.toString(grant.grantee().uri(), "").startsWith(GROUPS + "global/"));
    }

    /** Refuses the state in which ACLs are turned off while the bucket's ACL names anyone but its owner. */
    static void requireOwnerOnly(StoredBucket bucket) {
        require(
                bucket.grants.stream()
                        .allMatch(grant -> ownerId(bucket.home.account())
                                .equals(grant.grantee().id())),
                "InvalidBucketAclWithObjectOwnership",
                "Bucket cannot have ACLs set with ObjectOwnership's BucketOwnerEnforced setting");
    }

    private static void addHeader(List<Grant> grants, S3Request request, String header, Permission permission) {
        for (String item : request.getValueForField(header, String.class)
                .map(value -> List.of(value.split(",")))
                .orElse(List.of())) {
            Matcher grantee = GRANTEE.matcher(item);
            require(grantee.matches(), "InvalidArgument", "Argument format not recognized: " + item);
            grants.add(
                    grantee.group(1).equals("id")
                            ? user(grantee.group(2), permission)
                            : group(grantee.group(2), permission));
        }
    }

    private static Grant user(String id, Permission permission) {
        require(id.matches("\\p{XDigit}{64}"), "InvalidArgument", "Invalid id");
        return Grant.builder()
                .grantee(grantee -> grantee.type(Type.CANONICAL_USER).id(id))
                .permission(permission)
                .build();
    }

    private static Grant group(String uri, Permission permission) {
        require(uri.startsWith(GROUPS), "InvalidArgument", "Invalid group uri");
        return Grant.builder()
                .grantee(grantee -> grantee.type(Type.GROUP).uri(uri))
                .permission(permission)
                .build();
    }
}
