package dev.reeve.aws.internal.sdk;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Spells the SDK's member names as ACK's CRDs do: {@code KmsKeyId} is {@code kmsKeyID}. */
public final class Spelling {
    private static final Pattern INITIALISM =
            Pattern.compile("(Acl|Arn|Db|Dns|Http|Iam|Id|Ip|Kms|Nat|Oidc|Sse|Ssl|Url|Vpc)(s|v[46])?(?![a-z])");
    private static final Pattern FIRST_WORD = Pattern.compile("^(SSE|IPv|VPC|[A-Z]+(?![a-z])|[A-Z])");
    private static final Map<String, String> ODD = Map.of("URI", "uRI", "FQDN", "fQDN", "CAIdentifier", "cAIdentifier");
    private static final Map<String, String> SPELLED = new ConcurrentHashMap<>();

    private Spelling() {}

    public static String of(Class<?> owner, String member) {
        if (member.equals("Type") && owner.getName().contains(".Grantee")) {
            return "type_";
        }
        return of(member);
    }

    public static String of(String member) {
        return SPELLED.computeIfAbsent(member, name -> ODD.getOrDefault(name, spell(name)));
    }

    /** Whether two spellings name one member. */
    static boolean same(String one, String other) {
        return one.replace("_", "").equalsIgnoreCase(other.replace("_", ""));
    }

    private static String spell(String member) {
        String raised = INITIALISM
                .matcher(member)
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT) + (word.group(2) == null ? "" : "$2"));
        return FIRST_WORD.matcher(raised).replaceFirst(word -> word.group().toLowerCase(Locale.ROOT));
    }
}
