package dev.reeve.cli.internal.plan;

/** What happens to an object or a value, as the first character of its line. */
enum Sign {
    ADD('+'),
    REMOVE('-'),
    CHANGE('~'),
    ADOPT('>'),
    RETAIN('<'),
    WAIT('?'),
    STOP('!'),
    NONE(' ');

    private final char symbol;

    Sign(char symbol) {
        this.symbol = symbol;
    }

    char symbol() {
        return symbol;
    }
}
