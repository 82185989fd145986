package dev.reeve.aws.fake.sqs;

import static dev.reeve.aws.fake.sqs.SqsErrors.*;

import dev.reeve.aws.fake.Fake;
import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.Tags;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.*;

/**
 * SQS's queues, without messages.
 *
 * <p>Recalled, not documented: a repeated create with other tags is refused; a standard queue calls every FIFO attribute
 * unknown, even {@code FifoQueue=false}; an empty value removes a policy or the key; choosing one kind of encryption
 * turns the other off; the key reuse period shows only with a key; {@code maxReceiveCount} comes back as a number; a bad
 * redrive policy is {@code InvalidParameterValue}; the wording of messages.
 */
public final class FakeSqs extends Fake implements SqsClient {
    private static final class Queue {
        String name;
        Instant created;
        Instant modified;
        Map<String, String> attributes;
        Tags tags;
    }

    private final Map<String, Queue> queues = new HashMap<>();
    private final Map<String, Instant> deleted = new HashMap<>();

    public FakeSqs(Site site) {
        super(site);
    }

    @Override
    protected Stream<String> arns() {
        return queues.keySet().stream().map(name -> site.arn("sqs", name));
    }

    @Override
    public CreateQueueResponse createQueue(CreateQueueRequest request) {
        String name = Objects.toString(request.queueName(), "");
        Map<String, String> attributes = request.attributesAsStrings();
        boolean fifo = Boolean.parseBoolean(attributes.get("FifoQueue"));
        if (!name.matches(fifo ? "[\\w-]{1,75}\\.fifo" : "[\\w-]{1,80}")) {
            throw invalidParameter("A queue's name can only include alphanumeric characters, hyphens, or underscores,"
                    + " 1 to 80 in length, and ends with .fifo exactly when the queue is a FIFO queue.");
        }
        Queue queue = new Queue();
        queue.name = name;
        queue.created = cloud.now();
        queue.modified = queue.created;
        queue.attributes = rules(name).apply(rules(name).defaults(), attributes);
        queue.tags = new Tags(SqsErrors::invalidParameter).put(request.tags());
        if (queue.created.isBefore(deleted.getOrDefault(name, Instant.MIN).plusSeconds(60))) {
            throw deletedRecently();
        }
        Queue existing = queues.putIfAbsent(name, queue);
        if (existing != null) {
            for (String attribute : attributes.keySet()) {
                if (!Objects.equals(existing.attributes.get(attribute), queue.attributes.get(attribute))) {
                    throw exists("a different value for attribute " + attribute);
                }
            }
            if (!request.tags().isEmpty() && !request.tags().equals(existing.tags.map())) {
                throw exists("different tags");
            }
        }
        return CreateQueueResponse.builder().queueUrl(url(name)).build();
    }

    @Override
    public DeleteQueueResponse deleteQueue(DeleteQueueRequest request) {
        String name = queue(request.queueUrl()).name;
        queues.remove(name);
        deleted.put(name, cloud.now());
        return DeleteQueueResponse.builder().build();
    }

    @Override
    public GetQueueUrlResponse getQueueUrl(GetQueueUrlRequest request) {
        String owner = request.queueOwnerAWSAccountId();
        if (owner != null && !owner.equals(site.account())) {
            throw noQueue();
        }
        return GetQueueUrlResponse.builder()
                .queueUrl(url(named(request.queueName()).name))
                .build();
    }

    /** As documented, only a request with {@code MaxResults} is paged; one without gets the first 1,000 and no token. */
    @Override
    public ListQueuesResponse listQueues(ListQueuesRequest request) {
        Stream<String> urls = queues.values().stream()
                .filter(queue -> cloud.sees(queue.created))
                .filter(queue -> queue.name.startsWith(Objects.toString(request.queueNamePrefix(), "")))
                .map(queue -> url(queue.name));
        Page<String> page = request.maxResults() == null
                ? new Page<>(urls.sorted().limit(1000).toList(), null)
                : Page.of(urls, url -> url, request.nextToken(), request.maxResults());
        return ListQueuesResponse.builder()
                .queueUrls(page.items())
                .nextToken(page.next())
                .build();
    }

    @Override
    public GetQueueAttributesResponse getQueueAttributes(GetQueueAttributesRequest request) {
        Queue queue = queue(request.queueUrl());
        List<String> wanted = request.attributeNamesAsStrings();
        for (String name : wanted) {
            if (QueueAttributeName.fromValue(name) == QueueAttributeName.UNKNOWN_TO_SDK_VERSION) {
                throw unknownAttribute(name);
            }
        }
        Map<String, String> attributes = new TreeMap<>(queue.attributes);
        attributes.put("QueueArn", site.arn("sqs", queue.name));
        attributes.put("CreatedTimestamp", String.valueOf(queue.created.getEpochSecond()));
        attributes.put("LastModifiedTimestamp", String.valueOf(queue.modified.getEpochSecond()));
        List.of("", "Delayed", "NotVisible").forEach(kind -> attributes.put("ApproximateNumberOfMessages" + kind, "0"));
        if (!wanted.contains("All")) {
            attributes.keySet().retainAll(wanted);
        }
        return GetQueueAttributesResponse.builder()
                .attributesWithStrings(attributes)
                .build();
    }

    @Override
    public SetQueueAttributesResponse setQueueAttributes(SetQueueAttributesRequest request) {
        Queue queue = queue(request.queueUrl());
        if (request.attributesAsStrings().isEmpty()) {
            throw missing("Attribute.Name");
        }
        queue.attributes = rules(queue.name).apply(queue.attributes, request.attributesAsStrings());
        queue.modified = cloud.now();
        return SetQueueAttributesResponse.builder().build();
    }

    @Override
    public ListQueueTagsResponse listQueueTags(ListQueueTagsRequest request) {
        return ListQueueTagsResponse.builder()
                .tags(queue(request.queueUrl()).tags.map())
                .build();
    }

    @Override
    public TagQueueResponse tagQueue(TagQueueRequest request) {
        if (request.tags().isEmpty()) {
            throw missing("Tags");
        }
        queue(request.queueUrl()).tags.put(request.tags());
        return TagQueueResponse.builder().build();
    }

    @Override
    public UntagQueueResponse untagQueue(UntagQueueRequest request) {
        if (request.tagKeys().isEmpty()) {
            throw missing("TagKeys");
        }
        queue(request.queueUrl()).tags.remove(request.tagKeys());
        return UntagQueueResponse.builder().build();
    }

    private QueueAttributes rules(String name) {
        return new QueueAttributes(site, name.endsWith(".fifo"), arn -> arns().anyMatch(arn::equals));
    }

    private String url(String name) {
        return "https://sqs." + site.region() + ".amazonaws.com/" + site.account() + "/" + name;
    }

    /** The endpoint decides the region; of the URL, only the account and the name count. */
    private Queue queue(String url) {
        if (url == null) {
            throw missing("QueueUrl");
        }
        List<String> parts = List.of(url.split("/", -1)).reversed();
        if (parts.size() > 1 && !parts.get(1).equals(site.account())) {
            boolean exists = cloud.fake(FakeSqs.class, parts.get(1), site.region())
                    .queues
                    .containsKey(parts.getFirst());
            throw exists ? denied() : noQueue();
        }
        return named(parts.getFirst());
    }

    private Queue named(String name) {
        Queue queue = queues.get(name);
        if (queue == null || !cloud.sees(queue.created)) {
            throw noQueue();
        }
        return queue;
    }
}
