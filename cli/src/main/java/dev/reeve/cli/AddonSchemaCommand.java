package dev.reeve.cli;

import dev.reeve.addons.internal.client.AddonClient;
import dev.reeve.internal.terminal.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "schema", description = "Prints the JSON Schema of an add-on's configuration.")
final class AddonSchemaCommand extends AddonQuestion {
    @Parameters(
            paramLabel = "NAME[@VERSION]",
            description = {
                "An Addon, or else a chart. The default version is the installed one, or else the catalog's choice."
            })
    private String name = "";

    @Option(names = "--catalog", paramLabel = "NAME", description = "Default: the only one that has the chart.")
    private String catalog = "";

    @Override
    String answer(AddonClient client, String namespace) {
        String[] parts = name.split("@", 2);
        return client.schema(parts[0], parts.length == 2 ? parts[1] : "", catalog)
                .map(Printable::json)
                .orElseGet(() -> {
                    note("The chart of " + name + " has no schema, so any configuration passes.");
                    return "{}\n";
                });
    }
}
