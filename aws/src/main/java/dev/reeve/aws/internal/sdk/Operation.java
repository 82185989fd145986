package dev.reeve.aws.internal.sdk;

import java.util.regex.Pattern;
import software.amazon.awssdk.core.SdkClient;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.ElasticLoadBalancingV2Client;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.rds.RdsClient;
import software.amazon.awssdk.services.route53.Route53Client;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3control.S3ControlClient;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sqs.SqsClient;

/**
 * An operation of AWS's API.
 *
 * @param name as the API reference spells it
 */
public record Operation(Service service, Class<? extends SdkClient> client, String name) {
    private static final Pattern READS = Pattern.compile("(Get|List|Describe|Head).*");

    public static Operation of(Class<? extends SdkRequest> request) {
        // The SDK recases initialisms: CreateDBInstance becomes CreateDbInstanceRequest.
        String name = request.getSimpleName()
                .replaceFirst("Request$", "")
                .replaceAll("Db(?=[A-Z])", "DB")
                .replace("OpenId", "OpenID")
                .replace("ClientId", "ClientID")
                .replace("Vpc", "VPC");
        return switch (request.getPackageName().replaceAll(".*\\.(\\w+)\\.model", "$1")) {
            case "s3" -> new Operation(Service.S3, S3Client.class, name);
            case "s3control" -> new Operation(Service.S3, S3ControlClient.class, name);
            case "sqs" -> new Operation(Service.SQS, SqsClient.class, name);
            case "sns" -> new Operation(Service.SNS, SnsClient.class, name);
            case "iam" -> new Operation(Service.IAM, IamClient.class, name);
            case "elasticloadbalancingv2" -> new Operation(Service.ELBV2, ElasticLoadBalancingV2Client.class, name);
            case "route53" -> new Operation(Service.ROUTE53, Route53Client.class, name);
            case "rds" -> new Operation(Service.RDS, RdsClient.class, name);
            default -> throw new IllegalArgumentException(request + " belongs to no service that Reeve knows");
        };
    }

    public boolean isRead() {
        return READS.matcher(name).matches();
    }

    /** The IAM action that allows it. */
    public String permission() {
        if (name.equals("ListDirectoryBuckets")) {
            return "s3express:ListAllMyDirectoryBuckets";
        }
        return service.iamPrefix() + ":" + (service == Service.S3 ? S3Actions.of(name) : name);
    }
}
