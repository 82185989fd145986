package dev.reeve.doctor.internal.preflight;

import dev.reeve.internal.terminal.Printable;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The report for programs. Only notes and the reasons against a rollback are ever cut. */
final class PreflightJson {
    static final int MOST_REASONS = 2;

    private PreflightJson() {}

    static String render(PreflightReport report, boolean all) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        ObjectNode summary = json.putObject("summary");
        for (Finding.Level level : Finding.Level.values()) {
            summary.put(level.word(), report.countOf(level));
        }
        ArrayNode findings = json.putArray("findings");
        report.findings(all)
                .forEach(finding -> findings.addObject()
                        .put("level", finding.level().word())
                        .put("code", finding.code())
                        .put("subject", finding.subject())
                        .put("message", finding.sentence())
                        .putPOJO("objects", finding.objects()));
        ArrayNode permissions = json.putArray("permissions");
        report.permissions.forEach(change -> permissions
                .addObject()
                .put("subject", change.subject())
                .putPOJO("gained", change.gained())
                .putPOJO("lost", change.lost()));
        ArrayNode claims = json.putArray("claims");
        report.claims.forEach(claim -> claims.addObject()
                .put("name", claim.name())
                .put("size", claim.size())
                .put("reclaimPolicy", claim.reclaimPolicy())
                .put("user", claim.user()));
        ArrayNode rollbacks = json.putArray("rollback");
        for (Rollback rollback : report.rollbacks) {
            List<String> reasons = rollback.reasons();
            rollbacks
                    .addObject()
                    .put("crd", rollback.crd())
                    .put("answer", rollback.answer().word())
                    .put("reasonCount", reasons.size())
                    .putPOJO(
                            "reasons",
                            all ? reasons : reasons.stream().limit(MOST_REASONS).toList());
        }
        ArrayNode unchecked = json.putArray("unchecked");
        report.unchecked.forEach(
                each -> unchecked.addObject().put("what", each.what()).put("why", each.why()));
        return Printable.json(json);
    }
}
