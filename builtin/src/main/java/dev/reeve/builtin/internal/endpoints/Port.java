package dev.reeve.builtin.internal.endpoints;

import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A port of an endpoint. The name is empty for a Service's only port, if that has none. */
record Port(
        String name, int number, String protocol, @Nullable String appProtocol) {
    static final Comparator<Port> ORDER = Comparator.comparing(Port::name)
            .thenComparingInt(Port::number)
            .thenComparing(Port::protocol)
            .thenComparing(port -> Objects.toString(port.appProtocol(), ""));

    static Port of(@Nullable String name, @Nullable Integer number, String protocol, @Nullable String appProtocol) {
        return new Port(
                Objects.requireNonNullElse(name, ""), Objects.requireNonNullElse(number, 0), protocol, appProtocol);
    }
}
