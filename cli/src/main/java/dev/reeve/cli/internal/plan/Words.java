package dev.reeve.cli.internal.plan;

import dev.reeve.engine.Forecast.Step;

/** How a step is put, in a heading and in the count at the end. */
record Words(Sign sign, String heading, String counted) {
    static Words of(Step step) {
        return switch (step) {
            case NONE -> new Words(Sign.NONE, "is up to date", "unchanged");
            case CREATE -> new Words(Sign.ADD, "will be created", "to create");
            case UPDATE -> new Words(Sign.CHANGE, "will be updated", "to update");
            case ADOPT -> new Words(Sign.ADOPT, "will be adopted", "to adopt");
            case DELETE -> new Words(Sign.REMOVE, "will be deleted", "to delete");
            case RETAIN -> new Words(Sign.RETAIN, "will be let go, and its resource left in place", "to retain");
            case WAIT -> new Words(Sign.WAIT, "will wait", "waiting");
            case REFUSE -> new Words(Sign.STOP, "will be refused", "refused");
            case ERROR -> new Words(Sign.STOP, "could not be planned", "failed");
        };
    }
}
