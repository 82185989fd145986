package dev.reeve.engine;

import java.util.List;

/**
 * What a controller would do about one object, for people to read. Secrets arrive here already masked.
 *
 * @param calls the writes that would come first, by name
 * @param reason why it would wait or refuse, or why it could not be planned; otherwise empty
 * @param notes what else to know, such as a snapshot that would be taken
 */
public record Forecast(
        Step step, Kind<?> kind, Key key, List<Field> fields, List<String> calls, String reason, List<String> notes) {

    /** Stands for a value that exists only once another object has been applied. */
    public static final String UNKNOWN = "(known after apply)";

    public enum Step {
        NONE,
        CREATE,
        UPDATE,
        /** Take over a resource that exists, and make the changes that the fields list. */
        ADOPT,
        DELETE,
        /** Let the object go, and leave its resource. */
        RETAIN,
        WAIT,
        REFUSE,
        /** What is there could not be read. */
        ERROR
    }

    /** @param isDisruptive whether the change can interrupt the resource's users */
    public record Field(Change change, boolean isDisruptive) {}

    public Forecast {
        fields = List.copyOf(fields);
        calls = List.copyOf(calls);
        notes = List.copyOf(notes);
    }
}
