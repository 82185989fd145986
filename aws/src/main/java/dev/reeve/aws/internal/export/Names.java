package dev.reeve.aws.internal.export;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.lifecycle.Survey;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names exported objects. A name depends only on its own resource and on those that would share it. */
final class Names {
    /** With a suffix, a name still fits a label's 63 characters. */
    private static final int LONGEST = 54;

    private Names() {}

    /** A resource in a message. */
    static String label(AwsKind kind, Map<String, String> keys) {
        return kind.adoptionKeys().stream()
                .map(key -> keys.getOrDefault(key.name(), ""))
                .filter(value -> !value.isEmpty())
                .collect(Collectors.joining(" "));
    }

    static Function<Survey, String> among(List<Survey> resources) {
        Map<String, Long> uses = resources.stream()
                .collect(Collectors.groupingBy(
                        resource -> resource.kind() + "/" + plain(resource), Collectors.counting()));
        return resource -> {
            String name = plain(resource);
            boolean isShared = uses.getOrDefault(resource.kind() + "/" + name, 0L) > 1;
            return isShared
                    ? name + "-"
                            + "%08x"
                                    .formatted(new TreeMap<>(resource.keys())
                                            .toString()
                                            .hashCode())
                    : name;
        };
    }

    private static String plain(Survey resource) {
        AwsKind kind = resource.kind();
        String words = Stream.concat(
                        kind.fields(Trait.IDENTITY).stream(),
                        Stream.of("name", "port", "priority").flatMap(name -> kind.field(name).stream()))
                .distinct()
                .filter(field -> isTelling(kind, field) && !isOpaqueParent(resource, field))
                .map(field -> tail(Json.text(resource.spec().path(field.name()))))
                .collect(Collectors.joining("-"));
        return Stream.of(words, tail(label(kind, resource.keys())), kind.name())
                .map(Names::valid)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** A port or a priority tells only siblings apart that have no name. A token must not end up in a name. */
    private static boolean isTelling(AwsKind kind, Field field) {
        boolean hasName = kind.fields(Trait.IDENTITY).stream()
                .anyMatch(each ->
                        kind.links().stream().noneMatch(link -> link.path().equals(each.name())));
        return !field.has(Trait.SENSITIVE)
                && !field.name().equals("path")
                && (field.has(Trait.IDENTITY) || field.name().equals("name") || !hasName);
    }

    /** Such as a zone's ID, which tells a reader nothing that the record's name does not. */
    private static boolean isOpaqueParent(Survey resource, Field field) {
        return resource.kind().links().stream()
                .anyMatch(link -> link.path().equals(field.name())
                        && link.referent().path().equals("status.id"));
    }

    /** The part of an ARN or a URL that people call it by. */
    private static String tail(String value) {
        return value.startsWith("arn:")
                ? value.replaceFirst("(/[0-9a-f]{16})+$", "").replaceFirst(".*[:/]", "")
                : value.replaceFirst("^\\w+://([^/]*@)?", "")
                        .replaceFirst("\\?.*", "")
                        .replace("*", "wildcard");
    }

    private static String valid(String words) {
        String name = words.replaceAll("(?<=[a-z0-9])(?=[A-Z][a-z])", "-")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceFirst("^-", "");
        return name.substring(0, Math.min(name.length(), LONGEST)).replaceFirst("-$", "");
    }
}
