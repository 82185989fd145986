package dev.reeve.aws.internal.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Setback;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ObjectNode;

/**
 * A version, as the numbers in it: {@code 8.0.mysql_aurora.3.05.2} is 8, 0, 3, 5, 2. A spec may give only the first few.
 *
 * @param majorParts how many of them make the major version
 */
record EngineVersion(List<BigInteger> parts, int majorParts) {
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    static EngineVersion of(String engine, String version) {
        List<BigInteger> parts = NUMBER.matcher(version)
                .results()
                .map(number -> new BigInteger(number.group()))
                .toList();
        boolean byFirst = engine.contains("oracle") || (engine.contains("postgres") && !version.startsWith("9."));
        return new EngineVersion(parts, byFirst ? 1 : 2);
    }

    /** Whether this is the wanted version, or a later minor one. */
    boolean satisfies(EngineVersion wanted) {
        return !wanted.parts.isEmpty() && hasMajorOf(wanted) && compare(wanted, Integer.MAX_VALUE) >= 0;
    }

    boolean isLaterThan(EngineVersion wanted) {
        return compare(wanted, Integer.MAX_VALUE) > 0;
    }

    private boolean hasMajorOf(EngineVersion wanted) {
        return compare(wanted, majorParts) == 0;
    }

    /** The members of a request that take a database from the version that it runs to the wanted one. */
    static ObjectNode upgrade(Edit edit) {
        String running = edit.read("engineVersion");
        String asked = Json.text(edit.to("engineVersion"));
        EngineVersion from = of(edit.read("engine"), running);
        EngineVersion to = of(edit.read("engine"), asked);
        if (from.satisfies(to)) {
            // Only a pending upgrade differs, and naming the running version calls that off.
            return Json.object("engineVersion", running);
        }
        if (from.hasMajorOf(to)) {
            return Json.object("engineVersion", asked);
        }
        if (from.isLaterThan(to)) {
            throw Setback.refused(
                    "spec.engineVersion is %s, but the database runs %s and RDS cannot downgrade; set it to %s."
                            .formatted(asked, running, running));
        }
        if (!Annotation.ALLOW_MAJOR_VERSION_UPGRADE.flag(edit.subject()).orElse(false)) {
            throw Setback.refused(
                    "spec.engineVersion %s is a major upgrade from %s, which cannot be undone; annotate this object with %s: \"true\", or restore the version."
                            .formatted(asked, running, Annotation.ALLOW_MAJOR_VERSION_UPGRADE));
        }
        return Json.object("engineVersion", asked, "allowMajorVersionUpgrade", true);
    }

    /** By as many parts as the wanted version has, up to the limit. */
    private int compare(EngineVersion wanted, int limit) {
        int length = Math.min(limit, wanted.parts.size());
        return Arrays.compare(first(length), wanted.first(length));
    }

    private BigInteger[] first(int length) {
        return parts.stream().limit(length).toArray(BigInteger[]::new);
    }
}
