package dev.reeve.cli.internal.plan;

import dev.reeve.cli.internal.plan.Block.Line;
import dev.reeve.engine.Forecast;

/** The plan for a terminal or a log. Colour adds nothing that the text does not say. */
final class TextFormat {
    private static final String BOLD = "1";
    private static final String ALARM = "1;31";

    private final boolean coloured;

    TextFormat(boolean coloured) {
        this.coloured = coloured;
    }

    String render(Report report) {
        var text = new StringBuilder();
        for (Forecast forecast : report.changes()) {
            Block block = Block.of(forecast);
            text.append(line(block.heading(), paint(BOLD, block.heading().text())));
            block.details().forEach(line -> text.append(line(line, line.text())));
            text.append('\n');
        }
        return text.append(paint(BOLD, report.summary())).append('\n').toString();
    }

    private String line(Line line, String text) {
        String sign = paint(colour(line.sign()), String.valueOf(line.sign().symbol()));
        return line.indent() + sign + " " + text + paint(ALARM, line.remark()) + "\n";
    }

    private static String colour(Sign sign) {
        return switch (sign) {
            case ADD -> "32";
            case REMOVE -> "31";
            case CHANGE -> "33";
            case ADOPT, RETAIN -> "36";
            case WAIT -> "35";
            case STOP -> ALARM;
            case NONE -> "0";
        };
    }

    private String paint(String style, String text) {
        return coloured && !text.isBlank() ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}
