package dev.reeve.aws.internal.route53;

import java.time.Duration;

/** The passing of time, as pacing sees it. */
interface Ticker {
    /** The time since some fixed moment. It never goes back. */
    Duration now();

    void sleep(Duration time) throws InterruptedException;

    static Ticker running(int speed) {
        long start = System.nanoTime();
        return new Ticker() {
            @Override
            public Duration now() {
                return Duration.ofNanos(System.nanoTime() - start).multipliedBy(speed);
            }

            @Override
            public void sleep(Duration time) throws InterruptedException {
                Thread.sleep(time.dividedBy(speed));
            }
        };
    }

    default boolean hasPassed(Duration time, Duration since) {
        return now().minus(since).compareTo(time) >= 0;
    }
}
