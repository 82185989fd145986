package dev.reeve.engine.internal;

import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import org.slf4j.spi.LoggingEventBuilder;

/** Starts log lines that name their controller and key. */
record PassLog(String controller, Key key) {
    private static final Logger log = LoggerFactory.getLogger(Pass.class);

    LoggingEventBuilder at(Level level) {
        return log.atLevel(level).addKeyValue("controller", controller).addKeyValue("key", key.toString());
    }

    LoggingEventBuilder about(Action action) {
        return at(Level.INFO)
                .addKeyValue("verb", Descriptions.verb(action))
                .addKeyValue("target", Descriptions.target(action));
    }
}
