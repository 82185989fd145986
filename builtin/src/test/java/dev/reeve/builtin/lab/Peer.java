package dev.reeve.builtin.lab;

import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The real kube-controller-manager. */
public final class Peer {
    private Peer() {}

    /** @return what kills it */
    public static AutoCloseable start(ControlPlane cluster, List<String> flags) {
        var command = new ProcessBuilder(
                Programs.find("kube-controller-manager").toString(),
                "--kubeconfig=" + cluster.kubeconfig(),
                "--leader-elect=false",
                "--secure-port=0",
                "--kube-api-qps=500",
                "--kube-api-burst=500");
        command.command().addAll(flags);
        try {
            Process peer = command.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return () -> peer.destroyForcibly().waitFor();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
