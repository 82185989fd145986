package dev.reeve.builtin.internal.certificates;

import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.certificates.v1.CertificateSigningRequest;
import io.fabric8.kubernetes.api.model.certificates.v1.CertificateSigningRequestCondition;
import io.fabric8.kubernetes.api.model.certificates.v1.CertificateSigningRequestStatus;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads and extends the status of a CertificateSigningRequest. */
final class Requests {
    static final Kind<CertificateSigningRequest> KIND = Kind.of(CertificateSigningRequest.class);

    static final String APPROVED = "Approved";
    static final String DENIED = "Denied";
    static final String FAILED = "Failed";

    private Requests() {}

    static List<CertificateSigningRequestCondition> conditions(CertificateSigningRequest request) {
        return Optional.ofNullable(request.getStatus())
                .map(CertificateSigningRequestStatus::getConditions)
                .orElse(List.of());
    }

    /** The API server lets each of the three types be nothing but true. */
    static boolean is(CertificateSigningRequest request, String type) {
        return conditions(request).stream().anyMatch(each -> each.getType().equals(type));
    }

    /** PEM in base64. */
    static Optional<String> certificate(CertificateSigningRequest request) {
        return Optional.ofNullable(request.getStatus())
                .map(CertificateSigningRequestStatus::getCertificate)
                .filter(certificate -> !certificate.isEmpty());
    }

    /** Neither signed, nor denied, nor failed. */
    static boolean isOpen(CertificateSigningRequest request) {
        return certificate(request).isEmpty() && !is(request, DENIED) && !is(request, FAILED);
    }

    static Action approve(CertificateSigningRequest request, String message, Instant now) {
        ObjectNode patch = with(request, APPROVED, "AutoApproved", message, now);
        return new Action.PatchPart(Target.of(KIND, request), "approval", patch, "approve the request");
    }

    static Action fail(CertificateSigningRequest request, String message, Instant now) {
        ObjectNode patch = with(request, FAILED, "SignerValidationFailure", message, now);
        return new Action.PatchPart(Target.of(KIND, request), "status", patch, "mark the request as failed");
    }

    private static ObjectNode with(
            CertificateSigningRequest request, String type, String reason, String message, Instant now) {
        ObjectNode patch = Trees.object();
        ArrayNode conditions = patch.putObject("status").putArray("conditions");
        conditions(request).forEach(each -> conditions.add(Trees.of(each)));
        conditions
                .addObject()
                .put("type", type)
                .put("status", "True")
                .put("reason", reason)
                .put("message", message)
                .put("lastUpdateTime", Stored.time(now));
        return patch;
    }
}
