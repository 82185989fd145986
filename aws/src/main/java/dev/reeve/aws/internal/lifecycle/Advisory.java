package dev.reeve.aws.internal.lifecycle;

/** Something that the user should know and that stops nothing. It shows in {@code ACK.Advisory} and as an Event. */
record Advisory(String reason, String message) {}
