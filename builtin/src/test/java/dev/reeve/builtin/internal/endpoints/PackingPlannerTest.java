package dev.reeve.builtin.internal.endpoints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.engine.Action;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.Endpoint;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointBuilder;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each letter is an endpoint, each word a slice, and a slice holds four. */
class PackingPlannerTest {
    private static final Slices.Shape SHAPE = new Slices.Shape("IPv4", Set.of());
    private static final Service OWNER = Fixtures.service("");

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            new slices are filled                      | ''        | abcde     | abcd e     | 2
            nothing is tidied                          | a b       | ba        | a b        | 0
            the tightest fit takes a newcomer          | a bcd     | abcde     | a bcde     | 1
            a slice that changes anyway is preferred   | abc de    | abcdx     | abc dx     | 1
            one new slice beats two updates            | abc def   | abcdefxy  | abc def xy | 1
            an emptied slice is deleted                | ab c      | ab        | ab         | 1
            or used in place of a new one              | abcd e    | abcdx     | abcd x     | 1
            a duplicate is dropped                     | ab bc     | abc       | ab c       | 1
            one empty slice remains                    | ab c      | ''        | ''         | 2
            """)
    void packing(String sentence, String before, String wanted, String after, int writes) {
        List<Action> actions = plan(OWNER, slices(before), wanted);

        assertThat(String.join(" ", words(Fixtures.applied(slices(before), actions))))
                .isEqualTo(after);
        assertThat(actions).hasSize(writes);
    }

    @Test
    void theSlicesOfAnEarlierOwnerAreReplacedWithoutAGap() {
        assertThat(plan(Fixtures.service("metadata: {uid: later}"), slices("a"), "a"))
                .map(Action::why)
                .containsExactly("create an EndpointSlice", "delete EndpointSlice s0");
    }

    @Test
    void anOwnerThatIsBeingDeletedGetsNoNewSlice() {
        assertThat(plan(Fixtures.service("metadata: {deletionTimestamp: '2030-01-01T00:00:00Z'}"), List.of(), "a"))
                .isEmpty();
    }

    @Test
    void anyHistoryEndsWithEachEndpointOnceAndNothingToDo() {
        var random = new Random(1);
        List<EndpointSlice> slices = List.of();
        for (int step = 0; step < 100; step++) {
            double density = random.nextDouble();
            String wanted = IntStream.rangeClosed('a', 'z')
                    .filter(_ -> random.nextDouble() < density)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());
            slices = Fixtures.applied(slices, plan(OWNER, slices, wanted));

            assertThat(String.join("", words(slices)).toCharArray()).containsExactlyInAnyOrder(wanted.toCharArray());
            assertThat(words(slices)).isNotEmpty().allMatch(word -> word.length() <= 4);
            assertThat(plan(OWNER, slices, wanted)).isEmpty();
        }
    }

    private static List<Action> plan(Service owner, List<EndpointSlice> stored, String wanted) {
        var heading = new PackingPlanner.Heading(Services.KIND, owner, Map.of(), annotations -> annotations);
        List<Endpoint> endpoints = wanted.chars()
                .mapToObj(letter -> new EndpointBuilder()
                        .withAddresses(Character.toString(letter))
                        .build())
                .toList();
        return new PackingPlanner(heading, 4).actions(stored, Map.of(SHAPE, endpoints));
    }

    private static List<EndpointSlice> slices(String words) {
        return Fixtures.applied(
                List.of(),
                Stream.of(words.split(" "))
                        .filter(word -> !word.isEmpty())
                        .flatMap(word -> plan(OWNER, List.of(), word).stream())
                        .toList());
    }

    private static List<String> words(List<EndpointSlice> slices) {
        return slices.stream()
                .map(slice -> Slices.endpoints(slice).stream()
                        .map(endpoint -> endpoint.getAddresses().getFirst())
                        .collect(Collectors.joining()))
                .toList();
    }
}
