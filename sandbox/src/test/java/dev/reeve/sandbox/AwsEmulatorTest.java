package dev.reeve.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.rds.RdsClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.BucketAbacStatus;
import software.amazon.awssdk.services.s3.model.BucketVersioningStatus;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.Payer;
import software.amazon.awssdk.services.sqs.SqsClient;

@ExtendWith(AwsEmulatorExtension.class)
class AwsEmulatorTest {
    private static URI endpoint;
    private static S3Client s3;
    private static SqsClient sqs;
    private static RdsClient rds;

    @BeforeAll
    static void connect(AwsEmulator aws) {
        endpoint = aws.endpoint();
        s3 = client(S3Client.builder().forcePathStyle(true).disableS3ExpressSessionAuth(true));
        sqs = client(SqsClient.builder());
        rds = client(RdsClient.builder());
    }

    static Stream<Arguments> misreadCalls() {
        return Stream.of(
                row(
                        "?analytics",
                        "DeleteBucket",
                        b -> s3.deleteBucketAnalyticsConfiguration(
                                r -> r.bucket(b).id("x"))),
                row(
                        "?metrics",
                        "DeleteBucket",
                        b -> s3.deleteBucketMetricsConfiguration(
                                r -> r.bucket(b).id("x"))),
                row(
                        "?inventory",
                        "DeleteBucket",
                        b -> s3.deleteBucketInventoryConfiguration(
                                r -> r.bucket(b).id("x"))),
                row(
                        "?intelligent-tiering",
                        "DeleteBucket",
                        b -> s3.deleteBucketIntelligentTieringConfiguration(
                                r -> r.bucket(b).id("x"))),
                row("?metadataTable", "DeleteBucket", b -> s3.deleteBucketMetadataTableConfiguration(r -> r.bucket(b))),
                row(
                        "?metrics",
                        "CreateBucket",
                        b -> s3.putBucketMetricsConfiguration(
                                r -> r.bucket(b).id("x").metricsConfiguration(m -> m.id("x")))),
                row(
                        "?requestPayment",
                        "CreateBucket",
                        b -> s3.putBucketRequestPayment(
                                r -> r.bucket(b).requestPaymentConfiguration(p -> p.payer(Payer.REQUESTER)))),
                row(
                        "?abac",
                        "CreateBucket",
                        b -> s3.putBucketAbac(r -> r.bucket(b).abacStatus(a -> a.status(BucketAbacStatus.ENABLED)))),
                row("?policyStatus", "ListObjects", b -> s3.getBucketPolicyStatus(r -> r.bucket(b))),
                row(
                        "?retention",
                        "GetObject",
                        b -> s3.getObjectRetention(r -> r.bucket(b).key("k"))));
    }

    private static Arguments row(String subResource, String misreadAs, Consumer<String> call) {
        return arguments(subResource, misreadAs, call);
    }

    @ParameterizedTest(name = "{0} would run as {1}")
    @MethodSource("misreadCalls")
    void aMisreadCallIsRefusedAndTheBucketStays(String subResource, String misreadAs, Consumer<String> call) {
        String bucket = newBucket();

        assertRefused(() -> call.accept(bucket), subResource, "misread it as " + misreadAs);

        assertThat(s3.listBuckets().buckets()).anyMatch(b -> b.name().equals(bucket));
    }

