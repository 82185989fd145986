package dev.reeve.aws.internal.fieldexport;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reeve.aws.internal.fieldexport.Answer.Verdict;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.thisptr.jackson.jq.BuiltinFunctionLoader;
import net.thisptr.jackson.jq.JsonQuery;
import net.thisptr.jackson.jq.Scope;
import net.thisptr.jackson.jq.Versions;

/** Runs a jq expression, in this process or as a program of its own. jackson-jq works on Jackson 2. */
final class JqProgram {
    private static final int SECONDS = 2;
    private static final int MAX_LENGTH = 1 << 20;
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final Scope BUILT_INS = Scope.newEmptyScope();

    static {
        BuiltinFunctionLoader.getInstance().loadFunctions(Versions.JQ_1_6, BUILT_INS);
    }

    /** Ends the evaluation at the first result. jq's {@code try} catches only its own exceptions. */
    private static final class Found extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient JsonNode result;

        Found(JsonNode result) {
            super(null, null, false, false);
            this.result = result;
        }
    }

    private JqProgram() {}

    /** Reads the expression and the document as a JSON array, and prints the verdict, a space and the text. */
    public static void main(String[] args) throws IOException {
        JsonNode input = MAPPER.readTree(System.in);
        Answer answer = CompletableFuture.supplyAsync(
                        () -> evaluate(input.path(0).asText(), input.path(1).asText()))
                .exceptionally(_ -> new Answer(Verdict.FAULT, "it needs too much memory or recurses too deeply"))
                .completeOnTimeout(
                        new Answer(Verdict.FAULT, "it ran for more than " + SECONDS + " seconds"),
                        SECONDS,
                        TimeUnit.SECONDS)
                .join();
        System.out.write((answer.verdict() + " " + answer.text()).getBytes(StandardCharsets.UTF_8));
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }

    static Answer evaluate(String expression, String document) {
        try {
            JsonQuery.compile(expression, Versions.JQ_1_6)
                    .apply(Scope.newChildScope(BUILT_INS), MAPPER.readTree(document), result -> {
                        throw new Found(result);
                    });
            return new Answer(Verdict.NOTHING, "nothing");
        } catch (Found found) {
            return of(found.result);
        } catch (JsonProcessingException fault) {
            return new Answer(
                    Verdict.FAULT,
                    fault.getOriginalMessage().lines().findFirst().orElse(""));
        }
    }

    private static Answer of(JsonNode result) {
        String text =
                result.canConvertToExactIntegral() ? result.bigIntegerValue().toString() : result.asText();
        if (text.length() > MAX_LENGTH) {
            return new Answer(Verdict.FAULT, "its result is longer than the 1 MiB that a ConfigMap or Secret holds");
        }
        return result.isTextual() || result.isBoolean() || result.canConvertToExactIntegral()
                ? new Answer(Verdict.VALUE, text)
                : new Answer(
                        Verdict.NOTHING,
                        result.isNull()
                                ? "nothing"
                                : "a value of type "
                                        + result.getNodeType().name().toLowerCase(Locale.ROOT));
    }
}
