package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import tools.jackson.databind.node.ObjectNode;

/** The way to Route 53 for one role, under its account's limit. */
record Line(Aws aws, Destination destination, Limit limit, Ticker ticker) {
    ObjectNode send(Call call) throws InterruptedException {
        limit.await();
        return sendNow(call);
    }

    /** For a caller that has waited for the limit itself, so as to decide what to send at the last moment. */
    ObjectNode sendNow(Call call) {
        return aws.send(destination, call);
    }
}
