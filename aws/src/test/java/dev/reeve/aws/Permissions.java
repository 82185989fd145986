package dev.reeve.aws;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.sdk.Operation;
import dev.reeve.aws.internal.sdk.Service;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Derives IAM policies from the declarations. A call needs a request's class literal, so the literals in a service's
 * package are the calls that it can make.
 */
final class Permissions {
    /** What AWS checks on the caller's behalf, by its Service Authorization Reference, though Reeve never calls it. */
    private static final Map<Service, List<String>> IMPLIED = Map.of(
            Service.S3,
            List.of("s3:PutBucketObjectLockConfiguration", "s3:PutBucketVersioning", "s3:TagResource"),
            Service.ELBV2,
            List.of(
                    "ec2:DescribeAccountAttributes",
                    "ec2:DescribeAddresses",
                    "ec2:DescribeInstances",
                    "ec2:DescribeInternetGateways",
                    "ec2:DescribeSecurityGroups",
                    "ec2:DescribeSubnets",
                    "ec2:DescribeVpcs"),
            Service.RDS,
            List.of("rds:CrossRegionCommunication"),
            Service.ROUTE53,
            List.of("ec2:DescribeVpcs", "cloudwatch:DescribeAlarms"));

    /** Directory buckets have actions of their own. */
    private static final List<String> EXPRESS = Stream.of(
                    "CreateBucket",
                    "CreateSession",
                    "DeleteBucket",
                    "DeleteBucketPolicy",
                    "GetBucketPolicy",
                    "GetEncryptionConfiguration",
                    "GetInventoryConfiguration",
                    "GetLifecycleConfiguration",
                    "GetMetricsConfiguration",
                    "ListAllMyDirectoryBuckets",
                    "ListTagsForResource",
                    "PutBucketPolicy",
                    "PutEncryptionConfiguration",
                    "PutInventoryConfiguration",
                    "PutLifecycleConfiguration",
                    "PutMetricsConfiguration",
                    "TagResource",
                    "UntagResource")
            .map(action -> "s3express:" + action)
            .toList();

    private static final Map<Service, List<String>> PASSED_TO = Map.of(
            Service.S3, List.of("s3.amazonaws.com"),
            Service.SNS, List.of("sns.amazonaws.com"),
            Service.IAM, List.of("ec2.amazonaws.com"),
            Service.RDS, List.of("monitoring.rds.amazonaws.com", "rds.amazonaws.com"));

    private Permissions() {}

    static JsonNode toManage(Service service) {
        var actions = new TreeSet<>(IMPLIED.getOrDefault(service, List.of()));
        operations(service).forEach(operation -> actions.add(operation.permission()));
        if (service == Service.S3) {

            actions.addAll(EXPRESS);
        }
        var statements = new ArrayList<JsonNode>(List.of(allow("Manage", actions)));
        boolean passesRoles = Kinds.of(service).stream()
                .flatMap(kind -> kind.links().stream())
                .anyMatch(link -> link.referent().kind().name().equals("Role"));
        if (passesRoles) {
            statements.add(
                    only(allow("PassRoles", Set.of("iam:PassRole")), "iam:PassedToService", PASSED_TO.get(service)));
        }
        String principal = service.iamPrefix() + ".amazonaws.com";
        if (service == Service.ELBV2 || service == Service.RDS) {
            statements.add(only(
                    allow("FirstUseOfTheService", Set.of("iam:CreateServiceLinkedRole")),
                    "iam:AWSServiceName",
                    List.of(principal)));
        }
        if (service == Service.RDS) {
            var keys = allow(
                    "Encrypt", List.of("kms:CreateGrant", "kms:Decrypt", "kms:DescribeKey", "kms:GenerateDataKey"));
            statements.add(keys.set(
                    "Condition",
                    Json.object(
                            "StringLike",
                            Json.object(
                                    "kms:ViaService",
                                    List.of("rds.*.amazonaws.com", "secretsmanager.*.amazonaws.com")))));
            statements.add(allow(
                            "ManagedPasswords",
                            List.of(
                                    "secretsmanager:CreateSecret",
                                    "secretsmanager:RotateSecret",
                                    "secretsmanager:TagResource"))
                    .put("Resource", "arn:*:secretsmanager:*:*:secret:rds!*"));
        }
        return policy(statements);
    }

    /** For every service, and enough for a preview or an export. */
    static JsonNode toRead() {
        var actions = new TreeSet<String>();
        Stream.of(Service.values())
                .flatMap(Permissions::operations)
                .filter(Operation::isRead)
                .forEach(operation -> actions.add(operation.permission()));

        EXPRESS.stream()
                .filter(action -> action.matches("s3express:(Get|List).*"))
                .forEach(actions::add);
        return policy(List.of(allow("Read", actions)));
    }

    private static Stream<Operation> operations(Service service) {
        var requests = new TreeSet<String>();
        try (Stream<Path> classes = Files.list(Path.of("target/classes/dev/reeve/aws/internal", service.id()))) {
            for (Path file : classes.toList()) {
                for (MethodModel method : ClassFile.of().parse(file).methods()) {
                    method.code().stream().flatMap(CodeModel::elementStream).forEach(element -> {
                        if (element instanceof ConstantInstruction constant
                                && constant.constantValue() instanceof ClassDesc type) {
                            requests.add(type.packageName() + "." + type.displayName());
                        }
                    });
                }
            }
            var operations = new ArrayList<Operation>();
            for (String name : requests) {
                if (name.startsWith("software.amazon") && SdkRequest.class.isAssignableFrom(Class.forName(name))) {
                    operations.add(Operation.of(Class.forName(name).asSubclass(SdkRequest.class)));
                }
            }
            return operations.stream();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ObjectNode allow(String sid, Collection<String> actions) {
        return Json.object("Sid", sid, "Effect", "Allow", "Action", actions, "Resource", "*");
    }

    private static JsonNode only(ObjectNode statement, String key, List<String> values) {
        return statement.set("Condition", Json.object("StringEquals", Json.object(key, values)));
    }

    private static JsonNode policy(List<JsonNode> statements) {
        return Json.object("Version", "2012-10-17", "Statement", statements);
    }
}
