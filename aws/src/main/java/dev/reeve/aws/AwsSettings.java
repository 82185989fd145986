package dev.reeve.aws;

import java.net.URI;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What ACK's flags set. Each builder method has its flag's meaning, and each default is Reeve's. */
public final class AwsSettings {
    /** ACK's feature gates. {@code IGNORE_FIELD_DRIFT} is accepted and has no effect: that feature is always on. */
    public enum Gate {
        RESOURCE_ADOPTION,
        READ_ONLY_RESOURCES,
        TEAM_LEVEL_CARM,
        SERVICE_LEVEL_CARM,
        IAM_ROLE_SELECTOR,
        IGNORE_FIELD_DRIFT
    }

    private final Builder values;

    private AwsSettings(Builder values) {
        this.values = values;
    }

    public static Builder builder(String region) {
        return new Builder(region);
    }

    public String region() {
        return values.region;
    }

    public Optional<URI> endpoint() {
        return Optional.ofNullable(values.endpoint);
    }

    public Optional<URI> identityEndpoint() {
        return Optional.ofNullable(values.identityEndpoint);
    }

    public boolean pathStyle() {
        return values.pathStyle;
    }

    public boolean namespaceEndpoints() {
        return values.namespaceEndpoints;
    }

    /** Zero means none. */
    public Duration httpTimeout() {
        return values.httpTimeout;
    }

    /** The tags that every resource gets, with tokens such as {@code %K8S_NAMESPACE%} still in their values. */
    public Map<String, String> tags() {
        return values.tags;
    }

    public boolean retain() {
        return values.retain;
    }

    public boolean carm() {
        return values.carm;
    }

    public boolean crossNamespace() {
        return values.crossNamespace;
    }

    public boolean fieldExport() {
        return values.fieldExport;
    }

    /** Where the CARM ConfigMaps are. */
    public String systemNamespace() {
        return values.systemNamespace;
    }

    public boolean has(Gate gate) {
        return values.gates.contains(gate);
    }

    public Duration resync(String kind) {
        return values.resyncByKind.getOrDefault(kind, values.resync);
    }

    public int workers(String kind) {
        return values.workersByKind.getOrDefault(kind, values.workers);
    }

    /** Collects the settings. */
    public static final class Builder {
        private final String region;
        private @Nullable URI endpoint;
        private @Nullable URI identityEndpoint;
        private boolean pathStyle;
        private boolean namespaceEndpoints;
        private Duration httpTimeout = Duration.ofSeconds(60);
        private Map<String, String> tags = Map.of(
                "services.k8s.aws/controller-version", "%CONTROLLER_SERVICE%-%CONTROLLER_VERSION%",
                "services.k8s.aws/namespace", "%K8S_NAMESPACE%");
        private boolean retain;
        private boolean carm = true;
        private boolean crossNamespace;
        private boolean fieldExport = true;
        private String systemNamespace = "ack-system";
        private Set<Gate> gates = Set.of(Gate.RESOURCE_ADOPTION, Gate.READ_ONLY_RESOURCES);
        private Duration resync = Duration.ofMinutes(10);
        private Map<String, Duration> resyncByKind = Map.of();
        private int workers = 32;
        private Map<String, Integer> workersByKind = Map.of();

        private Builder(String region) {
            this.region = region;
        }

        public Builder endpoint(URI endpoint) {
            this.endpoint = endpoint;
            return this;
        }

        public Builder identityEndpoint(URI identityEndpoint) {
            this.identityEndpoint = identityEndpoint;
            return this;
        }

        public Builder pathStyle(boolean pathStyle) {
            this.pathStyle = pathStyle;
            return this;
        }

        public Builder namespaceEndpoints(boolean allowed) {
            this.namespaceEndpoints = allowed;
            return this;
        }

        public Builder httpTimeout(Duration httpTimeout) {
            this.httpTimeout = httpTimeout;
            return this;
        }

        public Builder tags(Map<String, String> tags) {
            this.tags = Map.copyOf(tags);
            return this;
        }

        public Builder retain(boolean retain) {
            this.retain = retain;
            return this;
        }

        public Builder carm(boolean carm) {
            this.carm = carm;
            return this;
        }

        public Builder crossNamespace(boolean crossNamespace) {
            this.crossNamespace = crossNamespace;
            return this;
        }

        public Builder fieldExport(boolean fieldExport) {
            this.fieldExport = fieldExport;
            return this;
        }

        public Builder systemNamespace(String systemNamespace) {
            this.systemNamespace = systemNamespace;
            return this;
        }

        public Builder gate(Gate gate, boolean on) {
            var changed = new HashSet<>(gates);
            if (on) {
                changed.add(gate);
            } else {
                changed.remove(gate);
            }
            gates = Set.copyOf(changed);
            return this;
        }

        public Builder resync(Duration resync) {
            this.resync = resync;
            return this;
        }

        public Builder resync(String kind, Duration resync) {
            resyncByKind = with(resyncByKind, kind, resync);
            return this;
        }

        public Builder workers(int workers) {
            this.workers = workers;
            return this;
        }

        public Builder workers(String kind, int workers) {
            workersByKind = with(workersByKind, kind, workers);
            return this;
        }

        /** @throws IllegalArgumentException with a sentence for the user, if the settings contradict each other */
        public AwsSettings build() {
            if (carm && gates.contains(Gate.IAM_ROLE_SELECTOR)) {
                throw new IllegalArgumentException(
                        "The IAMRoleSelector gate and CARM both choose roles; add --enable-carm=false.");
            }
            var copy = new Builder(region);
            copy.endpoint = endpoint;
            copy.identityEndpoint = identityEndpoint;
            copy.gates = gates;
            copy.resyncByKind = resyncByKind;
            copy.workersByKind = workersByKind;
            return new AwsSettings(copy.pathStyle(pathStyle)
                    .namespaceEndpoints(namespaceEndpoints)
                    .httpTimeout(httpTimeout)
                    .tags(tags)
                    .retain(retain)
                    .carm(carm)
                    .crossNamespace(crossNamespace)
                    .fieldExport(fieldExport)
                    .systemNamespace(systemNamespace)
                    .resync(resync)
                    .workers(workers));
        }

        private static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
            var changed = new LinkedHashMap<>(map);
            changed.put(key, value);
            return Map.copyOf(changed);
        }
    }
}
