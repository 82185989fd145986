package dev.reeve.aws.fake;

import dev.reeve.aws.fake.elbv2.FakeElbv2;
import dev.reeve.aws.fake.iam.FakeIam;
import dev.reeve.aws.fake.rds.FakeRds;
import dev.reeve.aws.fake.route53.FakeRoute53;
import dev.reeve.aws.fake.s3.FakeS3;
import dev.reeve.aws.fake.s3.FakeS3Control;
import dev.reeve.aws.fake.sns.FakeSns;
import dev.reeve.aws.fake.sqs.FakeSqs;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.SdkClient;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.ElasticLoadBalancingV2Client;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.rds.RdsClient;
import software.amazon.awssdk.services.route53.Route53Client;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3control.S3ControlClient;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Every account and region of AWS, in memory, behind the SDK's own client interfaces. Safe for many threads. */
public final class FakeAws {
    private static final Map<Class<?>, Service> SERVICES = Map.ofEntries(
            Map.entry(ElasticLoadBalancingV2Client.class, Service.regional("elasticloadbalancing", FakeElbv2::new)),
            Map.entry(IamClient.class, Service.global("iam", FakeIam::new)),
            Map.entry(Route53Client.class, Service.global("route53", FakeRoute53::new)),
            Map.entry(RdsClient.class, Service.regional("rds", FakeRds::new)),
            Map.entry(S3Client.class, Service.regional("s3", FakeS3::new)),
            Map.entry(S3ControlClient.class, Service.regional("s3", FakeS3Control::new)),
            Map.entry(SnsClient.class, Service.regional("sns", FakeSns::new)),
            Map.entry(SqsClient.class, Service.regional("sqs", FakeSqs::new)));

    /**
     * One request, as it was sent.
     *
     * @param service the prefix of the service's IAM actions, such as {@code sqs}
     * @param operation the name in the API reference, such as {@code CreateQueue}
     */
    public record Call(String account, String region, String service, String operation, SdkRequest request) {
        public boolean isWrite() {
            return Stream.of("Get", "List", "Head", "Describe").noneMatch(operation::startsWith);
        }
    }

    /** Stands between a client and AWS. Throwing before {@code proceed} refuses a call; after it, loses the answer. */
    @FunctionalInterface
    public interface Interceptor {
        Object around(Call call, Supplier<Object> proceed);
    }

    private final Cloud cloud;
    private final ConcurrentLinkedQueue<Call> calls = new ConcurrentLinkedQueue<>();
    private final List<Interceptor> interceptors = new CopyOnWriteArrayList<>();

    public FakeAws(InstantSource clock) {
        cloud = new Cloud(clock, SERVICES);
    }

    /** A client for the code under test: its calls are recorded and intercepted, and its reads may lag. */
    public <C extends SdkClient> C client(Class<C> type, String account, String region) {
        return proxy(type, account, region, (call, answer) -> {
            calls.add(call);
            Supplier<Object> chain = () -> cloud.serve(!call.isWrite(), answer);
            for (Interceptor interceptor : List.copyOf(interceptors).reversed()) {
                Supplier<Object> inner = chain;
                chain = () -> interceptor.around(call, inner);
            }
            return chain.get();
        });
    }

    /** A client for the test itself, acting as another writer: never recorded, intercepted or lagging. */
    public <C extends SdkClient> C direct(Class<C> type, String account, String region) {
        return proxy(type, account, region, (_, answer) -> cloud.serve(false, answer));
    }

    /** Reaches what a fake offers beyond its API: {@code hook(FakeSns.class, account, region, s -> s.confirm(arn))}. */
    public <F extends Fake> void hook(Class<F> type, String account, String region, Consumer<F> action) {
        cloud.serve(false, () -> {
            action.accept(cloud.fake(type, account, region));
            return null;
        });
    }

    /** The calls made through {@link #client} so far, in order, refused ones included. */
    public List<Call> calls() {
        return List.copyOf(calls);
    }

    /** Adds an interceptor inside those added earlier. It runs outside the lock, so it may block or call AWS. */
    public void intercept(Interceptor interceptor) {
        interceptors.add(interceptor);
    }

    public void clearInterceptors() {
        interceptors.clear();
    }

    /** Hides each resource from reads through {@link #client} for this long after its creation. Writes still see it. */
    public void lagReads(Duration lag) {
        cloud.lagReads(lag);
    }

    /** The ARN of every top-level resource in every account. */
    public SortedSet<String> resources() {
        return cloud.resources();
    }

    /** An error for an interceptor to throw. */
    public static AwsServiceException error(int status, String code, String message) {
        return Errors.of(AwsServiceException.builder(), status, code, message);
    }

    @SuppressWarnings("ReferenceEquality") // A client equals only itself; calling equals here would recurse.
    private <C extends SdkClient> C proxy(Class<C> type, String account, String region, Interceptor route) {
        C fake = cloud.fake(type, account, region);
        String service = SERVICES.get(type).prefix();
        InvocationHandler handler = (proxy, method, args) -> {
            String name = method.getName();
            if (args != null && args[0] instanceof SdkRequest request && !name.endsWith("Paginator")) {
                String operation = Character.toUpperCase(name.charAt(0)) + name.substring(1);
                return route.around(
                        new Call(account, region, service, operation, request), () -> invoke(fake, method, args));
            }
            // Paginators and the other overloads run on the proxy, so that their requests come back through here.
            if (method.isDefault()) {
                return InvocationHandler.invokeDefault(proxy, method, args);
            }
            return name.equals("equals") ? proxy == args[0] : invoke(fake, method, args);
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static Object invoke(Object fake, Method method, Object[] args) {
        try {
            return method.invoke(fake, args);
        } catch (InvocationTargetException e) {
            throw switch (e.getCause()) {
                case UnsupportedOperationException cause ->
                    new UnsupportedOperationException("The fake lacks " + method.getName(), cause);
                case RuntimeException cause -> cause;
                default -> new IllegalStateException(e.getCause());
            };
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
