package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.aws.internal.sdk.Call;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The pages of one zone's listing that were read lately. A lookup costs one request whatever the zone's size, and
 * that request brings up to 300 record sets, which answer the lookups of its neighbours.
 */
final class Pages {
    private static final Duration LIFE = Duration.ofSeconds(30);

    /** Names whose place in a listing is certain. Where an escaped character sorts is not documented. */
    private static final Pattern PLAIN = Pattern.compile("[\\w.-]*");

    private static final class Page {
        final Duration begun;
        final Set<String> outdated = new HashSet<>();
        final Set<String> served = new HashSet<>();
        String first = "";

        /** The first name that the page lacks, in whole or in part; empty at the end of the zone. */
        String next = "";

        Map<String, List<JsonNode>> sets = Map.of();

        Page(Duration begun) {
            this.begun = begun;
        }

        boolean knows(String name) {
            return !first.isEmpty()
                    && !outdated.contains(name)
                    && !name.equals(next)
                    && (name.equals(first) || sets.containsKey(name) || spans(name));
        }

        private boolean spans(String name) {
            return PLAIN.matcher(first + name + next).matches()
                    && Names.sortKey(first).compareTo(Names.sortKey(name)) < 0
                    && (next.isEmpty() || Names.sortKey(name).compareTo(Names.sortKey(next)) < 0);
        }
    }

    private final Line line;
    private final String zone;
    private final Lock turn = new ReentrantLock(true);
    private final Deque<Page> newestFirst = new ArrayDeque<>();
    private final List<String> wanted = new ArrayList<>();

    Pages(Line line, String zone) {
        this.line = line;
        this.zone = zone;
    }

    /** Every record set with the full name. */
    List<JsonNode> named(String name) throws InterruptedException {
        synchronized (this) {
            // A resync asks once for each name. One that comes back has a reason to, and gets news if there is room.
            Optional<Page> held = newest(name)
                    .filter(page -> !page.served.contains(name) || line.limit().isBusy());
            if (held.isPresent()) {
                return serve(held.get(), name);
            }
            newestFirst.stream().filter(page -> page.knows(name)).forEach(page -> page.outdated.add(name));
            wanted.add(name);
        }
        try {
            return fetch(name);
        } finally {
            synchronized (this) {
                wanted.remove(name);
            }
        }
    }

    /** Makes every page that has been begun, those on their way included, useless for the name. */
    synchronized void forget(String name) {
        newestFirst.forEach(page -> page.outdated.add(name));
    }

    /** Drops old pages, so that a zone at rest takes no memory. */
    synchronized void sweep() {
        newestFirst.removeIf(page -> !page.first.isEmpty() && line.ticker().hasPassed(LIFE, page.begun));
    }

    private List<JsonNode> fetch(String name) throws InterruptedException {
        turn.lockInterruptibly();
        try {
            for (boolean forOthers = true; ; forOthers = false) {
                synchronized (this) {
                    Optional<Page> held = newest(name);
                    if (held.isPresent()) {
                        return serve(held.get(), name);
                    }
                }
                line.limit().await();
                String start = forOthers ? firstWanted(name) : name;
                try {
                    Page page = read(start);
                    if (start.equals(name)) {
                        return serve(page, name);
                    }
                } catch (AwsError error) {
                    // AWS may object to the other caller's name, which is for that caller to hear.
                    if (start.equals(name)) {
                        throw error;
                    }
                }
            }
        } finally {
            turn.unlock();
        }
    }

    /** A page that starts at the earliest name that anybody waits for serves the most of them. */
    private synchronized String firstWanted(String own) {
        return wanted.stream()
                .filter(name -> newest(name).isEmpty())
                .min(Comparator.comparing(Names::sortKey))
                .orElse(own);
    }

    /** Reads on until it has all the sets of the first name. The caller has waited for the first request. */
    private Page read(String start) throws InterruptedException {
        var page = new Page(line.ticker().now());
        synchronized (this) {
            newestFirst.addFirst(page);
        }
        try {
            var sets = new ArrayList<JsonNode>();
            Call first = Lookups.from(zone, start);
            ObjectNode answer = line.sendNow(first);
            sets.addAll(Json.items(answer.path(Listing.RECORDS.items())));
            while (nextName(answer).equals(start)) {
                answer = line.send(Listing.RECORDS.next(first, answer).orElseThrow());
                sets.addAll(Json.items(answer.path(Listing.RECORDS.items())));
            }
            synchronized (this) {
                page.sets = sets.stream().collect(Collectors.groupingBy(Listing::nameOf));
                page.next = nextName(answer);
                page.first = start;
            }
            return page;
        } finally {
            synchronized (this) {
                newestFirst.removeIf(other -> other.first.isEmpty());
            }
        }
    }

    private static String nextName(JsonNode answer) {
        return answer.path("isTruncated").asBoolean(false) ? Names.absolute(Paths.text(answer, "nextRecordName")) : "";
    }

    private synchronized Optional<Page> newest(String name) {
        sweep();
        return newestFirst.stream().filter(page -> page.knows(name)).findFirst();
    }

    private synchronized List<JsonNode> serve(Page page, String name) {
        page.served.add(name);
        return page.sets.getOrDefault(name, List.of()).stream()
                .<JsonNode>map(JsonNode::deepCopy)
                .toList();
    }
}
