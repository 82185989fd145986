package dev.reeve.aws.internal.export;

import dev.reeve.aws.AwsExport;
import dev.reeve.aws.internal.Parallel;
import dev.reeve.aws.internal.lifecycle.Survey;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.preview.Connector;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.engine.Preview;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Lists and reads the resources of an account and region, and chooses those to export. */
public final class Exporter {
    private record Listed(AwsKind kind, Map<String, String> keys) {}

    private final Connector aws;
    private final Owners owners;
    private final Set<String> failures = new ConcurrentSkipListSet<>();

    public Exporter(Connector aws, Optional<Preview> cluster) {
        this.aws = aws;
        this.owners = new Owners(cluster, aws.caller().account());
    }

    public AwsExport.Result export(List<AwsKind> kinds, Map<String, String> tags) {
        List<Listed> listed =
                Parallel.map(kinds, this::list).stream().flatMap(List::stream).toList();
        List<Survey> read = Parallel.map(listed, each -> read(each, tags)).stream()
                .flatMap(Optional::stream)
                .toList();
        var tagged = new Catalog(
                read.stream().filter(resource -> has(resource.tags(), tags)).toList());

        var notes = new ArrayList<String>();
        var chosen = new ArrayList<Survey>();
        for (Survey resource : read) {
            if (has(resource.tags(), tags) || (resource.kind().tagging().isEmpty() && belongsTo(tagged, resource))) {
                owners.of(resource)
                        .ifPresentOrElse(
                                owner -> notes.add("Left out " + resource.kind() + " "
                                        + Names.label(resource.kind(), resource.keys()) + ": it is managed by " + owner
                                        + "."),
                                () -> chosen.add(resource));
            }
        }
        if (owners.isUnsure()) {
            notes.add(
                    "No cluster could be asked which resources without tags have an owner; an object for one that has will refuse to adopt it.");
        }
        var drafts = new Drafts(chosen, aws.caller().region());
        notes.addAll(drafts.notes());
        return new AwsExport.Result(drafts.manifests(), notes, List.copyOf(failures));
    }

    private List<Listed> list(AwsKind kind) {
        return attempt(
                        kind,
                        "list the " + kind.kind().plural(),
                        () -> Optional.of(kind.calls().list().apply(new Reader(aws, aws.caller()))))
                .orElse(List.of())
                .stream()
                .map(keys -> new Listed(kind, keys))
                .toList();
    }

    private Optional<Survey> read(Listed listed, Map<String, String> wanted) {
        AwsKind kind = listed.kind();
        return attempt(
                kind,
                "read " + kind + " " + Names.label(kind, listed.keys()),
                () -> Survey.of(
                        kind,
                        listed.keys(),
                        aws,
                        aws.caller(),
                        tags -> kind.tagging().isEmpty()
                                || (has(tags, wanted) && Owners.byTags(tags).isEmpty())));
    }

    private <T> Optional<T> attempt(AwsKind kind, String what, Supplier<Optional<T>> reads) {
        try {
            return reads.get();
        } catch (AwsError error) {
            failures.add("Could not " + what + ": " + Survey.explain(kind, error));
        } catch (Setback setback) {
            failures.add("Could not " + what + ": " + setback.getMessage());
        }
        return Optional.empty();
    }

    private static boolean has(Map<String, String> tags, Map<String, String> wanted) {
        return tags.entrySet().containsAll(wanted.entrySet());
    }

    /** As a subscription belongs to its topic, and a record to its zone. */
    private static boolean belongsTo(Catalog parents, Survey resource) {
        Set<String> identity = resource.kind().fields(Trait.IDENTITY).stream()
                .map(field -> field.name())
                .collect(Collectors.toSet());
        return resource.kind().links().stream()
                .filter(link ->
                        identity.contains(link.path()) && link.reference().isPresent())
                .anyMatch(link -> link.names(resource.spec()).stream()
                        .anyMatch(name -> parents.find(link, name).isPresent()));
    }
}
