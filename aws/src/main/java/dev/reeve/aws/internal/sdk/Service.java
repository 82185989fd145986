package dev.reeve.aws.internal.sdk;

import java.util.Locale;

/** An AWS service, as ACK divides them. */
public enum Service {
    S3("s3", true),
    SQS("sqs", false),
    SNS("sns", false),
    IAM("iam", true),
    ELBV2("elasticloadbalancing", false),
    ROUTE53("route53", true),
    RDS("rds", false);

    private final String iamPrefix;
    private final boolean globalNames;

    Service(String iamPrefix, boolean globalNames) {
        this.iamPrefix = iamPrefix;
        this.globalNames = globalNames;
    }

    /** ACK's name for the service. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String group() {
        return id() + ".services.k8s.aws";
    }

    /** The Lease that ACK's program for this service holds. */
    public String lease() {
        return "ack-" + group();
    }

    public String iamPrefix() {
        return iamPrefix;
    }

    /** Whether a name means the same resource in every region. */
    public boolean hasGlobalNames() {
        return globalNames;
    }
}
