package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.*;

/** The creation of service-linked roles, and their deletion, which takes time. */
interface ServiceLinkedRoleCalls extends IamClient {

    /** What follows {@code AWSServiceRoleFor}, by service. No rule gives it, so a caller cannot know it beforehand. */
    Map<String, String> NAMES = Map.ofEntries(
            Map.entry("autoscaling", "AutoScaling"),
            Map.entry("ecs", "ECS"),
            Map.entry("eks", "AmazonEKS"),
            Map.entry("eks-nodegroup", "AmazonEKSNodegroup"),
            Map.entry("elasticache", "ElastiCache"),
            Map.entry("elasticbeanstalk", "ElasticBeanstalk"),
            Map.entry("elasticloadbalancing", "ElasticLoadBalancing"),
            Map.entry("es", "AmazonElasticsearchService"),
            Map.entry("lexv2", "LexV2Bots"),
            Map.entry("opensearchservice", "AmazonOpenSearchService"),
            Map.entry("rds", "RDS"),
            Map.entry("spot", "EC2Spot"));

    Set<String> TAKE_A_SUFFIX = Set.of("autoscaling", "lexv2");
    Duration DELETION_TIME = Duration.ofSeconds(1);
    String TRUST = """
            {"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"%s"},\
            "Action":"sts:AssumeRole"}]}""";

    record Deletion(String id, RoleCalls.StoredRole role, Instant due, DeletionTaskStatusType status) {
        boolean isRunning() {
            return status == DeletionTaskStatusType.IN_PROGRESS;
        }

        /** Finishes the task if its time has come. */
        Deletion advance(Account iam) {
            if (!isRunning() || iam.site.cloud().now().isBefore(due)) {
                return this;
            }
            if (role.inUse) {
                return new Deletion(id, role, due, DeletionTaskStatusType.FAILED);
            }
            iam.roles.remove(role);
            return new Deletion(id, role, due, DeletionTaskStatusType.SUCCEEDED);
        }
    }

    Account iam();

    @Override
    default CreateServiceLinkedRoleResponse createServiceLinkedRole(CreateServiceLinkedRoleRequest request) {
        String principal = matching("aWSServiceName", request.awsServiceName(), "[\\w+=,.@-]{1,128}");
        String service = principal.replace(".amazonaws.com", "");
        if (service.equals(principal) || !NAMES.containsKey(service)) {
            throw denied("Cannot find Service Linked Role template for " + principal);
        }
        String name = "AWSServiceRoleFor" + NAMES.get(service);
        if (request.customSuffix() != null) {
            name += "_" + matching("customSuffix", request.customSuffix(), "[\\w+=,.@-]{1,64}");
            if (!TAKE_A_SUFFIX.contains(service)) {
                throw invalidInput("Custom suffix is not allowed for " + principal);
            }
        }
        if (iam().roles.find(name).isPresent()) {
            throw invalidInput(
                    "Service role name " + name + " has been taken in this account, please try a different suffix.");
        }
        String path = "/aws-service-role/" + principal + "/";
        RoleCalls.StoredRole role = new RoleCalls.StoredRole(iam().site, name, path, List.of());
        role.update(request.description(), null);
        role.trust = TRUST.formatted(principal);
        role.attach("arn:" + iam().site.partition() + ":iam::aws:policy/aws-service-role/" + NAMES.get(service)
                + "ServiceRolePolicy");
        return CreateServiceLinkedRoleResponse.builder()
                .role(iam().roles.add(role).brief().build())
                .build();
    }

    @Override
    default DeleteServiceLinkedRoleResponse deleteServiceLinkedRole(DeleteServiceLinkedRoleRequest request) {
        RoleCalls.StoredRole role = iam().roles.get(request.roleName());
        if (!role.isServiceLinked()) {
            throw noSuch("service-linked role", role.name);
        }
        Deletion task = iam().deletions.values().stream()
                .filter(each -> each.isRunning() && each.role().equals(role))
                .findAny()
                .orElseGet(() -> new Deletion(
                        "task" + role.path + role.name + "/"
                                + iam().site.cloud().uuid(),
                        role,
                        iam().site.cloud().now().plus(DELETION_TIME),
                        DeletionTaskStatusType.IN_PROGRESS));
        iam().deletions.put(task.id(), task);
        return DeleteServiceLinkedRoleResponse.builder()
                .deletionTaskId(task.id())
                .build();
    }

    @Override
    default GetServiceLinkedRoleDeletionStatusResponse getServiceLinkedRoleDeletionStatus(
            GetServiceLinkedRoleDeletionStatusRequest request) {
        Deletion task = iam().deletions.get(request.deletionTaskId());
        if (task == null) {
            throw noSuch("deletion task", request.deletionTaskId());
        }
        DeletionTaskFailureReasonType inUse = DeletionTaskFailureReasonType.builder()
                .reason("The role is in use by resources of its service.")
                .build();
        return GetServiceLinkedRoleDeletionStatusResponse.builder()
                .status(task.status())
                .reason(task.status() == DeletionTaskStatusType.FAILED ? inUse : null)
                .build();
    }
}
