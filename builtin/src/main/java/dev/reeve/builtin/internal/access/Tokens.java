package dev.reeve.builtin.internal.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import java.util.Base64;

/** Facts about the Secrets that hold tokens. */
final class Tokens {
    static final Kind<Secret> ANY_SECRET = Kind.of(Secret.class);
    static final Kind<Secret> OF_ACCOUNTS = ANY_SECRET.where("type", "kubernetes.io/service-account-token");
    static final Kind<Secret> FOR_BOOTSTRAP =
            ANY_SECRET.where("type", "bootstrap.kubernetes.io/token").where("metadata.namespace", "kube-system");
    static final Kind<ServiceAccount> ACCOUNT = Kind.of(ServiceAccount.class);

    static final String ACCOUNT_UID = "kubernetes.io/service-account.uid";
    private static final String ACCOUNT_NAME = "kubernetes.io/service-account.name";

    private Tokens() {}

    /** Empty if the Secret has no such entry. */
    static String text(Secret secret, String entry) {
        return new String(Base64.getDecoder().decode(secret.getData().getOrDefault(entry, "")), UTF_8);
    }

    static Key accountOf(Secret secret) {
        var metadata = secret.getMetadata();
        return new Key(metadata.getNamespace(), metadata.getAnnotations().getOrDefault(ACCOUNT_NAME, ""));
    }

    /** Whether the account is the one that the token is for, and not a later one of that name. */
    static boolean isFor(Secret secret, ServiceAccount account) {
        String uid = secret.getMetadata().getAnnotations().getOrDefault(ACCOUNT_UID, "");
        return uid.isEmpty() || uid.equals(account.getMetadata().getUid());
    }

    /** Only as it was observed, since an edit may have given the token a new lease of life. */
    static Plan delete(Kind<Secret> kind, Secret secret, String why) {
        return Plan.of(new Next.Done(), new Action.Delete(Target.of(kind, secret), Writes.IF_UNCHANGED, why));
    }
}
