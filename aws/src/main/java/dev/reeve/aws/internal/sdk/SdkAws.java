package dev.reeve.aws.internal.sdk;

import io.micrometer.core.instrument.MeterRegistry;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.exception.SdkException;
import tools.jackson.databind.node.ObjectNode;

/** Sends calls through the SDK's clients and paginators, and counts them under ACK's metric names. */
public final class SdkAws implements Aws {
    private static final Map<String, MethodHandle> METHODS = new ConcurrentHashMap<>();

    private final Clients clients;
    private final MeterRegistry meters;

    public SdkAws(Clients clients, MeterRegistry meters) {
        this.clients = clients;
        this.meters = meters;
    }

    @Override
    public ObjectNode send(Destination destination, Call call) {
        MethodHandle method = method(call, "", call.type().getName().replaceFirst("Request$", "Response"));
        return counted(call, () -> invoke(method, destination, call));
    }

    @Override
    public List<ObjectNode> pages(Destination destination, Call call) {
        String iterable = call.type().getPackageName().replaceFirst("model$", "paginators.")
                + call.operation().name() + "Iterable";
        var responses = ((Iterable<?>) invoke(method(call, "Paginator", iterable), destination, call)).iterator();
        var pages = new ArrayList<ObjectNode>();
        while (responses.hasNext()) {
            pages.add(counted(call, responses::next));
        }
        return pages;
    }

    private ObjectNode counted(Call call, Supplier<?> request) {
        Operation operation = call.operation();
        String service = operation.service().id();
        meters.counter(
                        "ack.outbound.api.requests",
                        "service",
                        service,
                        "op_type",
                        type(operation),
                        "op_id",
                        operation.name())
                .increment();
        try {
            return SdkJson.json((SdkPojo) request.get());
        } catch (SdkException failure) {
            // ACK's "status code" is the Go SDK's fault class: 1 for the server's, 2 for the client's.
            String fault =
                    failure instanceof AwsServiceException answer ? (answer.statusCode() >= 500 ? "1" : "2") : "-1";
            meters.counter(
                            "ack.outbound.api.requests.error",
                            "service",
                            service,
                            "op_id",
                            operation.name(),
                            "status_code",
                            fault)
                    .increment();
            throw AwsError.of(operation, failure);
        } catch (IllegalArgumentException unfit) {
            // The SDK checks some input, such as a bucket's name, before it sends anything.
            throw new AwsError(operation, AwsError.Cause.UNFIT, "", String.valueOf(unfit.getMessage()));
        }
    }

    private static String type(Operation operation) {
        String name = operation.name();
        if (operation.isRead()) {
            return name.matches("Get.*Attributes")
                    ? "GET_ATTRIBUTES"
                    : name.matches("(Get|Head).*") ? "READ_ONE" : "READ_MANY";
        }
        if (name.matches("Create.*|Restore.*|Subscribe")) {
            return "CREATE";
        }
        return name.matches("Delete.*|Unsubscribe")
                ? "DELETE"
                : name.matches("Set.*Attributes") ? "SET_ATTRIBUTES" : "UPDATE";
    }

    private Object invoke(MethodHandle method, Destination destination, Call call) {
        SdkRequest request;
        try {
            request = SdkJson.request(call);
        } catch (IllegalArgumentException unfit) {
            throw new AwsError(call.operation(), AwsError.Cause.UNFIT, "", String.valueOf(unfit.getMessage()));
        }
        try {
            return method.invoke(clients.client(destination, call.operation()), request);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw new IllegalStateException(call + " threw what it does not declare", checked);
        }
    }

    /** Looks up one exact signature, because reflection would load the classes of all of a client's operations. */
    private static MethodHandle method(Call call, String suffix, String returnType) {
        return METHODS.computeIfAbsent(returnType, _ -> {
            String name = call.operation().name() + suffix;
            try {
                return MethodHandles.publicLookup()
                        .findVirtual(
                                call.operation().client(),
                                Character.toLowerCase(name.charAt(0)) + name.substring(1),
                                MethodType.methodType(Class.forName(returnType), call.type()));
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException("The SDK has no method " + name, e);
            }
        });
    }
}
