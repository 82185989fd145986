package dev.reeve.aws.fake.route53;

import dev.reeve.aws.fake.Cloud;
import dev.reeve.aws.fake.Errors;
import dev.reeve.aws.fake.Tags;
import java.time.Duration;
import java.time.Instant;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.route53.model.*;

/** What one account holds, and the rules that all calls share. */
final class Account {
    static final class Zone {
        final Tags tags = new Tags(message -> error("InvalidInput", message));
        final List<VPC> vpcs = new ArrayList<>();
        NavigableMap<String, ResourceRecordSet> records = new TreeMap<>();
        String id;
        String name;
        String reference;
        String comment;
        DelegationSet delegation;
        Instant created;

        boolean owns(ResourceRecordSet set) {
            return set.name().equals(name) && (set.type() == RRType.NS || set.type() == RRType.SOA);
        }

        HostedZone view() {
            return HostedZone.builder()
                    .id(id)
                    .name(name)
                    .callerReference(reference)
                    .config(config -> config.comment(comment).privateZone(!vpcs.isEmpty()))
                    .resourceRecordSetCount((long) records.size())
                    .build();
        }
    }

    static final class Check {
        final Tags tags = new Tags(message -> error("InvalidInput", message));
        HealthCheck view;
        Instant created;
    }

    private static final Pattern CHARACTER = Pattern.compile("\\\\([0-3][0-7]{2})|[^a-z0-9.]");

    final Cloud cloud;
    final Map<String, Zone> zones = new TreeMap<>();
    final Map<String, Check> checks = new TreeMap<>();
    final Set<String> zoneReferences = new HashSet<>();
    final Set<String> checkReferences = new HashSet<>();
    int recordsInPage = 2;
    private final Map<String, Instant> changes = new HashMap<>();

    Account(Cloud cloud) {
        this.cloud = cloud;
    }

    Zone zone(String id) {
        Zone zone = zones.get(id.replace("/hostedzone/", ""));
        if (zone == null || !cloud.sees(zone.created)) {
            throw error("NoSuchHostedZone", "No hosted zone found with ID: " + id);
        }
        return zone;
    }

    Check check(String id) {
        Check check = checks.get(id);
        if (check == null || !cloud.sees(check.created)) {
            throw error("NoSuchHealthCheck", "A health check with id " + id + " does not exist.");
        }
        return check;
    }

    ChangeInfo newChange() {
        String id = "C%012d".formatted(cloud.serial());
        changes.put(id, cloud.now());
        return change(id).toBuilder().status(ChangeStatus.PENDING).build();
    }

    ChangeInfo change(String given) {
        String id = given.replace("/change/", "");
        Instant submitted = changes.get(id);
        if (submitted == null || cloud.now().isAfter(submitted.plus(Duration.ofDays(90)))) {
            throw error("NoSuchChange", "Could not find resource with ID: " + id);
        }
        return ChangeInfo.builder()
                .id(id)
                .submittedAt(submitted)
                .status(cloud.now().isBefore(submitted.plusSeconds(30)) ? ChangeStatus.PENDING : ChangeStatus.INSYNC)
                .build();
    }

    /** A name as Route 53 stores it: in lower case, with escapes and a final dot. */
    static String stored(String name, String errorCode) {
        String spelled = CHARACTER.matcher(name).replaceAll(found -> {
            int code = found.group(1) == null ? found.group().charAt(0) : Integer.parseInt(found.group(1), 8);
            String letter = Character.toString(code);
            return Matcher.quoteReplacement(
                    letter.matches("[\\w-]") ? letter.toLowerCase(Locale.ROOT) : "\\%03o".formatted(code));
        });
        String dotted = spelled.endsWith(".") ? spelled : spelled + ".";
        if (!dotted.replaceAll("\\\\\\d{3}", "x").matches("([^.]{1,63}\\.)+")) {
            throw error(errorCode, "'" + name + "' is not a valid domain name");
        }
        return dotted;
    }

    /** The name as listings sort it. */
    static String reversed(String stored) {
        return String.join(".", List.of(stored.split("\\.", 0)).reversed()) + ".";
    }

    static void require(boolean holds, String message) {
        if (!holds) {
            throw error("InvalidInput", message);
        }
    }

    static RuntimeException error(String code, String message) {
        int status = code.startsWith("NoSuch") ? 404 : code.endsWith("AlreadyExists") ? 409 : 400;
        return Errors.of(Route53Exception.builder(), status, code, message);
    }
}
