package dev.reeve.aws.lab;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * One way to use a kind, from {@code samples/<service>/<Kind>[-variant].yaml}. The tests that hold for every kind run
 * on all of them, or on those whose path matches {@code -Dsamples=REGEX}. A file has these keys:
 *
 * <ul>
 *   <li>{@code spec}, and {@code edited}: a whole second spec that the first can be changed to, where a kind has edits
 *   <li>{@code annotations}, optionally
 *   <li>{@code needs}: objects to make first, each with {@code kind}, {@code name}, {@code spec} and optionally
 *       {@code annotations}; a Secret has its {@code stringData} as its spec
 *   <li>{@code leaves}: how many resources a deletion leaves on purpose, such as a final snapshot
 *   <li>{@code values}: for the every-field test, two values by path where any two will not do
 *   <li>{@code emulated: true} if moto gets all of it right
 * </ul>
 *
 * <p>See {@link World#expand} for placeholders.
 */
public record Sample(String path, AwsKind kind, JsonNode content) {
    private static final Path FOLDER = Path.of("src/test/resources/samples");

    public static List<Sample> all() {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> FOLDER.relativize(file).toString().replace(".yaml", ""))
                    .filter(path -> path.matches(".*(" + System.getProperty("samples", "") + ").*"))
                    .sorted()
                    .map(Sample::of)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Sample of(String path) {
        AwsKind kind = Kinds.named(path.replaceAll(".*/|-.*", ""));
        return new Sample(path, kind, YAMLMapper.shared().readTree(FOLDER.resolve(path + ".yaml")));
    }

    public JsonNode spec() {
        return content.path("spec");
    }

    public JsonNode edited() {
        return content.has("edited") ? content.path("edited") : spec();
    }

    public JsonNode annotations() {
        return Json.copy(content.path("annotations"));
    }

    public int leaves() {
        return content.path("leaves").asInt(0);
    }

    @Override
    public String toString() {
        return path;
    }
}
