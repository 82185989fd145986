package dev.reeve.aws;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.crd.Definitions;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The CustomResourceDefinitions of the AWS kinds, FieldExport and IAMRoleSelector. */
public final class Crds {
    private Crds() {}

    /** One YAML document for each. */
    public static String yaml() {
        return Stream.concat(
                        Kinds.all().stream().map(Definitions::of),
                        Stream.of(Definitions.fieldExport(), Definitions.roleSelector()))
                .map(YAMLMapper.shared()::writeValueAsString)
                .collect(Collectors.joining());
    }
}
