package dev.reeve.aws.internal.sdk;

import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Carries calls out. Both methods throw {@link AwsError}. */
public interface Aws {
    ObjectNode send(Destination destination, Call call);

    /** Every page of the answer to an operation that the SDK can page. */
    List<ObjectNode> pages(Destination destination, Call call);
}
