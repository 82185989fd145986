package dev.reeve.aws.fake.iam;

import dev.reeve.aws.fake.Page;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An account's entities of one kind. Names are unique whatever their case or path. */
final class Table<E extends Entity> {
    private final Entity.Kind kind;
    private final Map<String, E> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Table(Entity.Kind kind) {
        this.kind = kind;
    }

    E add(E entity) {
        if (byName.putIfAbsent(entity.name, entity) != null) {
            throw IamErrors.exists(kind.label(), entity.name);
        }
        return entity;
    }

    void remove(E entity) {
        byName.remove(entity.name, entity);
    }

    /** Gives an entity a new name or path; null keeps the old one. */
    void move(String name, String newName, String newPath) {
        E entity = get(name);
        String path = newPath == null ? entity.path : Entity.checkPath(newPath);
        if (newName != null && find(newName).isPresent() && !newName.equalsIgnoreCase(name)) {
            throw IamErrors.exists(kind.label(), newName);
        }
        remove(entity);
        entity.name = newName == null ? entity.name : newName;
        entity.path = path;
        add(entity);
    }

    Optional<E> find(String name) {
        return Optional.ofNullable(byName.get(kind.checkName(name))).filter(Table::isVisible);
    }

    E get(String name) {
        return find(name).orElseThrow(() -> IamErrors.noSuch(kind.label(), name));
    }

    E byArn(String arn) {
        if (arn == null || !arn.matches("arn:[\\w-]+:iam::\\w+:" + kind.label() + "/.+")) {
            throw IamErrors.invalidInput("ARN " + arn + " is not valid.");
        }
        return find(kind == Entity.Kind.OIDC_PROVIDER
                        ? arn.substring(arn.indexOf('/') + 1)
                        : arn.substring(arn.lastIndexOf('/') + 1))
                .filter(entity -> entity.arn().equalsIgnoreCase(arn))
                .orElseThrow(() -> IamErrors.noSuch(kind.label(), arn));
    }

    Stream<E> all() {
        return byName.values().stream().filter(Table::isVisible);
    }

    Page<E> page(String pathPrefix, String marker, Integer limit) {
        return Page.of(
                all().filter(entity -> pathPrefix == null || entity.path.startsWith(pathPrefix)),
                entity -> entity.name,
                marker,
                limit);
    }

    private static boolean isVisible(Entity entity) {
        return entity.site.cloud().sees(entity.created);
    }
}
