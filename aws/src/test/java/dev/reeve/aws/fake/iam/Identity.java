package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.PolicyGrammar;
import dev.reeve.aws.fake.Site;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import software.amazon.awssdk.services.iam.model.AttachedPermissionsBoundary;
import software.amazon.awssdk.services.iam.model.AttachedPolicy;
import software.amazon.awssdk.services.iam.model.Tag;

/** A role, user or group, as a holder of policies. */
class Identity extends Entity {
    final Set<String> attached = new TreeSet<>();
    final Map<String, String> inline = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    String boundary;

    Identity(Site site, Kind kind, String name, String path, List<Tag> tags) {
        super(site, kind, name, path, tags);
    }

    final void attach(String arn) {
        if (!attached.contains(arn)) {
            quota("attached policies", attached.size() + 1, 10);
            attached.add(arn);
        }
    }

    final void detach(String arn) {
        if (!attached.remove(arn)) {
            throw noSuch("attached policy", arn);
        }
    }

    final Page<AttachedPolicy> attachedPage(String marker, Integer limit) {
        return Page.of(
                attached.stream()
                        .map(arn -> AttachedPolicy.builder()
                                .policyArn(arn)
                                .policyName(arn.substring(arn.lastIndexOf('/') + 1))
                                .build()),
                AttachedPolicy::policyArn,
                marker,
                limit);
    }

    final void putInline(String policyName, String text) {
        Kind.POLICY.checkName(policyName);
        String document = Documents.accept(site, PolicyGrammar.Use.IDENTITY, text);
        int others = inline.values().stream().mapToInt(String::length).sum()
                - inline.getOrDefault(policyName, "").length();
        quota(
                "the size of inline policies",
                others + document.length(),
                kind == Kind.ROLE ? 10_240 : kind == Kind.GROUP ? 5120 : 2048);
        inline.put(policyName, document);
    }

    final String encodedInline(String policyName) {
        if (!inline.containsKey(Kind.POLICY.checkName(policyName))) {
            throw noSuch(kind.label() + " policy", policyName);
        }
        return Documents.encode(inline.get(policyName));
    }

    final void deleteInline(String policyName) {
        if (inline.remove(Kind.POLICY.checkName(policyName)) == null) {
            throw noSuch(kind.label() + " policy", policyName);
        }
    }

    final Page<String> inlinePage(String marker, Integer limit) {
        return Page.of(inline.keySet().stream(), policyName -> policyName, marker, limit);
    }

    final void deleteBoundary() {
        if (boundary == null) {
            throw noSuch("permissions boundary of the " + kind.label(), name);
        }
        boundary = null;
    }

    /** IAM sends the type as {@code Policy}, which is not the value in the SDK's enum. */
    final AttachedPermissionsBoundary boundaryOrNull() {
        return boundary == null
                ? null
                : AttachedPermissionsBoundary.builder()
                        .permissionsBoundaryType("Policy")
                        .permissionsBoundaryArn(boundary)
                        .build();
    }

    final void checkHoldsNoPolicies() {
        conflictIf(!attached.isEmpty(), "Cannot delete entity, must detach all policies first.");
        conflictIf(!inline.isEmpty(), "Cannot delete entity, must delete policies first.");
    }
}
