package dev.reeve.aws.lab;

import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.Operation;
import dev.reeve.aws.internal.sdk.SdkJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Denies each call that the policies in {@code iam/} do not allow, so that every test also tests them. */
final class ShippedPolicies implements FakeAws.Interceptor {
    private static final Map<String, Set<String>> ALLOWED = new ConcurrentHashMap<>();
    private static final Pattern ROLE = Pattern.compile("arn:aws:iam::\\d+:role/.*");

    @Override
    public Object around(FakeAws.Call call, Supplier<Object> proceed) {
        var operation = Operation.of(call.request().getClass());
        var needed = new ArrayList<>(List.of(operation.permission()));
        if (passesRole(SdkJson.json(call.request())) || operation.name().equals("AddRoleToInstanceProfile")) {
            needed.add("iam:PassRole");
        }
        needed.removeAll(allowed(operation.service().id()));
        if (operation.isRead() && !allowed("read-only").contains(operation.permission())) {
            needed.add(operation.permission() + " for reading");
        }
        if (!needed.isEmpty()) {
            throw FakeAws.error(403, "AccessDenied", "The shipped policies lack " + needed);
        }
        return proceed.get();
    }

    private static boolean passesRole(JsonNode request) {
        return ROLE.matcher(Json.text(request)).matches()
                || request.valueStream().anyMatch(ShippedPolicies::passesRole);
    }

    private static Set<String> allowed(String policy) {
        return ALLOWED.computeIfAbsent(
                policy,
                _ ->
                        Paths.all(
                                        JsonMapper.shared().readTree(Path.of("../iam", policy + ".json")),
                                        "Statement[].Action[]")
                                .stream()
                                .map(Json::text)
                                .collect(Collectors.toSet()));
    }
}
