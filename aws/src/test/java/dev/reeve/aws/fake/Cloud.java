package dev.reeve.aws.fake;

import static java.util.stream.Collectors.toCollection;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Supplier;

/** What all fakes share: the time, fresh IDs, each other, and the one lock. */
public final class Cloud {
    private record Address(Class<?> api, String partition, String account, String region) {}

    private final InstantSource clock;
    private final Map<Class<?>, Service> services;
    private final Map<Address, Fake> fakes = new HashMap<>();
    private final Map<Class<?>, Object> shared = new HashMap<>();
    private Duration lag = Duration.ZERO;
    private boolean lagging;
    private long serial;

    Cloud(InstantSource clock, Map<Class<?>, Service> services) {
        this.clock = clock;
        this.services = services;
    }

    public Instant now() {
        return clock.instant();
    }

    /** Whether the call being served can see a resource that was created then. */
    public boolean sees(Instant created) {
        return !lagging || !now().isBefore(created.plus(lag));
    }

    /** A number never given before. IDs are counted, not random, so that a failing test repeats. */
    public long serial() {
        return ++serial;
    }

    public String uuid() {
        return new UUID(0x4000, Long.MIN_VALUE + serial()).toString();
    }

    /** The state that a service keeps across accounts, such as S3's bucket names. */
    public <T> T shared(Class<T> type, Supplier<T> initial) {
        return type.cast(shared.computeIfAbsent(type, _ -> initial.get()));
    }

    /** A fake, named by its class or by the client interface that it implements. */
    public synchronized <T> T fake(Class<T> type, String account, String region) {
        Class<?> api = services.keySet().stream()
                .filter(known -> known.isAssignableFrom(type))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("There is no fake for " + type.getSimpleName()));
        Service service = services.get(api);
        String partition = region.startsWith("cn-") ? "aws-cn" : region.startsWith("us-gov-") ? "aws-us-gov" : "aws";
        return type.cast(fakes.computeIfAbsent(
                new Address(api, partition, account, service.isGlobal() ? "" : region),
                at -> service.factory().apply(new Site(this, partition, account, at.region()))));
    }

    synchronized Object serve(boolean mayLag, Supplier<Object> answer) {
        lagging = mayLag && lag.isPositive();
        try {
            return answer.get();
        } finally {
            lagging = false;
        }
    }

    synchronized void lagReads(Duration lag) {
        this.lag = lag;
    }

    /** The ARN of every top-level resource, by which one service can check a reference to another. */
    public synchronized SortedSet<String> resources() {
        return List.copyOf(fakes.values()).stream().flatMap(Fake::arns).collect(toCollection(TreeSet::new));
    }
}
