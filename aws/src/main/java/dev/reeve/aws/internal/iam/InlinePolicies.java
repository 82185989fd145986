package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.internal.model.Comparison.POLICY;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The field {@code inlinePolicies}: all the inline policies of a role, user or group.
 *
 * @param quota how many characters they may have together, white space aside
 */
record InlinePolicies(
        Holder holder,
        int quota,
        Class<? extends SdkRequest> list,
        Class<? extends SdkRequest> get,
        Class<? extends SdkRequest> put,
        Class<? extends SdkRequest> delete) {
    private static final Field FIELD =
            Field.stringMap("inlinePolicies").comparedAs(new ByName()).usuallyNone();

    Facet facet() {
        return Facet.of(this::write, FIELD).readBy(this::read).alsoReadBeforeDelete();
    }

    List<Call> deleteAll(Subject subject, ObjectNode document) {
        return byName(FIELD.in(document)).keySet().stream()
                .map(name -> call(delete, subject, name))
                .toList();
    }

    /** A policy that goes between the two reads must not pass for the absence of its holder. */
    private ObjectNode read(Reader aws, Subject subject) {
        var policies = Json.object();
        for (JsonNode name : aws.all(holder.call(list, subject), "policyNames")) {
            aws.find(call(get, subject, Json.text(name)), Iam.ABSENT)
                    .ifPresent(policy -> policies.put(Json.text(name), Iam.decode(policy.path("policyDocument"))));
        }
        return Json.object(FIELD.name(), policies);
    }

    /** Puts before it deletes, except for the deletions that must make room. Policies that shrink go first. */
    private List<Call> write(Edit edit) {
        SortedMap<String, String> held = byName(edit.from(FIELD.name()));
        SortedMap<String, String> wanted = byName(edit.to(FIELD.name()));
        var unwanted = held.keySet().stream()
                .filter(name -> !wanted.containsKey(name))
                .toList()
                .iterator();
        var changed = wanted.entrySet().stream()
                .filter(policy -> !same(policy.getValue(), held.getOrDefault(policy.getKey(), "")))
                .sorted(Comparator.comparingInt(
                        policy -> size(policy.getValue()) - size(held.getOrDefault(policy.getKey(), ""))))
                .toList();
        var calls = new ArrayList<Call>();
        for (var policy : changed) {
            held.put(policy.getKey(), policy.getValue());
            while (size(String.join("", held.values())) > quota && fits(wanted) && unwanted.hasNext()) {
                String name = unwanted.next();
                held.remove(name);
                calls.add(call(delete, edit.subject(), name));
            }
            calls.add(call(put, edit.subject(), policy.getKey()).with("policyDocument", policy.getValue()));
        }
        unwanted.forEachRemaining(name -> calls.add(call(delete, edit.subject(), name)));
        return calls;
    }

    /** Making room for what IAM will refuse anyway would only take access away. */
    private boolean fits(Map<String, String> policies) {
        return size(String.join("", policies.values())) <= quota;
    }

    private Call call(Class<? extends SdkRequest> type, Subject subject, String name) {
        return holder.call(type, subject).with("policyName", name);
    }

    private static int size(String document) {
        return document.replaceAll("\\s", "").length();
    }

    private static boolean same(String wanted, String held) {
        return POLICY.matches(Json.of(wanted), Json.of(held));
    }

    private static SortedMap<String, String> byName(JsonNode policies) {
        var byName = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        byName.putAll(Json.textMap(policies));
        return byName;
    }

    /** Names ignore case, and documents compare by meaning. */
    private record ByName() implements Comparison {
        @Override
        public boolean matches(JsonNode wanted, JsonNode observed) {
            var held = byName(observed);
            return wanted.size() == observed.size()
                    && byName(wanted).entrySet().stream()
                            .allMatch(policy -> same(policy.getValue(), held.getOrDefault(policy.getKey(), "")));
        }

        @Override
        public Optional<String> fault(JsonNode wanted) {
            return byName(wanted).size() < wanted.size()
                    ? Optional.of("has names that differ only in case, which IAM takes for one")
                    : wanted.propertyStream()
                            .flatMap(entry -> fault(entry.getKey(), entry.getValue()).stream())
                            .findFirst();
        }

        private static Optional<String> fault(String name, JsonNode document) {
            return POLICY.fault(document).map(why -> "entry " + name + " " + why);
        }
    }
}
