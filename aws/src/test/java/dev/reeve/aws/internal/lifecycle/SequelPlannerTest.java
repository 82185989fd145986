package dev.reeve.aws.internal.lifecycle;

import static dev.reeve.aws.internal.lifecycle.Scene.claimed;
import static dev.reeve.aws.internal.lifecycle.Scene.fresh;
import static dev.reeve.aws.internal.lifecycle.Scene.managed;
import static dev.reeve.aws.internal.sdk.AwsError.Cause.REFUSED;
import static dev.reeve.aws.internal.sdk.AwsError.Cause.REFUSED_ON_RETRY;
import static dev.reeve.aws.internal.sdk.AwsError.Cause.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class SequelPlannerTest {
    private static final String LONG_TERMINAL =
            "{conditions: [{type: ACK.Terminal, status: 'True', lastTransitionTime: '2030-01-01T11:00:00Z'}]}";

    static Stream<Arguments> cases() {
        return Stream.of(
                argumentSet(
                        "a new resource's identity is saved at once",
                        fresh(),
                        null,
                        "",
                        "save the new resource's identity; Again"),
                argumentSet(
                        "a tag will decide, so the claim stays",
                        fresh(),
                        REFUSED,
                        "AccessDenied",
                        "Retry AccessDenied"),
                argumentSet(
                        "an intent that made nothing is withdrawn",
                        fresh().untaggable(),
                        REFUSED,
                        "AccessDenied",
                        "withdraw the intent to create; Retry AccessDenied"),
                argumentSet("not if the outcome is unknown", fresh().untaggable(), UNKNOWN, "", "Retry CallFailed"),
                argumentSet(
                        "nor if an earlier attempt may have made it",
                        fresh().untaggable(),
                        REFUSED_ON_RETRY,
                        "Exists",
                        "Retry CallFailed"),
                argumentSet(
                        "nor if an earlier pass may have",
                        claimed().untaggable(),
                        REFUSED,
                        "Exists",
                        "Retry CallFailed"),
                argumentSet("a rejection is tried again for a while", fresh(), REFUSED, "Invalid", "Wait Rejected"),
                argumentSet("and then stalls", fresh().status(LONG_TERMINAL), REFUSED, "Invalid", "Stalled Rejected"),
                argumentSet(
                        "a password that was sent is recorded",
                        newPassword(),
                        null,
                        "",
                        "record the values that were sent; Again"),
                argumentSet("one whose outcome is unknown is not", newPassword(), UNKNOWN, "", "Retry CallFailed"),
                argumentSet(
                        "deleting what is gone is no failure",
                        managed().deleted(0),
                        REFUSED,
                        "NoSuchWidget",
                        "Wait Deleting"),
                argumentSet(
                        "a tag that cannot be released holds nothing up",
                        managed().annotated("deletion-policy", "retain").deleted(0),
                        REFUSED,
                        "AccessDenied",
                        "remove the finalizer; Done"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void follows(Scene scene, AwsError.Cause cause, String code, String expected) {
        assertThat(Scene.print(sequel(scene, cause, code, code))).isEqualTo(expected);
    }

    @Test
    void aDenialNamesTheFieldTheCodeAndThePermissionButNoSecret() {
        assertThat(sequel(newPassword(), REFUSED, "AccessDenied", "AccessDenied: not hunter2")
                        .next())
                .isEqualTo(
                        new Next.Retry(
                                "SetQueueAttributes failed for spec.password: AccessDenied: not (sensitive). Allow sqs:SetQueueAttributes for the role that Reeve uses."));
    }

    private static Scene newPassword() {
        return managed().applied("{password: x}").spec("{password: hunter2}").secretChanged();
    }

    /** The first call to AWS fails for the cause, if there is one. */
    private static Plan sequel(Scene scene, AwsError.Cause cause, String code, String message) {
        Plan plan = scene.plan();
        var results = new ArrayList<JsonNode>();
        for (Action action : plan.actions()) {
            if (cause != null && action instanceof Action.External external) {
                var error = new AwsError(((AwsEffect) external.effect()).call().operation(), cause, code, message);
                return SequelPlanner.plan(scene.snapshot(), new Outcome(plan, results, Optional.of(error), Scene.NOW));
            }
            results.add(Json.object("arn", "arn:w"));
        }
        return SequelPlanner.plan(scene.snapshot(), new Outcome(plan, results, Optional.empty(), Scene.NOW));
    }
}
