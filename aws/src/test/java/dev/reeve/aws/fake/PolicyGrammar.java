package dev.reeve.aws.fake;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Checks a policy against IAM's grammar and rewrites it in the ways that AWS may: no white space, lists of one
 * collapsed, condition values as strings, accounts as their root ARNs, and a version where a resource's policy had none.
 */
public final class PolicyGrammar {
    /** What a policy is attached to, which decides the elements that its statements need. */
    public enum Use {
        IDENTITY,
        TRUST,
        BUCKET,
        QUEUE_OR_TOPIC
    }

    private static final Set<String> VERSIONS = Set.of("2008-10-17", "2012-10-17");
    private static final Set<String> PRINCIPALS = Set.of("AWS", "Service", "Federated", "CanonicalUser");
    private static final Pattern OPERATOR = Pattern.compile("(For(AllValues|AnyValue):)?(Null|Bool|BinaryEquals"
            + "|String(Not)?(Equals(IgnoreCase)?|Like)|Arn(Not)?(Equals|Like)|(Not)?IpAddress"
            + "|(Numeric|Date)((Not)?Equals|(Less|Greater)Than(Equals)?))(IfExists)?");

    private final Use use;
    private final String partition;
    private final Function<String, RuntimeException> malformed;

    public PolicyGrammar(Use use, Site site, Function<String, RuntimeException> malformed) {
        this.use = use;
        this.partition = site.partition();
        this.malformed = malformed;
    }

    public String normalise(String text) {
        Map<String, Object> policy = Json.parse(text, malformed);
        require(Set.of("Version", "Id", "Statement").containsAll(policy.keySet()), "Unknown field in the policy.");
        if (use != Use.IDENTITY) {
            policy.putIfAbsent("Version", "2008-10-17");
        }
        require(
                VERSIONS.contains(String.valueOf(policy.getOrDefault("Version", "2008-10-17"))),
                "The policy must contain a valid version string.");
        List<?> statements = list(policy.get("Statement"));
        require(!statements.isEmpty(), "Missing required field Statement.");
        policy.put("Statement", statements.stream().map(this::statement).toList());
        return Json.write(policy);
    }

    /** The statements of a policy that has passed {@link #normalise}. */
    public static List<Map<String, Object>> statements(String policy) {
        return list(Json.parse(policy, IllegalArgumentException::new).get("Statement")).stream()
                .map(statement -> Json.object((Map<?, ?>) statement))
                .toList();
    }

    /** Every action, resource or principal that such a policy names. */
    public static Stream<String> values(String policy, String element) {
        return statements(policy).stream().flatMap(statement -> leaves(statement.get(element)));
    }

    /** The strings in an element, however it nests them. */
    public static Stream<String> leaves(Object element) {
        return element instanceof Map<?, ?> map
                ? map.values().stream().flatMap(PolicyGrammar::leaves)
                : list(element).stream().map(String::valueOf);
    }

    /** An element that may be missing, single or a list, as a list. */
    public static List<?> list(Object element) {
        return element == null ? List.of() : element instanceof List<?> many ? many : List.of(element);
    }

    private Map<String, Object> statement(Object element) {
        Map<String, Object> statement = object(element);
        require(statement.containsKey("Effect"), "Missing required field Effect.");
        expect(statement, "Action", true);
        if (use != Use.QUEUE_OR_TOPIC) {
            expect(statement, "Principal", use != Use.IDENTITY);
            expect(statement, "Resource", use != Use.TRUST);
        }
        statement.replaceAll((name, value) -> switch (name) {
            case "Sid" -> matching(String.valueOf(value), use == Use.IDENTITY ? "[0-9A-Za-z]*" : ".*", name);
            case "Effect" -> matching(String.valueOf(value), "Allow|Deny", name);
            case "Action", "NotAction" -> strings(value, action -> matching(action, "\\*|[\\w-]+:[\\w*?-]+", name));
            case "Resource", "NotResource" -> strings(value, arn -> matching(arn, "\\*|arn:.+", name));
            case "Principal", "NotPrincipal" -> principal(value);
            case "Condition" -> condition(value);
            default -> throw malformed.apply("Unknown field " + name + ".");
        });
        return statement;
    }

    private void expect(Map<String, Object> statement, String name, boolean wanted) {
        int found = (statement.containsKey(name) ? 1 : 0) + (statement.containsKey("Not" + name) ? 1 : 0);
        require(found > 0 || !wanted, "Missing required field " + name + ".");
        require(found == (wanted ? 1 : 0), "Has prohibited field " + name + ".");
    }

    private Object principal(Object element) {
        if ("*".equals(element) && use != Use.TRUST) {
            return element;
        }
        Map<String, Object> principal = object(element);
        require(!principal.isEmpty() && PRINCIPALS.containsAll(principal.keySet()), "Invalid principal in policy.");
        principal.replaceAll((type, ids) -> strings(ids, type.equals("AWS") ? this::awsPrincipal : id -> id));
        return principal;
    }

    private String awsPrincipal(String id) {
        return id.matches("\\d{12}")
                ? "arn:" + partition + ":iam::" + id + ":root"
                : matching(id, "\\*|arn:[\\w-]+:(iam|sts)::[^*]+", "principal");
    }

    private Object condition(Object element) {
        Map<String, Object> condition = object(element);
        condition.replaceAll((operator, tests) -> {
            require(OPERATOR.matcher(operator).matches(), "Invalid Condition type: " + operator);
            Map<String, Object> keys = new LinkedHashMap<>();
            object(tests).forEach((key, values) -> keys.put(key, strings(values, value -> value)));
            return keys;
        });
        return condition;
    }

    private Object strings(Object element, UnaryOperator<String> each) {
        List<?> values = list(element);
        require(
                !values.isEmpty() && values.stream().noneMatch(v -> v == null || v instanceof Map || v instanceof List),
                "Syntax errors in policy.");
        List<String> strings = values.stream().map(String::valueOf).map(each).toList();
        return strings.size() == 1 ? strings.getFirst() : strings;
    }

    private Map<String, Object> object(Object element) {
        require(element instanceof Map, "Syntax errors in policy.");
        return Json.object((Map<?, ?>) element);
    }

    private String matching(String value, String pattern, String name) {
        require(value.matches(pattern), "Invalid " + name + " in policy: " + value);
        return value;
    }

    private void require(boolean holds, String message) {
        if (!holds) {
            throw malformed.apply(message);
        }
    }
}
