package dev.reeve.aws.internal.lifecycle;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Expands the tokens in the manager's tags. */
public final class DefaultTags {
    /** Begins the version, and so tells the tags of Reeve from those of ACK. */
    public static final String MARK = "reeve-";

    private static final Pattern TOKEN = Pattern.compile("%([A-Z0-9_]+)%");
    private static final String VERSION =
            MARK + Objects.requireNonNullElse(DefaultTags.class.getPackage().getImplementationVersion(), "unknown");

    private DefaultTags() {}

    /** Fills in the one token that only this program knows, for another to expand the rest. */
    public static String withVersion(String template) {
        return template.replace("%CONTROLLER_VERSION%", VERSION);
    }

    /** A tag whose value comes out empty is left out. */
    static Map<String, String> expand(Map<String, String> templates, AwsObject object) {
        var tags = new TreeMap<String, String>();
        templates.forEach((key, template) -> {
            String value = TOKEN.matcher(template)
                    .replaceAll(token -> Matcher.quoteReplacement(value(token.group(1), object)))
                    .strip();
            if (!value.isEmpty()) {
                tags.put(key.strip(), value);
            }
        });
        return tags;
    }

    private static String value(String token, AwsObject object) {
        return switch (token) {
            case "CONTROLLER_SERVICE" -> object.kind().service().id();
            case "CONTROLLER_VERSION" -> VERSION;
            case "K8S_NAMESPACE" -> object.key().namespace();
            case "K8S_RESOURCE_NAME" -> object.key().name();
            case "K8S_RESOURCE_KIND" -> object.kind().name();
            case "MANAGED_BY" -> object.marks().labels().getOrDefault("app.kubernetes.io/managed-by", "");
            case "KRO_VERSION" -> object.marks().labels().getOrDefault("kro.run/kro-version", "");
            default -> "%" + token + "%";
        };
    }
}
