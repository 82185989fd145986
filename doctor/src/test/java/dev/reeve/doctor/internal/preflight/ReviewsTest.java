package dev.reeve.doctor.internal.preflight;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.doctor.internal.cluster.Admin;
import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Unchecked;
import dev.reeve.internal.crd.CrdCheck;
import dev.reeve.internal.crd.Hazard;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReviewsTest {
    private static final String HELM =
            "annotations: {meta.helm.sh/release-name: op, meta.helm.sh/release-namespace: ns}";
    private static final String ACCOUNT = "{kind: ServiceAccount, namespace: ns, name: op}";

    @Test
    void jsonSpellsOutWhatATerminalWouldObey() {
        var unchecked = List.of(new Unchecked("a\u009bb", "why"));

        assertThat(new PreflightReport(0, List.of(), List.of(), List.of(), List.of(), unchecked).json(false))
                .contains("\"a\\u009bb\"");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rules that are split change nothing | {verbs: [get, list], resources: [pods]} | {verbs: [get], resources: [pods]}; {verbs: [list], resources: [pods]} |
            a verb for another | {verbs: [get], resources: [pods, pods/log]} | {verbs: [list], resources: [pods]} | +[list on pods in the whole cluster] -[get on pods in the whole cluster, get on pods/log in the whole cluster] ![]
            a wildcard loses nothing | {verbs: [get], resources: [pods]} | {verbs: ['*'], resources: [pods]} | +[* on pods in the whole cluster] -[] ![* on pods in the whole cluster]
            on a status it is no risk | {verbs: [get], resources: [pods/status]} | {verbs: ['*'], resources: [pods/status]} | +[* on pods/status in the whole cluster] -[] ![]
            the end of one gains nothing | {verbs: [get], resources: ['*']} | {verbs: [get], resources: [secrets]} | +[] -[get on * in the whole cluster] ![]
            one Secret becomes all | {verbs: [get], resources: [secrets], resourceNames: [a]} | {verbs: [get], resources: [secrets]} | +[get on secrets in the whole cluster] -[] ![get on secrets in the whole cluster]
            """)
    void permissions(String sentence, String before, String after, String expected) {
        Item binding = binding("ClusterRoleBinding", "name: b", ACCOUNT);

        var changes = Permissions.changedBy(new Upgrade(List.of(role(before), binding), List.of(role(after))));

        assertThat(changes.stream()
                        .map(each -> "+" + each.gained() + " -" + each.lost() + " !" + each.risky())
                        .collect(joining()))
                .as(sentence)
                .isEqualTo(Objects.requireNonNullElse(expected, ""));
    }

    @Test
    void aBindingThatLeavesItsHelmReleaseIsLostAndAnyOtherStays() {
        Item role = role("{verbs: [get], resources: [pods]}");
        List<Item> next = List.of(
                role, binding("RoleBinding", "name: b, namespace: ns", ACCOUNT + ", {kind: Group, name: devs}"));

        assertThat(Permissions.changedBy(
                        new Upgrade(List.of(role, binding("ClusterRoleBinding", "name: b, " + HELM, ACCOUNT)), next)))
                .containsExactly(
                        new Permissions(
                                "ServiceAccount ns/op",
                                List.of(),
                                List.of("get on pods in the whole cluster"),
                                List.of()),
                        new Permissions("group devs", List.of("get on pods in namespace ns"), List.of(), List.of()));
        assertThat(Permissions.changedBy(
                        new Upgrade(List.of(role, binding("ClusterRoleBinding", "name: b", ACCOUNT)), next)))
                .extracting(Permissions::subject)
                .containsExactly("group devs");
    }

    /** Live are the StatefulSet {@code db}, with the claim {@code data-db-0}, and a stranger's claim. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the same size in other units | db | 1024Mi | Retain |
            a template cannot grow | db | 2Gi | Retain | BREAKING claim-changed StatefulSet ns/db
            a renamed set starts empty | db2 | 1Gi | Retain | WARNING claim-unmounted PersistentVolumeClaim ns/data-db-0
            or takes its data along | db2 | 1Gi | Delete | BREAKING claim-deleted PersistentVolumeClaim ns/data-db-0
            """)
    void statefulSets(String sentence, String name, String size, String retention, String expected) {
        Item role = role("{verbs: [get], resources: [pods]}");
        var claims = new Claims(new Upgrade(
                List.of(
                        role,
                        set("db", HELM, "1Gi", retention),
                        claim("data-db-0", "", "1Gi"),
                        claim("data-db-x-0", "", "1Gi")),
                List.of(role, set(name, "", size, retention))));

        assertThat(claims.held()).containsExactly(new Claims.Claim("ns/data-db-0", "1Gi", "", "StatefulSet ns/db"));
        assertThat(describe(claims)).as(sentence).isEqualTo(Objects.requireNonNullElse(expected, ""));
    }

    @Test
    void aReleasesOwnClaimsMustStayAndNotShrink() {
        var claims = new Claims(new Upgrade(
                List.of(
                        claim("shrinks", HELM, "2Gi"),
                        claim("grows", HELM, "2Gi"),
                        claim("goes", HELM, "1Gi"),
                        claim("kept", HELM.replace("{", "{helm.sh/resource-policy: keep, "), "1Gi")),
                List.of(claim("shrinks", "", "2G"), claim("grows", "", "3G"))));

        assertThat(describe(claims))
                .isEqualTo(
                        "BREAKING claim-changed PersistentVolumeClaim ns/shrinks; BREAKING claim-deleted PersistentVolumeClaim ns/goes");
    }

    @Test
    void theClaimsOfAnOperatorsObjectsAreListed() {
        var claims = new Claims(new Upgrade(
                List.of(
                        set("db", "ownerReferences: [{apiVersion: g.io/v1, kind: Base, name: main}]", "1Gi", "Retain"),
                        claim("data-db-0", "", "1Gi"),
                        Admin.item(
                                "{apiVersion: v1, kind: PersistentVolume, metadata: {name: pv}, spec: {persistentVolumeReclaimPolicy: Delete}}")),
                List.of(Admin.item(Admin.crd("g.io", "Base", "")))));

        assertThat(claims.held()).containsExactly(new Claims.Claim("ns/data-db-0", "1Gi", "Delete", "Base main"));
        assertThat(claims.findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: string} | {type: string, maxLength: 1} | yes
            {type: string, enum: [a]} | {type: string}, g: {type: string} | yes, but what is put in new fields would be lost, and newly allowed values would fail the schema
            {type: integer} | {type: number} | perhaps not, as objects that use the new types could not be read
            """)
    void rollbacks(String before, String after, String expected) {
        List<Hazard> hazards = CrdCheck.rollback(
                Admin.yaml(Admin.crd("g.io", "Base", "f: " + before)),
                Admin.yaml(Admin.crd("g.io", "Base", "f: " + after)));

        assertThat(Rollback.of("bases.g.io", hazards).phrase()).isEqualTo(expected);
    }

    @Test
    void aHugeCrdGivesAShortReportThatHidesNoBreakingChange() {
        List<String> names = IntStream.range(0, 5000).mapToObj(i -> "ns/w" + i).toList();
        List<Finding> findings = IntStream.range(0, 3000)
                .mapToObj(i -> i == 2999
                        ? new Finding(
                                Finding.Level.BREAKING, "field-removed", "```\n\033[2J", "spec.used is removed", names)
                        : new Finding(Finding.Level.NOTE, "cel-rule-added", "CRD", "spec.f" + i + " gets a rule"))
                .toList();
        var report = new PreflightReport(1, findings, List.of(), List.of(), List.of(), List.of());

        assertThat(report.text(false))
                .hasSizeLessThan(1000)
                .contains(
                        "ns/w0",
                        "and 4990 more",
                        "2999 changes, such as: spec.f0 gets a rule",
                        "1 breaking change, 2999 notes")
                .doesNotContain("\033");
        assertThat(report.text(true)).contains("ns/w4999", "spec.f2998 gets");
        assertThat(report.markdown(false).lines().filter(line -> line.matches(" {0,3}```.*")))
                .hasSize(4);
        JsonNode json = JsonMapper.shared().readTree(report.json(false));
        assertThat(json.path("findings")).hasSize(2);
        assertThat(json.at("/findings/0/objects")).hasSize(5000);
    }

    @Test
    void markdownFitsAComment() {
        List<Finding> findings = IntStream.range(0, 3000)
                .mapToObj(
                        i -> new Finding(Finding.Level.BREAKING, "field-removed", "CRD", "spec.f" + i + " is removed"))
                .toList();

        assertThat(new PreflightReport(1, findings, List.of(), List.of(), List.of(), List.of()).markdown(false))
                .hasSizeLessThan(65_536)
                .startsWith("**Checked 1 CRD: 3000 breaking changes.**")
                .endsWith("```\n\n`--all` prints what was cut.\n");
    }

    private static String describe(Claims claims) {
        return claims.findings().stream()
                .map(finding -> finding.level() + " " + finding.code() + " " + finding.subject())
                .collect(joining("; "));
    }

    private static Item role(String rules) {
        return Admin.item(
                "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: r, %s}, rules: [%s]}"
                        .formatted(HELM, rules.replace(";", ",").replace("{", "{apiGroups: [''], ")));
    }

    private static Item binding(String kind, String metadata, String subjects) {
        return Admin.item("""
                {apiVersion: rbac.authorization.k8s.io/v1, kind: %s, metadata: {%s},
                 roleRef: {kind: ClusterRole, name: r}, subjects: [%s]}""".formatted(kind, metadata, subjects));
    }

    private static Item set(String name, String metadata, String size, String retention) {
        return Admin.item("""
                {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: ns, name: %s, %s}, spec: {
                 volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: %s}}}}],
                 persistentVolumeClaimRetentionPolicy: {whenDeleted: %s}}}""".formatted(name, metadata, size, retention));
    }

    private static Item claim(String name, String metadata, String size) {
        return Admin.item("""
                {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: ns, name: %s, %s},
                 spec: {volumeName: pv, resources: {requests: {storage: %s}}}}""".formatted(name, metadata, size));
    }
}
