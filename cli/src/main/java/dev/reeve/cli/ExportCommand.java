package dev.reeve.cli;

import picocli.CommandLine.Command;

@Command(name = "export", hidden = true)
final class ExportCommand {}
