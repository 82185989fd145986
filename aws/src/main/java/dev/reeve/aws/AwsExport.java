package dev.reeve.aws;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.export.Exporter;
import dev.reeve.aws.internal.preview.Connector;
import dev.reeve.engine.Preview;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Writes manifests that adopt what exists in AWS. It only reads. */
public final class AwsExport {

    /**
     * An export's outcome. The other two lists hold sentences.
     *
     * @param manifests without a namespace
     * @param notes resources that already have an owner, and values that AWS does not give back
     * @param failures what could not be read; all the rest has been
     */
    public record Result(List<ObjectNode> manifests, List<String> notes, List<String> failures) {
        public Result {
            manifests = List.copyOf(manifests);
            notes = List.copyOf(notes);
            failures = List.copyOf(failures);
        }
    }

    private AwsExport() {}

    /**
     * Exports the resources of these kinds in the settings' region.
     *
     * @param tags what a resource must have. One that takes no tags goes with the resource that it belongs to.
     * @param cluster tells which resources that take no tags have an owner
     * @throws IllegalStateException with a sentence for the user, if AWS does not accept the credentials
     */
    public static Result of(
            AwsSettings settings,
            Collection<AwsControllers.Name> kinds,
            Map<String, String> tags,
            Optional<Preview> cluster) {
        var declared = kinds.stream().map(name -> Kinds.named(name.kind())).toList();
        return new Exporter(Connector.real(settings).get(), cluster).export(declared, tags);
    }
}
