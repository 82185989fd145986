package dev.reeve.aws.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.sandbox.AwsEmulator;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * Brings back what ACK left behind in a recorded run. {@code ack/calls.yaml} has the writes that the emulator accepted,
 * and {@code ack/<service>.yaml} the objects as ACK stored them. A call's {@code generated} names the elements of its
 * answer that end in an ID which the emulator made up, with the ID of that run.
 */
public final class Recording {
    private static final Path FOLDER = Path.of("src/test/resources/ack");

    private final URI endpoint;
    private final Map<String, String> renamed = new HashMap<>();

    private Recording(URI endpoint) {
        this.endpoint = endpoint;
        renamed.put("http://emulator", endpoint.toString());
    }

    /** Makes the resources in an empty emulator, and gives their objects with the IDs that they have there. */
    public static List<JsonNode> replay(AwsEmulator emulator) throws IOException, InterruptedException {
        var recording = new Recording(emulator.endpoint());
        try (var http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            for (JsonNode call : read("calls")) {
                recording.send(http, call);
            }
        }
        var objects = new ArrayList<JsonNode>();
        for (Service service : Service.values()) {
            read(service.id()).forEach(object -> objects.add(Json.parse(recording.rename(object.toString()))));
        }
        return objects;
    }

    private void send(HttpClient http, JsonNode call) throws IOException, InterruptedException {
        String[] methodAndPath = rename(Json.text(call.path("request"))).split(" ", 2);
        // moto reads only the region and the service from a signature.
        String scope = Lab.REGION + "/" + Json.text(call.path("service"));
        var request = HttpRequest.newBuilder(endpoint.resolve(methodAndPath[1]))
                .method(methodAndPath[0], HttpRequest.BodyPublishers.ofString(rename(Json.text(call.path("body")))))
                .header("Authorization", "AWS4-HMAC-SHA256 Credential=test/20260101/" + scope + "/aws4_request");
        Json.textMap(call.path("headers")).forEach(request::header);
        HttpResponse<String> answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).as("%s gives %s", call, answer.body()).isBetween(200, 299);
        Json.textMap(call.path("generated")).forEach((element, recorded) -> {
            Matcher id = Pattern.compile("<" + element + ">[^<]*?([^</:]+)<").matcher(answer.body());
            assertThat(id.find()).as("%s is in %s", element, answer.body()).isTrue();
            renamed.put(recorded, id.group(1));
        });
    }

    private String rename(String recorded) {
        String text = recorded;
        for (var name : renamed.entrySet()) {
            text = text.replace(name.getKey(), name.getValue());
        }
        return text;
    }

    private static List<JsonNode> read(String name) throws IOException {
        return Json.items(World.yaml(Files.readString(FOLDER.resolve(name + ".yaml"))));
    }
}
