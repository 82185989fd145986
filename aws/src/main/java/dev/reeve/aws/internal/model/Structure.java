package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The structural comparison behind {@link Comparison#COVERED}. */
final class Structure {
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT.*");

    private Structure() {}

    static boolean covers(JsonNode wanted, JsonNode observed) {
        if (Json.isNone(wanted)) {
            return Json.isNone(observed);
        }
        if (wanted.isObject()) {
            return wanted.propertyStream().allMatch(entry -> covers(entry.getValue(), observed.path(entry.getKey())));
        }
        if (wanted.isArray()) {
            return observed.isArray() && wanted.size() == observed.size() && canPair(wanted, observed);
        }
        if (wanted.isNumber() && observed.isNumber()) {
            return wanted.decimalValue().compareTo(observed.decimalValue()) == 0;
        }
        // AWS leaves a flag that is off out of many answers.
        if (wanted.isBoolean() && !Json.isSet(observed)) {
            return !wanted.booleanValue();
        }
        return Json.text(wanted).equals(Json.text(observed)) || sameTime(Json.text(wanted), Json.text(observed));
    }

    /** A bipartite matching: pairing greedily would let a short item take the only partner of a longer one. */
    private static boolean canPair(JsonNode wanted, JsonNode observed) {
        int[] partners = new int[observed.size()];
        Arrays.fill(partners, -1);
        for (int item = 0; item < wanted.size(); item++) {
            if (!pair(wanted, observed, item, partners, new boolean[partners.length])) {
                return false;
            }
        }
        return true;
    }

    private static boolean pair(JsonNode wanted, JsonNode observed, int item, int[] partners, boolean[] tried) {
        // Starting at the item's own place makes lists in the same order linear.
        for (int offset = 0; offset < partners.length; offset++) {
            int place = (item + offset) % partners.length;
            if (!tried[place] && covers(wanted.path(item), observed.path(place))) {
                tried[place] = true;
                if (partners[place] < 0 || pair(wanted, observed, partners[place], partners, tried)) {
                    partners[place] = item;
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean sameTime(String one, String other) {
        try {
            return TIME.matcher(one).matches() && OffsetDateTime.parse(one).isEqual(OffsetDateTime.parse(other));
        } catch (DateTimeParseException notTimes) {
            return false;
        }
    }
}
