package dev.reeve.aws.internal.sns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Field;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which values count as the same, given how SNS shows them. */
class SnsComparisonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            endpoint           | https://me:secret@example.com/a | https://me:****@example.com/a  | true
            endpoint           | https://me:se@ret@example.com/a | https://me:****@example.com/a  | true
            endpoint           | https://me:secret@example.com/a | https://you:****@example.com/a | false
            endpoint           | https://example.com:1/a@b       | https://example.com:2/a@b      | false
            endpoint           | 1-555-555-0100                  | +15555550100                   | true
            endpoint           | +15555550100                    | +15555550101                   | false
            filterPolicy       | {}                              | ''                             | true
            filterPolicy       | {"a": ["b"]}                    | ''                             | false
            rawMessageDelivery | False                           | ''                             | true
            deliveryPolicy     | {"healthyRetryPolicy": {"numRetries": 5}} | {"healthyRetryPolicy": {"numRetries": 5, "minDelayTarget": 20, "numNoDelayRetries": null}, "throttlePolicy": null, "guaranteed": false} | true
            deliveryPolicy     | {"healthyRetryPolicy": {"numRetries": 5}} | {"healthyRetryPolicy": {"numRetries": 5, "minDelayTarget": 1}} | false
            deliveryPolicy     | {"healthyRetryPolicy": {"numRetries": 3}} | ''                   | false
            deliveryPolicy     | {}                              | {"requestPolicy": {"headerContentType": "text/plain; charset=UTF-8"}} | true
            """)
    void aSubscriptionsFields(String name, String wanted, String held, boolean same) {
        Field field = Kinds.named("Subscription").field(name).orElseThrow();

        assertThat(field.matches(Json.of(wanted), Json.of(held))).isEqualTo(same);
    }
}
