package dev.reeve.sandbox;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.RequestConfigBuilder;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A real etcd and kube-apiserver on free loopback ports, with RBAC on.
 *
 * <p>No controllers run: nothing collects garbage, finishes deleting a namespace or makes service accounts.
 */
public final class ControlPlane implements AutoCloseable {
    /** The file, beside the {@link #kubeconfig}, of the key whose service account tokens the API server accepts. */
    public static final String SIGNING_KEY = "service-account.key";

    /** The file, beside the {@link #kubeconfig}, of the CA whose client certificates the API server accepts. */
    public static final String CLIENT_CA = "client-ca.crt";

    /** The file of that CA's key. */
    public static final String CLIENT_CA_KEY = "client-ca.key";

    private static final String CERTIFICATE = "certs/apiserver.crt";
    private static final String AUDIT_LOG = "audit.log";

    /** Trades memory for processor time, which is what a test run lacks. Near the soft limit, Go collects ever more often. */
    private static final Map<String, String> GO_SETTINGS =
            Map.of("GOGC", "400", "GOMEMLIMIT", System.getenv().getOrDefault("GOMEMLIMIT", "1GiB"));

    private final Folder folder;
    private final List<String> extraFlags;
    private final String token = Credentials.token();
    private final int etcdPort = Loopback.freePort();
    private final int port = Loopback.freePort();
    private @Nullable Child etcd;
    private @Nullable Child apiServer;
    private @Nullable KubernetesClient client;

    private ControlPlane(Folder folder, List<String> extraFlags) {
        this.folder = folder;
        this.extraFlags = extraFlags;
    }

    /** Starts a cluster that is thrown away when closed, and so does not wait for the disk. */
    public static ControlPlane start() {
        return startWith();
    }

    /** Like {@link #start()}, with more flags for the API server, such as {@code --feature-gates}. */
    public static ControlPlane startWith(String... apiServerFlags) {
        return start(Folder.temporary(), List.of(apiServerFlags));
    }

    /**
     * Starts a cluster whose objects are kept in {@code dir}. Ports and credentials are new at each start.
     *
     * @param dir new, empty, or that of an earlier control plane that is no longer running
     */
    public static ControlPlane start(Path dir) {
        return start(Folder.kept(dir), List.of());
    }

    private static ControlPlane start(Folder folder, List<String> extraFlags) {
        ControlPlane plane = new ControlPlane(folder, extraFlags);
        try {
            plane.writeFiles();
            plane.startEtcd();
            plane.startApiServer();
            return plane;
        } catch (IOException e) {
            plane.close();
            throw new SandboxException("The sandbox cannot write to %s (%s).".formatted(folder.path(), e), e);
        } catch (RuntimeException e) {
            plane.close();
            throw e;
        }
    }

    /** A kubeconfig file for the user {@code admin}. */
    public Path kubeconfig() {
        return folder.path().resolve("kubeconfig");
    }

    /** A new configuration for the user {@code admin}, which takes nothing from the environment. */
    public Config config() {
        return new ConfigBuilder(Config.empty())
                .withMasterUrl(url())
                .withCaCertFile(folder.path().resolve(CERTIFICATE).toString())
                .withOauthToken(token)
                .withNamespace("default")
                .build();
    }

    /** Like {@link #config()}, with all rights, under a name of your choice by which {@link #writes()} tells it apart. */
    public Config configFor(String user) {
        return impersonating(user, "system:masters");
    }

    /** Like {@link #configFor}, for a user who may do only what RBAC bindings to that name allow. */
    public Config configWithoutRights(String user) {
        return impersonating(user, "system:authenticated");
    }

    /** A shared client for the user {@code admin}. It is closed with the control plane. */
    public synchronized KubernetesClient client() {
        if (client == null) {
            client = new KubernetesClientBuilder().withConfig(config()).build();
        }
        return client;
    }

    /** Kills the API server, starts it again on the same port, and returns when it is ready. */
    public synchronized void restartApiServer() {
        if (apiServer != null) {
            apiServer.close();
        }
        startApiServer();
    }

    /** Kills etcd, starts it again with its data, and returns when the API server is ready again. */
    public synchronized void restartEtcd() {
        if (etcd != null) {
            etcd.close();
        }
        startEtcd();
        Objects.requireNonNull(apiServer).await(this::isReady);
    }

    /** The write requests since the start, oldest first, other than the API server's own. */
    public List<Write> writes() {
        return AuditLog.read(folder.path().resolve(AUDIT_LOG));
    }

    @Override
    public synchronized void close() {
        if (client != null) {
            client.close();
        }
        if (apiServer != null) {
            apiServer.close();
        }
        if (etcd != null) {
            etcd.close();
        }
        folder.close();
    }

