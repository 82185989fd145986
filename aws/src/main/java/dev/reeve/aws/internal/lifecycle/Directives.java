package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.AwsSettings.Gate;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.placement.Applicant.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * What the annotations of an object and its namespace ask for. One that cannot be understood never leads to a write
 * in AWS.
 *
 * @param adoptionFields their values at their paths in the object, such as {@code status.queueURL}
 * @param ignored paths within the spec
 * @param fault an annotation that stops all work but a deletion
 */
record Directives(
        boolean readOnly,
        boolean retain,
        Adoption adoption,
        boolean adopted,
        ObjectNode adoptionFields,
        List<String> ignored,
        Optional<Problem> fault,
        List<Advisory> advisories) {

    enum Adoption {
        NONE,
        ADOPT,
        ADOPT_OR_CREATE
    }

    static Directives of(AwsObject object, Marks namespace, AwsSettings settings) {
        return new Reading(object, settings).read(namespace);
    }

    private static final class Reading {
        private final AwsObject object;
        private final AwsSettings settings;
        private final List<String> faults = new ArrayList<>();
        private final List<Advisory> advisories = new ArrayList<>();

        Reading(AwsObject object, AwsSettings settings) {
            this.object = object;
            this.settings = settings;
        }

        Directives read(Marks namespace) {
            boolean readOnly = readOnly();
            boolean adopted = object.marks()
                    .ack("adopted")
                    .filter("true"::equalsIgnoreCase)
                    .isPresent();
            Adoption adoption = adoption();
            ObjectNode fields = adoptionFields(adoption, adopted || object.hasFinalizer());
            List<String> ignored = ignored();
            boolean retain = retain(namespace) || readOnly;
            Optional<Problem> fault =
                    faults.stream().findFirst().map(message -> Problem.terminal("InvalidAnnotation", message));
            return new Directives(readOnly, retain, adoption, adopted, fields, ignored, fault, List.copyOf(advisories));
        }

        private boolean readOnly() {
            String value = object.marks().ack("read-only").orElse("false");
            if (value.equalsIgnoreCase("false")) {
                return false;
            }
            if (!value.equalsIgnoreCase("true")) {
                fault("read-only", "is \"" + value + "\"; set it to \"true\" or \"false\".");
            } else if (!settings.has(Gate.READ_ONLY_RESOURCES)) {
                fault("read-only", "needs the ReadOnlyResources feature gate; turn that on, or remove the annotation.");
            }
            return true;
        }

        private boolean retain(Marks namespace) {
            String onNamespace = object.kind().service().group() + "/deletion-policy";
            Optional<String> own =
                    Optional.ofNullable(object.marks().annotations().get("services.k8s.aws/deletion-policy"));
            String policy =
                    own.or(() -> namespace.annotation(onNamespace)).orElse(settings.retain() ? "retain" : "delete");
            if (!policy.equals("delete") && !policy.equals("retain")) {
                advisories.add(new Advisory(
                        "UnknownDeletionPolicy",
                        "The annotation %s is \"%s\", so the resource is retained; set it to \"retain\" or \"delete\"."
                                .formatted(
                                        own.isPresent()
                                                ? "services.k8s.aws/deletion-policy"
                                                : onNamespace + " of the namespace",
                                        policy)));
            }
            return !policy.equals("delete");
        }

        private Adoption adoption() {
            Optional<String> policy = object.marks().ack("adoption-policy");
            if (policy.isEmpty()) {
                return Adoption.NONE;
            }
            if (!List.of("adopt", "adopt-or-create").contains(policy.get())) {
                fault("adoption-policy", "is \"" + policy.get() + "\"; set it to \"adopt\" or \"adopt-or-create\".");
                return Adoption.NONE;
            }
            if (!settings.has(Gate.RESOURCE_ADOPTION)) {
                advisories.add(new Advisory(
                        "AdoptionDisabled", "The ResourceAdoption feature gate is off, so nothing is adopted."));
                return Adoption.NONE;
            }
            return policy.get().equals("adopt") ? Adoption.ADOPT : Adoption.ADOPT_OR_CREATE;
        }

        private ObjectNode adoptionFields(Adoption adoption, boolean settled) {
            var placed = Json.object();
            Optional<String> text = object.marks().ack("adoption-fields");
            Optional<ObjectNode> given = text.flatMap(Json::parseObject);
            if (adoption == Adoption.ADOPT_OR_CREATE && text.isPresent() && given.isEmpty()) {
                advisories.add(new Advisory(
                        "InvalidAnnotation",
                        "The annotation services.k8s.aws/adoption-fields is not a JSON object, and is ignored."));
            }
            for (AwsKind.AdoptionKey key : adoption == Adoption.NONE
                    ? List.<AwsKind.AdoptionKey>of()
                    : object.kind().adoptionKeys()) {
                String value =
                        given.map(fields -> Json.text(fields.path(key.name()))).orElse("");
                if (!value.isEmpty()
                        && (adoption == Adoption.ADOPT || key.path().startsWith("status."))) {
                    Paths.set(placed, key.path(), Json.of(value));
                } else if (key.required() && adoption == Adoption.ADOPT && !settled) {
                    fault(
                            "adoption-fields",
                            "must be a JSON object with the key %s, such as {\"%s\": \"...\"}."
                                    .formatted(key.name(), key.name()));
                }
            }
            return placed;
        }

        private List<String> ignored() {
            List<String> paths = Stream.of(
                            object.marks().ack("ignore-field-drift").orElse("").split(",", -1))
                    .map(String::strip)
                    .filter(path -> !path.isEmpty())
                    .toList();
            paths.stream()
                    .filter(path -> !isInSpec(path))
                    .forEach(path -> fault(
                            "ignore-field-drift",
                            "lists \"%s\", which is no field of a %s; list paths such as spec.tags."
                                    .formatted(path, object.kind())));
            return paths.stream()
                    .filter(this::isInSpec)
                    .map(path -> path.substring("spec.".length()))
                    .toList();
        }

        private boolean isInSpec(String path) {
            Shape shape = object.kind().specShape();
            for (String step : Paths.steps(path.replaceFirst("^spec\\.", ""))) {
                shape = switch (shape) {
                    case Shape.Struct struct -> struct.members().get(step);
                    case Shape.MapOf(Shape value) -> value;
                    case Shape.ListOf _, Shape.Scalar _ -> null;
                };
                if (shape == null) {
                    return false;
                }
            }
            return path.matches("spec\\..+");
        }

        private void fault(String annotation, String message) {
            faults.add("The annotation services.k8s.aws/" + annotation + " " + message);
        }
    }
}
