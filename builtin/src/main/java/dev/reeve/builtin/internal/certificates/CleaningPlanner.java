package dev.reeve.builtin.internal.certificates;

import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.certificates.v1.CertificateSigningRequest;
import io.fabric8.kubernetes.api.model.certificates.v1.CertificateSigningRequestCondition;
import java.io.ByteArrayInputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out when a request has served its purpose. */
final class CleaningPlanner {
    record Snapshot(CertificateSigningRequest request, Instant now) {}

    private record Deadline(Instant time, String state) {}

    private static final Duration SETTLED = Duration.ofHours(1);
    private static final Duration UNDECIDED = Duration.ofHours(24);

    private CleaningPlanner() {}

    static Plan plan(Snapshot snapshot) {
        Optional<Deadline> first = deadlines(snapshot.request()).min(Comparator.comparing(Deadline::time));
        if (first.isEmpty()) {
            return Plan.done();
        }
        Duration left = Duration.between(snapshot.now(), first.get().time());
        if (left.isPositive()) {
            return Plan.of(new Next.Wait(
                    left, "the request is kept until " + first.get().time()));
        }
        return Plan.of(
                new Next.Done(),
                new Action.Delete(
                        Target.of(Requests.KIND, snapshot.request()),
                        Writes.IF_UNCHANGED,
                        "delete a request " + first.get().state()));
    }

    private static Stream<Deadline> deadlines(CertificateSigningRequest request) {
        Instant created = Instant.parse(request.getMetadata().getCreationTimestamp());
        Optional<String> certificate = Requests.certificate(request);
        return Stream.of(
                        Optional.of(new Deadline(created.plus(UNDECIDED), "that nobody decided on in a day"))
                                .filter(_ -> Requests.conditions(request).isEmpty()),
                        settled(request, Requests.DENIED, "that was denied an hour ago"),
                        settled(request, Requests.FAILED, "that failed an hour ago"),
                        settled(request, Requests.APPROVED, "that is signed, an hour after its approval")
                                .filter(_ -> certificate.isPresent()),
                        certificate
                                .flatMap(CleaningPlanner::expiry)
                                .map(expiry -> new Deadline(expiry, "whose certificate has expired")))
                .flatMap(Optional::stream);
    }

    private static Optional<Deadline> settled(CertificateSigningRequest request, String condition, String state) {
        return Requests.conditions(request).stream()
                .filter(each -> each.getType().equals(condition))
                .findFirst()
                .map(CertificateSigningRequestCondition::getLastUpdateTime)
                .map(time -> new Deadline(Instant.parse(time).plus(SETTLED), state));
    }

    private static Optional<Instant> expiry(String base64) {
        try {
            var pem = new ByteArrayInputStream(Base64.getDecoder().decode(base64));
            var first =
                    (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(pem);
            return Optional.of(first.getNotAfter().toInstant());
        } catch (CertificateException e) {
            // Another signer's work. The request still goes an hour after its approval.
            return Optional.empty();
        }
    }
}
