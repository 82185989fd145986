package dev.reeve.cli;

import dev.reeve.addons.internal.api.Addon;
import dev.reeve.addons.internal.api.Refusal;
import dev.reeve.addons.internal.client.AddonClient;
import dev.reeve.internal.manifests.ManifestWriter;
import dev.reeve.internal.terminal.Printable;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "import", description = "Prints an Addon that takes a Helm release over with no new revision.")
final class AddonImportCommand extends AddonQuestion {
    enum Syntax {
        YAML,
        JSON
    }

    @Parameters(paramLabel = "RELEASE", description = "As `helm list` shows it.")
    private String release = "";

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "The release's. Default: the context's.")
    private String given = "";

    @Option(names = "--name", paramLabel = "NAME", description = "The Addon's name. Default: the release's.")
    private String name = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "yaml or json. Default: yaml.")
    private Syntax format = Syntax.YAML;

    @Override
    String answer(AddonClient client, String ofContext) {
        String namespace = Namespaces.chosen(given, ofContext);
        ObjectNode manifest = client.importing(namespace, release);
        if (!name.isEmpty() && !name.equals(release)) {
            String chart = Addon.of(manifest).spec().chart();
            manifest.withObjectProperty("spec").put("chart", chart).put("releaseName", release);
            manifest.withObjectProperty("metadata").put("name", name);
        }
        Addon addon = Addon.of(manifest);
        client.addons().forEach(existing -> refuseClash(addon, existing));
        try {
            client.check(addon).forEach(fault -> note("The chart's schema will refuse it: " + fault));
        } catch (Refusal refusal) {
            note("The Addon could not be checked against a catalog. "
                    + refusal.readiness().message());
        }
        if (!addon.spec().config().isEmpty()) {
            note("spec.config holds all of the release's values. Move any secret to configFrom before you share it.");
        }
        return format == Syntax.JSON ? Printable.json(manifest) : ManifestWriter.yaml(manifest);
    }

    /** An Addon that was refused the release for want of an import is one that the manifest may be applied over. */
    private static void refuseClash(Addon addon, Addon existing) {
        boolean sameRelease = existing.spec().releaseName().equals(addon.spec().releaseName())
                && List.of(existing.spec().namespace(), existing.status().namespace())
                        .contains(addon.spec().namespace());
        if (sameRelease && existing.status().revision() > 0) {
            // Its values may come from Secrets, and the manifest would spell them out.
            throw new Failure("The Addon %s has this release already; `kubectl get addon %s -o yaml` prints it."
                    .formatted(existing.name(), existing.name()));
        }
        if (!sameRelease && existing.name().equals(addon.name())) {
            throw new Failure(
                    "The Addon %s is for another release; choose a name with --name.".formatted(existing.name()));
        }
    }
}
