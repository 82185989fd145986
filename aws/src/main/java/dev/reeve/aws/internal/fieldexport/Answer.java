package dev.reeve.aws.internal.fieldexport;

/** What a jq expression gave. */
record Answer(Verdict verdict, String text) {
    enum Verdict {
        /** The text is the first result: a string, a boolean or an integer. */
        VALUE,
        /** There was no result, or the first is of another type, which the text names. */
        NOTHING,
        /** The text says why the expression cannot be run. */
        FAULT
    }
}
