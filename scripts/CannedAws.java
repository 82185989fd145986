import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;

/**
 * Just enough of SQS and STS for scripts/measure-plan, with every answer held back by the milliseconds in the argument.
 * It prints its URL, and then the name of each call.
 */
final Map<String, String> createRequests = new ConcurrentHashMap<>();

void main(String[] arguments) throws IOException {
    Duration delay = Duration.ofMillis(Long.parseLong(arguments[0]));
    // Otherwise Nagle's algorithm adds 40 ms of its own between the headers and the body.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 1024);
    String url = "http://127.0.0.1:" + server.getAddress().getPort();
    server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    server.createContext("/", exchange -> {
        try (exchange) {
            Thread.sleep(delay);
            serve(exchange, url);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    });
    server.start();
    IO.println(url);
}

void serve(HttpExchange exchange, String url) throws IOException {
    String request = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
    String target = exchange.getRequestHeaders().getFirst("X-Amz-Target");
    String call = target == null ? "GetCallerIdentity" : target.replace("AmazonSQS.", "");
    IO.println(call);
    String queue = find("\"Queue(?:Name|Url)\":\"(?:[^\"]*/)?([^\"]*)\"", request);
    if (call.equals("CreateQueue")) {
        createRequests.put(queue, request);
    }
    String created = createRequests.get(queue);
    if (target == null) {
        send(exchange, 200, """
                <GetCallerIdentityResponse><GetCallerIdentityResult>
                <Account>123456789012</Account><Arn>arn:aws:iam::123456789012:user/benchmark</Arn>
                </GetCallerIdentityResult></GetCallerIdentityResponse>""");
    } else if (created == null) {
        send(exchange, 400, "{\"__type\":\"com.amazonaws.sqs#QueueDoesNotExist\"}");
    } else {
        switch (call) {
            case "CreateQueue", "GetQueueUrl" ->
                send(exchange, 200, "{\"QueueUrl\":\"%s/123456789012/%s\"}".formatted(url, queue));
            case "GetQueueAttributes" ->
                send(exchange, 200, "{\"Attributes\":{%s,\"QueueArn\":\"arn:aws:sqs:us-west-2:123456789012:%s\"}}"
                        .formatted(find("\"Attributes\":\\{([^}]*)", created), queue));
            case "ListQueueTags" -> send(exchange, 200, "{\"Tags\":{%s}}".formatted(find("\"tags\":\\{([^}]*)", created)));
            default -> send(exchange, 400, "{\"__type\":\"com.amazonaws.sqs#UnsupportedOperation\"}");
        }
    }
}

String find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).findFirst().orElse("");
}

void send(HttpExchange exchange, int status, String answer) throws IOException {
    byte[] body = answer.getBytes(StandardCharsets.UTF_8);
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
}
