package dev.reeve.aws.fake;

import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkClient;

/** One service in one account and region. Calls reach it one at a time, so it needs no locking of its own. */
public abstract class Fake implements SdkClient {
    protected final Site site;
    protected final Cloud cloud;

    protected Fake(Site site) {
        this.site = site;
        this.cloud = site.cloud();
    }

    /** The top-level resources that exist here now. */
    protected abstract Stream<String> arns();

    @Override
    public String serviceName() {
        return getClass().getSimpleName();
    }

    @Override
    public void close() {}
}
