package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Comparison;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of domain names and IDs. */
final class Names {
    static final Comparison SAME_DOMAIN = Comparison.EXACT.after(name -> Json.of(absolute(Json.text(name))));
    static final Comparison SAME_ID = Comparison.EXACT.after(id -> Json.of(bare(Json.text(id))));

    private static final Pattern CHARACTER = Pattern.compile("\\\\([0-3][0-7]{2})|[\\x00-\\xff&&[^a-z0-9.]]");
    private static final Pattern UNESCAPED = Pattern.compile("[\\w*-]");

    private Names() {}

    /** An ID without a prefix such as {@code /hostedzone/}. */
    static String bare(String id) {
        return id.substring(id.lastIndexOf('/') + 1);
    }

    /** A zone's ID as AWS sends it and ACK stores it. The SDK takes the prefix off most answers. */
    static String zoneId(String id) {
        return "/hostedzone/" + bare(id);
    }

    /** The one spelling of a full name: lower case, a final dot, and Route 53's octal escapes except for {@code *}. */
    static String absolute(String name) {
        String spelled = CHARACTER.matcher(name).replaceAll(found -> {
            int code = found.group(1) == null ? found.group().charAt(0) : Integer.parseInt(found.group(1), 8);
            String character = Character.toString(code);
            return UNESCAPED.matcher(character).matches()
                    ? character.toLowerCase(Locale.ROOT)
                    : Matcher.quoteReplacement("\\%03o".formatted(code));
        });
        return spelled.endsWith(".") ? spelled : spelled + ".";
    }

    /** A record's full name. As in a zone file, only a final dot makes a name full already; no name is the apex. */
    static String inZone(String name, Supplier<String> zone) {
        return absolute(name.endsWith(".") ? name : name.isEmpty() ? zone.get() : name + "." + zone.get());
    }

    /** What listings sort a full name by: {@code com.example.www.} */
    static String sortKey(String absolute) {
        return String.join(".", List.of(absolute.split("\\.", 0)).reversed()) + ".";
    }
}
