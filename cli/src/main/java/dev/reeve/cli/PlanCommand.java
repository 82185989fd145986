package dev.reeve.cli;

import picocli.CommandLine.Command;

@Command(name = "plan", hidden = true)
final class PlanCommand {}
