package dev.reeve.engine.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class ConnectionTest {
    @Test
    void aPeerThatFallsSilentIsGivenUpSoThatWatchesStartAgain() throws Exception {
        try (var server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                var connection = new Connection(new ConfigBuilder(Config.empty())
                        .withMasterUrl("http://127.0.0.1:" + server.getLocalPort())
                        .withHttp2Disable(true)
                        .build())) {
            var opened = new CountDownLatch(1);
            var request = new Connection.Request("GET", "/watch", Connection.JSON, null, "");
            Thread watch = Thread.startVirtualThread(() ->
                    connection.stream(request, Duration.ofHours(1), Duration.ofHours(1), opened::countDown, _ -> {}));
            var threads = new Threads(_ -> {});
            try (Socket socket = server.accept()) {
                socket.getOutputStream().write("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n".getBytes(UTF_8));
                opened.await();
                threads.start("probe", () -> connection.keepAlive(Duration.ofMillis(10), Duration.ofMillis(100)));

                assertThat(watch.join(Duration.ofSeconds(60))).isTrue();
            } finally {
                threads.stop();
            }
        }
    }
}
