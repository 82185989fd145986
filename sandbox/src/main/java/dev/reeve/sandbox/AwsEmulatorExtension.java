package dev.reeve.sandbox;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Supplies parameters of type {@link AwsEmulator}. One instance starts on first use and is closed after the last test.
 * Tests keep out of each other's way by using their own resource names.
 */
public final class AwsEmulatorExtension implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == AwsEmulator.class;
    }

    @Override
    public AwsEmulator resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(AwsEmulator.class, _ -> AwsEmulator.start(), AwsEmulator.class);
    }
}
