package dev.reeve.aws.fake;

/** Where a fake lives. The region of a global service is empty, as in its ARNs. */
public record Site(Cloud cloud, String partition, String account, String region) {
    public String arn(String service, String resource) {
        return String.join(":", "arn", partition, service, region, account, resource);
    }
}
