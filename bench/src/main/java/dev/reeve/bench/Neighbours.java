package dev.reeve.bench;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The CPU time that goes, from a moment on, to the programs that share the cores with the measured one. */
final class Neighbours {
    private static final List<String> SERVERS = List.of("kube-apiserver", "etcd", "kube-scheduler");

    private final Map<String, Double> before = cpuSeconds();

    void note(String phase, Figures figures) {
        cpuSeconds()
                .forEach((name, seconds) -> figures.note(
                        "%s: CPU of %s (s)".formatted(phase, name), seconds - before.getOrDefault(name, 0.0)));
    }

    private static Map<String, Double> cpuSeconds() {
        Map<String, Double> seconds = new LinkedHashMap<>();
        for (String server : SERVERS) {
            seconds.put(
                    server,
                    ProcessHandle.current()
                            .descendants()
                            .filter(each ->
                                    Path.of(each.info().command().orElse("")).endsWith(server))
                            .mapToDouble(Neighbours::cpuSeconds)
                            .sum());
        }
        seconds.put("the benchmark", cpuSeconds(ProcessHandle.current()));
        return seconds;
    }

    private static double cpuSeconds(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }
}
