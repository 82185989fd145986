package dev.reeve.aws.fake;

import java.util.function.Function;

/** How to make a service's fake, and whether an account has one in each region or one for all. */
record Service(String prefix, boolean isGlobal, Function<Site, Fake> factory) {
    static Service regional(String prefix, Function<Site, Fake> factory) {
        return new Service(prefix, false, factory);
    }

    static Service global(String prefix, Function<Site, Fake> factory) {
        return new Service(prefix, true, factory);
    }
}
