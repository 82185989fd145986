package dev.reeve.aws.fake.route53;

import static dev.reeve.aws.fake.route53.Account.*;
import static java.util.Objects.requireNonNullElse;

import dev.reeve.aws.fake.Page;
import java.util.List;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.services.route53.Route53Client;
import software.amazon.awssdk.services.route53.model.*;

/** Health checks, which check nothing. */
interface HealthCheckCalls extends Route53Client {
    Account account();

    @Override
    default CreateHealthCheckResponse createHealthCheck(CreateHealthCheckRequest request) {
        String reference = request.callerReference();
        require(reference != null && reference.matches(".{1,64}"), "CallerReference is invalid");
        HealthCheckConfig config = complete(request.healthCheckConfig());
        if (!account().checkReferences.add(reference)) {
            return account().checks.values().stream()
                    .filter(check -> check.view.callerReference().equals(reference)
                            && check.view.healthCheckConfig().equals(config))
                    .map(check -> CreateHealthCheckResponse.builder()
                            .healthCheck(check.view)
                            .build())
                    .findAny()
                    .orElseThrow(() -> error(
                            "HealthCheckAlreadyExists",
                            "A different health check has already been created with the specified caller reference."));
        }
        var check = new Check();
        check.created = account().cloud.now();
        check.view = HealthCheck.builder()
                .id(account().cloud.uuid())
                .callerReference(reference)
                .healthCheckConfig(config)
                .healthCheckVersion(1L)
                .build();
        account().checks.put(check.view.id(), check);
        return CreateHealthCheckResponse.builder().healthCheck(check.view).build();
    }

    @Override
    default GetHealthCheckResponse getHealthCheck(GetHealthCheckRequest request) {
        return GetHealthCheckResponse.builder()
                .healthCheck(account().check(request.healthCheckId()).view)
                .build();
    }

    @Override
    default ListHealthChecksResponse listHealthChecks(ListHealthChecksRequest request) {
        var visible = account().checks.values().stream()
                .filter(check -> account().cloud.sees(check.created));
        Page<HealthCheck> page = Page.of(visible.map(check -> check.view), HealthCheck::id, request.marker(), null);
        return ListHealthChecksResponse.builder()
                .healthChecks(page.items())
                .isTruncated(page.truncated())
                .nextMarker(page.next())
                .build();
    }

    @Override
    default UpdateHealthCheckResponse updateHealthCheck(UpdateHealthCheckRequest request) {
        Check check = account().check(request.healthCheckId());
        long version = check.view.healthCheckVersion();
        if (requireNonNullElse(request.healthCheckVersion(), version) != version) {
            throw error("HealthCheckVersionMismatch", "The health check is at version " + version);
        }
        HealthCheckConfig old = check.view.healthCheckConfig();
        require(request.ipAddress() == null || old.ipAddress() != null, "An IP address cannot be added");
        var next = old.toBuilder();
        for (SdkField<?> member : next.sdkFields()) {
            var given = request.getValueForField(member.memberName(), Object.class)
                    .filter(value -> !(value instanceof SdkAutoConstructList<?>));
            if (request.resetElementsAsStrings().contains(member.memberName())) {
                require(given.isEmpty(), member.memberName() + " is both set and reset");
                member.set(next, null);
            }
            given.ifPresent(value -> member.set(next, value));
        }
        require(
                !request.resetElements().contains(ResettableElementName.UNKNOWN_TO_SDK_VERSION),
                "That cannot be reset");
        check.view = check.view.toBuilder()
                .healthCheckConfig(complete(next.build()))
                .healthCheckVersion(version + 1)
                .build();
        return UpdateHealthCheckResponse.builder().healthCheck(check.view).build();
    }

    @Override
    default DeleteHealthCheckResponse deleteHealthCheck(DeleteHealthCheckRequest request) {
        String id = account().check(request.healthCheckId()).view.id();
        if (account().checks.values().stream()
                .anyMatch(other ->
                        other.view.healthCheckConfig().childHealthChecks().contains(id))) {
            throw error(
                    "HealthCheckInUse", "The health check " + id + " is still referenced from a parent health check");
        }
        account().checks.remove(id);
        return DeleteHealthCheckResponse.builder().build();
    }

    /** Checks the settings, and fills in the defaults. */
    private HealthCheckConfig complete(HealthCheckConfig given) {
        require(
                given != null && given.type() != null && given.type() != HealthCheckType.UNKNOWN_TO_SDK_VERSION,
                "Type is invalid");
        String type = given.typeAsString();
        var config = given.toBuilder()
                .inverted(requireNonNullElse(given.inverted(), false))
                .disabled(requireNonNullElse(given.disabled(), false));
        if (type.matches("HTTP.*|TCP")) {
            require(
                    given.ipAddress() != null || given.fullyQualifiedDomainName() != null,
                    "An IP address or a domain name is needed");
            require(given.port() != null || !type.equals("TCP"), "A TCP check needs a port");
            require(
                    type.endsWith("STR_MATCH") == (given.searchString() != null),
                    "SearchString goes with string matching");
            require(!given.hasRegions() || given.regions().size() >= 3, "At least three regions are needed");
            require(
                    List.of(10, 30).contains(requireNonNullElse(given.requestInterval(), 30)),
                    "RequestInterval is 10 or 30");
            return config.port(requireNonNullElse(given.port(), type.startsWith("HTTPS") ? 443 : 80))
                    .requestInterval(requireNonNullElse(given.requestInterval(), 30))
                    .failureThreshold(requireNonNullElse(given.failureThreshold(), 3))
                    .measureLatency(requireNonNullElse(given.measureLatency(), false))
                    .enableSNI(requireNonNullElse(given.enableSNI(), type.startsWith("HTTPS")))
                    .build();
        }
        require(
                given.port() == null && given.failureThreshold() == null && given.enableSNI() == null,
                "A " + type + " check has no endpoint");
        require(
                account().checks.keySet().containsAll(given.childHealthChecks()),
                "A child health check does not exist");
        if (given.type() == HealthCheckType.CLOUDWATCH_METRIC) {
            require(given.alarmIdentifier() != null, "AlarmIdentifier is needed");
            config.insufficientDataHealthStatus(
                    requireNonNullElse(given.insufficientDataHealthStatusAsString(), "LastKnownStatus"));
        }
        return config.build();
    }
}