    Path folder() {
        return folder.path();
    }

    synchronized void requireRunning() {
        Stream.of(etcd, apiServer).filter(Objects::nonNull).forEach(Child::requireRunning);
    }

    private Config impersonating(String user, String group) {
        return new ConfigBuilder(config())
                .withImpersonateUsername(user)
                .withImpersonateGroups(group)
                .build();
    }

    private String url() {
        return "https://" + Loopback.HOST + ":" + port;
    }

    private void writeFiles() throws IOException {
        // The API server makes itself a certificate that lasts a year, and only if it finds none.
        for (String old : List.of(CERTIFICATE, "certs/apiserver.key")) {
            Files.deleteIfExists(folder.path().resolve(old));
        }
        if (!Files.exists(folder.path().resolve(SIGNING_KEY))) {
            folder.write(SIGNING_KEY, Credentials.signingKey());
        }
        Credentials.Authority authority = Credentials.authority();
        folder.write(CLIENT_CA, authority.certificate());
        folder.write(CLIENT_CA_KEY, authority.key());
        folder.write("tokens.csv", token + ",admin,admin,system:masters\n");
        folder.write("audit.yaml", AuditLog.POLICY);
        folder.write(AUDIT_LOG, "");
        folder.write("kubeconfig", """
                apiVersion: v1
                kind: Config
                current-context: reeve-sandbox
                clusters:
                  - name: reeve-sandbox
                    cluster: {server: "%s", certificate-authority: %s}
                users:
                  - name: admin
                    user: {token: "%s"}
                contexts:
                  - name: reeve-sandbox
                    context: {cluster: reeve-sandbox, user: admin, namespace: default}
                """.formatted(url(), CERTIFICATE, token));
    }

    private synchronized void startEtcd() {
        String clients = "http://" + Loopback.HOST + ":" + etcdPort;
        String peers = "http://" + Loopback.HOST + ":" + Loopback.freePort();
        List<String> flags = List.of(
                "--data-dir=etcd",
                "--listen-client-urls=" + clients,
                "--advertise-client-urls=" + clients,
                "--listen-peer-urls=" + peers,
                "--initial-advertise-peer-urls=" + peers,
                "--initial-cluster=default=" + peers,
                "--unsafe-no-fsync=" + folder.isTemporary());
        etcd = Child.server(Programs.find("etcd"), flags, GO_SETTINGS, folder.path())
                .await(() -> Loopback.listens(etcdPort));
    }

    private synchronized void startApiServer() {
        List<String> flags = List.of(
                "--etcd-servers=http://" + Loopback.HOST + ":" + etcdPort,
                "--bind-address=" + Loopback.HOST,
                "--advertise-address=" + Loopback.HOST,
                "--secure-port=" + port,
                "--cert-dir=certs",
                // The default reconciler refuses a loopback address.
                "--endpoint-reconciler-type=none",
                "--token-auth-file=tokens.csv",
                "--client-ca-file=" + CLIENT_CA,
                "--authorization-mode=RBAC",
                "--service-account-key-file=" + SIGNING_KEY,
                "--service-account-signing-key-file=" + SIGNING_KEY,
                "--service-account-issuer=reeve-sandbox",
                "--service-cluster-ip-range=10.96.0.0/16",
                // It would refuse every Pod, as no controller makes the default service account.
                "--disable-admission-plugins=ServiceAccount",
                "--profiling=false",
                "--audit-policy-file=audit.yaml",
                // In MB. At the default of 100 the log is rotated, and writes() would miss the older part.
                "--audit-log-maxsize=100000",
                "--audit-log-path=" + AUDIT_LOG);
        List<String> all = Stream.concat(flags.stream(), extraFlags.stream()).toList();
        apiServer = Child.server(Programs.find("kube-apiserver"), all, GO_SETTINGS, folder.path())
                .await(this::isReady);
    }

    private boolean isReady() {
        // The port opens before the certificate that a client needs is on disk.
        if (!Loopback.listens(port) || !Files.exists(folder.path().resolve("certs/apiserver.key"))) {
            return false;
        }
        // A controller in the server makes the default namespace, and readiness does not wait for it.
        return answers("/readyz") && answers("/api/v1/namespaces/default");
    }

    private boolean answers(String path) {
        HttpClient http = client().getHttpClient()
                .newBuilder()
                .tag(new RequestConfigBuilder().withRequestRetryBackoffLimit(0).build())
                .build();
        HttpRequest request = http.newHttpRequestBuilder()
                .uri(url() + path)
                .timeout(10, TimeUnit.SECONDS)
                .build();
        return http.sendAsync(request, String.class)
                .thenApply(HttpResponse::isSuccessful)
                .exceptionally(_ -> false)
                .join();
    }
}
