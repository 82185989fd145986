package dev.reeve.aws.internal.route53;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.lab.World;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostedZoneTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {vpc: {vpcID: a, vpcRegion: r}, vpcs: [{vpcID: b, vpcRegion: r}]}         | {}                             | are both set
            {vpcs: [{vpcID: a}]}                                                      | {}                             | spec.vpcs lacks
            {vpc: {vpcID: a, vpcRegion: r}, hostedZoneConfig: {privateZone: false}}   | {}                             | public zone
            {vpcs: [{vpcID: a, vpcRegion: r}]}                                        | {config: {privateZone: false}} | public zone
            """)
    void refusesVpcsThatCannotBeMeant(String spec, String status, String words) {
        AwsKind kind = HostedZone.kind();
        var home = new Destination("aws", "111111111111", "us-west-2", Optional.empty(), Optional.empty());
        var zone = new Subject(
                kind.fields(), Json.copy(World.yaml(spec)), Json.copy(World.yaml(status)), Map.of(), home, "");
        assertThatThrownBy(() -> kind.calls().prepare().apply(zone))
                .isInstanceOf(Setback.class)
                .hasMessageContaining(words);
    }
}
