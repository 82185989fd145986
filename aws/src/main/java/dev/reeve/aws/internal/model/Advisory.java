package dev.reeve.aws.internal.model;

/** Something that the user should know and that stops nothing. It shows in {@code ACK.Advisory} and as an Event. */
public record Advisory(String reason, String message) {}
