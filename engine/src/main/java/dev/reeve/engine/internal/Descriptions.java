package dev.reeve.engine.internal;

import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Actions and faults in words. A Kubernetes body may hold a secret, so only the paths in it are named. */
final class Descriptions {
    private Descriptions() {}

    static String verb(Action action) {
        return switch (action) {
            case Action.Create _ -> "create";
            case Action.Patch _, Action.PatchPart _ -> "patch";
            case Action.Save _ -> "save";
            case Action.Annotate _ -> "annotate";
            case Action.Delete _ -> "delete";
            case Action.External external -> external.verb().name().toLowerCase(Locale.ROOT);
        };
    }

    static String target(Action action) {
        return switch (action) {
            case Action.Create create -> {
                var metadata = create.object().getMetadata();
                String name = Objects.requireNonNullElse(metadata.getName(), metadata.getGenerateName() + "*");
                yield create.kind() + " " + new Key(Objects.requireNonNullElse(metadata.getNamespace(), ""), name);
            }
            case Action.Patch patch -> patch.target().toString();
            case Action.Save save -> save.target().toString();
            case Action.Annotate annotate -> annotate.target().toString();
            case Action.PatchPart patch -> patch.target().toString();
            case Action.Delete delete -> delete.target().toString();
            case Action.External external -> external.target();
        };
    }

    static String changes(Action action) {
        Stream<String> changes = switch (action) {
            case Action.Create _, Action.Delete _ -> Stream.empty();
            case Action.Patch patch -> paths("", patch.patch());
            case Action.Annotate annotate ->
                annotate.annotations().keySet().stream().map(key -> "metadata.annotations." + key);
            case Action.PatchPart patch -> paths("", patch.patch());
            case Action.Save save -> paths("status", save.status());
            case Action.External external ->
                external.changes().stream().map(each -> each.path() + ": " + each.from() + " -> " + each.to());
        };
        return changes.collect(Collectors.joining(", "));
    }

    static String fault(Throwable fault) {
        return Objects.requireNonNullElse(fault.getMessage(), fault.getClass().getName());
    }

    private static Stream<String> paths(String path, JsonNode patch) {
        if (!patch.isObject() || patch.isEmpty()) {
            return Stream.of(path);
        }
        String prefix = path.isEmpty() ? "" : path + ".";
        return patch.propertyStream().flatMap(field -> paths(prefix + field.getKey(), field.getValue()));
    }
}