    @ParameterizedTest
    @CsvSource({
        "DELETE, ?versioning,     ?versioning",
        "DELETE, /?future,        ?future",
        "PUT,    /key?future,     PutObject",
        "DELETE, ?%3Ca%26b%3E,    ?&lt;a&amp;b&gt;"
    })
    void unsignedCallsAreGuardedToo(String method, String rest, String expected) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(endpoint + "/" + newBucket() + rest))
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build();

        try (HttpClient http = HttpClient.newHttpClient()) {
            assertThat(http.send(request, HttpResponse.BodyHandlers.ofString()).body())
                    .contains("<Code>NotImplemented</Code>", expected);
        }
    }

    @Test
    void directoryBucketsAreRefused() {
        assertRefused(() -> s3.createBucket(r -> r.bucket("logs--use1-az4--x-s3")), "directory buckets");
        assertRefused(() -> s3.listDirectoryBuckets(_ -> {}), "directory buckets");
    }

    @Test
    void settingsThatCannotBeMadeReadAsNotConfigured() {
        String b = newBucket();

        assertThat(s3.listBucketAnalyticsConfigurations(r -> r.bucket(b)).analyticsConfigurationList())
                .isEmpty();
        assertThat(s3.listBucketMetricsConfigurations(r -> r.bucket(b)).isTruncated())
                .isFalse();
        assertThat(s3.getBucketRequestPayment(r -> r.bucket(b)).payer()).isEqualTo(Payer.BUCKET_OWNER);
        assertThat(s3.getBucketAbac(r -> r.bucket(b)).abacStatus().status()).isEqualTo(BucketAbacStatus.DISABLED);
        assertThatExceptionOfType(AwsServiceException.class)
                .isThrownBy(
                        () -> s3.getBucketMetricsConfiguration(r -> r.bucket(b).id("x")))
                .satisfies(e -> assertThat(e.awsErrorDetails().errorCode()).isEqualTo("NoSuchConfiguration"));
        assertThatExceptionOfType(NoSuchBucketException.class)
                .isThrownBy(() -> s3.getBucketRequestPayment(r -> r.bucket("missing")));
    }

    @Test
    void whatMotoKnowsPassesUnharmed() {
        String b = newBucket();
        String key = "a folder/100% é+.txt";

        s3.putObject(r -> r.bucket(b).key(key), RequestBody.fromString("hello"));
        s3.putBucketVersioning(r -> r.bucket(b).versioningConfiguration(v -> v.status(BucketVersioningStatus.ENABLED)));

        assertThat(s3.getObjectAsBytes(r -> r.bucket(b).key(key)).asUtf8String())
                .isEqualTo("hello");
        assertThat(s3.headObject(r -> r.bucket(b).key(key)).contentLength()).isEqualTo(5);
        assertThat(s3.listObjectsV2(r -> r.bucket(b).prefix("a ")).contents())
                .singleElement()
                .matches(o -> o.key().equals(key));
        assertThat(s3.getBucketVersioning(r -> r.bucket(b)).status()).isEqualTo(BucketVersioningStatus.ENABLED);
    }

    @Test
    void queueUrlsLeadToTheGuard() {
        assertThat(sqs.createQueue(r -> r.queueName("orders")).queueUrl()).isEqualTo(endpoint + "/123456789012/orders");
    }

    @Test
    void modifyingASubnetGroupIsRefused() {
        assertRefused(
                () -> rds.modifyDBSubnetGroup(r -> r.dbSubnetGroupName("g").subnetIds("subnet-1")),
                "delete the subnet group");
    }

    @Test
    void ofSimultaneousCreatesOfOneClusterOnlyTheFirstGetsThrough() throws Exception {
        List<Callable<String>> creates = IntStream.range(0, 8)
                .<Callable<String>>mapToObj(i -> () -> createCluster("user" + i))
                .toList();

        List<Future<String>> results;
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            results = threads.invokeAll(creates);
        }

        String stored = rds.describeDBClusters(r -> r.dbClusterIdentifier("shop"))
                .dbClusters()
                .getFirst()
                .masterUsername();
        assertThat(results)
                .filteredOn(r -> r.state() == Future.State.SUCCESS)
                .extracting(Future::resultNow)
                .containsExactly(stored);
        assertRefused(() -> createCluster("late"), "a second CreateDBCluster for shop");
    }

    private static String createCluster(String user) {
        return rds.createDBCluster(r -> r.dbClusterIdentifier("shop")
                        .engine("aurora-postgresql")
                        .masterUsername(user)
                        .masterUserPassword("not-a-secret"))
                .dbCluster()
                .masterUsername();
    }

    private static void assertRefused(ThrowingCallable call, String... words) {
        assertThatExceptionOfType(AwsServiceException.class).isThrownBy(call).satisfies(e -> {
            assertThat(e.awsErrorDetails().errorCode()).isEqualTo("NotImplemented");
            assertThat(e.awsErrorDetails().errorMessage()).contains(words);
            assertThat(e.numAttempts()).isEqualTo(1);
        });
    }

    private static String newBucket() {
        String name = "b-" + UUID.randomUUID();
        s3.createBucket(r -> r.bucket(name));
        return name;
    }

    private static <C> C client(AwsClientBuilder<?, C> builder) {
        builder.endpointOverride(endpoint);
        builder.region(Region.US_EAST_1);
        builder.credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")));
        return builder.build();
    }
}
