package dev.reeve.cli.internal.plan;

/**
 * One line of a field's difference.
 *
 * @param value empty for a heading
 */
record Row(int depth, Sign sign, String label, String value) {
    static Row heading(Sign sign, String label) {
        return new Row(0, sign, label, "");
    }

    Row indented() {
        return new Row(depth + 1, sign, label, value);
    }
}
