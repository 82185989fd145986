package dev.reeve.sandbox;

import java.net.URI;
import java.util.List;
import java.util.Map;

/**
 * moto on a free loopback port. One endpoint serves every service and region, and takes any keys; S3 clients must use
 * path style. Its state lives in memory only.
 *
 * <p>Calls run one at a time. One that moto would misread or turn into damage is refused with status 400 and the code
 * {@code NotImplemented}.
 */
public final class AwsEmulator implements AutoCloseable {
    private static final Map<String, String> SETTINGS = Map.of(
            "MOTO_IAM_LOAD_MANAGED_POLICIES", "true",
            "MOTO_EC2_LOAD_DEFAULT_AMIS", "false",
            "S3_IGNORE_SUBDOMAIN_BUCKETNAME", "true",
            "AWS_EC2_METADATA_DISABLED", "true");

    private final Folder folder;
    private final Child moto;
    private final Guard guard;

    private AwsEmulator(Folder folder, Child moto, Guard guard) {
        this.folder = folder;
        this.moto = moto;
        this.guard = guard;
    }

    /** Starts an empty emulator and returns when it answers. */
    public static AwsEmulator start() {
        int port = Loopback.freePort();
        List<String> flags = List.of("-H", Loopback.HOST, "-p", Integer.toString(port));
        Folder folder = Folder.temporary();
        Guard guard = null;
        try {
            guard = new Guard(port);
            Child moto = Child.server(Programs.find("moto_server"), flags, SETTINGS, folder.path())
                    .await(() -> Loopback.listens(port));
            return new AwsEmulator(folder, moto, guard);
        } catch (RuntimeException e) {
            if (guard != null) {
                guard.close();
            }
            folder.close();
            throw e;
        }
    }

    /** Where clients send their calls, such as {@code http://127.0.0.1:40123}. */
    public URI endpoint() {
        return guard.endpoint();
    }

    void requireRunning() {
        moto.requireRunning();
    }

    @Override
    public void close() {
        guard.close();
        moto.close();
        folder.close();
    }
}
