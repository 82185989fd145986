package dev.reeve.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the API server is asked to record, and how to read it back. */
final class AuditLog {
    static final String POLICY = """
            apiVersion: audit.k8s.io/v1
            kind: Policy
            omitStages: [RequestReceived]
            rules:
              - {level: None, users: ["system:apiserver"]}
              - {level: Metadata, verbs: [create, update, patch, delete, deletecollection]}
            """;

    private AuditLog() {}

    static List<Write> read(Path file) {
        try {
            String text = new String(Files.readAllBytes(file), UTF_8);
            // The server may be in the middle of the last line.
            return text.substring(0, text.lastIndexOf('\n') + 1)
                    .lines()
                    .map(line -> write(JsonMapper.shared().readTree(line)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Write write(JsonNode event) {
        JsonNode user = event.has("impersonatedUser") ? event.path("impersonatedUser") : event.path("user");
        JsonNode object = event.path("objectRef");
        return new Write(
                user.path("username").asString(""),
                event.path("verb").asString(""),
                object.path("resource").asString(""),
                object.path("subresource").asString(""),
                object.path("namespace").asString(""),
                object.path("name").asString(""),
                event.at("/responseStatus/code").asInt(0));
    }
}
