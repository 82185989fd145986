package dev.reeve.cli.internal.plan;

import dev.reeve.engine.Change;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import java.util.List;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.StringNode;

final class Samples {
    static final Kind<?> QUEUE = Kind.generic("sqs.services.k8s.aws", "v1alpha1", "Queue", "queues", true);

    private static final JsonMapper LOOSE = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();

    private Samples() {}

    static JsonNode json(String loose) {
        return LOOSE.readTree(loose);
    }

    /** JSON inside a string, as a spec holds a policy. */
    static JsonNode embedded(String loose) {
        return StringNode.valueOf(json(loose).toString());
    }

    static Forecast.Field field(String path, JsonNode from, JsonNode to) {
        return new Forecast.Field(new Change(path, from, to), false);
    }

    static Forecast forecast(Forecast.Step step, String name, Forecast.Field... fields) {
        return new Forecast(step, QUEUE, new Key("shop", name), List.of(fields), List.of(), "", List.of());
    }

    static Report report(List<Forecast> forecasts) {
        return new Report(forecasts, List.of(), List.of());
    }
}
