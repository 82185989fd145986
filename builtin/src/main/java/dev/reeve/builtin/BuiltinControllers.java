package dev.reeve.builtin;

import dev.reeve.builtin.internal.Areas;
import dev.reeve.builtin.internal.Roster;
import dev.reeve.builtin.internal.WiringFlags;
import dev.reeve.builtin.internal.common.Flag;
import dev.reeve.builtin.internal.common.Setup;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.builtin.internal.endpoints.EndpointControllers;
import dev.reeve.builtin.internal.housekeeping.HousekeepingControllers;
import dev.reeve.engine.Manager;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes Kubernetes' own controllers. Names and defaults are kube-controller-manager's. */
public final class BuiltinControllers {
    /** The Lease that they share with kube-controller-manager. */
    public static final String LEASE = Wirings.LEASE;

    private static final Logger log = LoggerFactory.getLogger(BuiltinControllers.class);
    private static final List<String> HAND_OUT_ROOT_CA =
            List.of("root-ca-certificate-publisher-controller", "serviceaccount-token-controller");

    private final Config config;
    private Optional<Path> rootCaFile = Optional.empty();
    private final Map<String, String> flags = new HashMap<>();

    public BuiltinControllers(Config config) {
        this.config = config;
    }

    /**
     * Starts a manager, without a Lease, as a test needs it.
     *
     * @param names as for {@link #select}; none means all that Reeve has and are on by default
     */
    public static Manager start(Config config, String... names) {
        Manager.Builder manager = Manager.builder(config);
        new BuiltinControllers(config)
                .addTo(
                        manager,
                        names.length == 0
                                ? select(List.of("*")).stream()
                                        .filter(available()::contains)
                                        .toList()
                                : select(List.of(names)));
        return manager.start();
    }

    /** The controllers that Reeve has. */
    public static List<String> available() {
        return Areas.ALL.stream()
                .flatMap(area -> area.names().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Whether the word is {@code builtin}, {@code *}, or a name that kube-controller-manager takes. */
    public static boolean knows(String word) {
        return !Roster.meaning(word).isEmpty();
    }

    /**
     * The canonical names that a list stands for. One that follows a minus stays out, wherever it is in the list.
     *
     * @throws IllegalArgumentException for a word that is not known
     */
    public static List<String> select(List<String> words) {
        var chosen = new ArrayList<String>();
        var excluded = new ArrayList<String>();
        for (String word : words) {
            String name = word.replaceFirst("^-", "");
            if (!knows(name)) {
                throw new IllegalArgumentException(
                        "There is no built-in controller " + name + "; choose from " + available() + ".");
            }
            (word.startsWith("-") ? excluded : chosen).addAll(Roster.meaning(name));
        }
        return Roster.all().stream()
                .filter(name -> chosen.contains(name) && !excluded.contains(name))
                .toList();
    }

    /** The certificates to publish in each namespace, in place of the configuration's. */
    public BuiltinControllers rootCa(Path file) {
        rootCaFile = Optional.of(file);
        return this;
    }

    /** How many finished Pods the cluster keeps; all of them if it is not positive. */
    public BuiltinControllers terminatedPodThreshold(int pods) {
        return flag(HousekeepingControllers.TERMINATED_PODS.name(), String.valueOf(pods));
    }

    public BuiltinControllers endpointsPerSlice(int endpoints) {
        return flag(EndpointControllers.PER_SLICE.name(), String.valueOf(endpoints));
    }

    /**
     * Sets one of kube-controller-manager's flags, as in {@code flag("node-monitor-grace-period", "5s")}.
     *
     * @throws IllegalArgumentException if no controller takes the flag, or the value does not suit it
     */
    public BuiltinControllers flag(String name, String value) {
        Flag<?> flag = Areas.flags().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No built-in controller takes --" + name + "."));
        var _ = flag.read(value);
        flags.put(name, value);
        return this;
    }

    /**
     * Gives the manager those of the controllers that Reeve has, and names the others in a warning.
     *
     * @param names canonical ones
     * @throws IllegalArgumentException with a sentence for the user, if a file cannot be read or the flags do not fit together
     */
    public void addTo(Manager.Builder manager, Collection<String> names) {
        var setup = new Setup(
                Set.copyOf(names), flags, HAND_OUT_ROOT_CA.stream().anyMatch(names::contains) ? rootCa() : "");
        Areas.ALL.stream()
                .flatMap(area -> area.controllers(setup).stream())
                .forEach(each -> manager.controller(new Rewired<>(each, WiringFlags.apply(each.wiring(), setup))));
        if (names.contains("deployment-controller")) {
            manager.publish(RolloutPreview.PUBLICATION, "{}");
        }
        var missing = new ArrayList<>(names);
        missing.removeAll(available());
        if (!missing.isEmpty()) {
            log.warn(
                    "Reeve lacks these controllers, so their work is not done unless another program does it: {}",
                    String.join(", ", missing));
        }
    }

    private String rootCa() {
        if (rootCaFile.isEmpty() && config.getCaCertData() != null) {
            return new String(Base64.getDecoder().decode(config.getCaCertData()), StandardCharsets.UTF_8);
        }
        Path file = rootCaFile
                .or(() -> Optional.ofNullable(config.getCaCertFile()).map(Path::of))
                .orElseThrow(() -> new IllegalArgumentException(
                        "The kubeconfig has no certificate authority to publish; pass --root-ca-file."));
        try {
            String text = Files.readString(file);
            if (!text.contains("-----BEGIN CERTIFICATE-----") || text.contains("PRIVATE KEY-----")) {
                throw new IllegalArgumentException(file
                        + " would be published in every namespace, so it must hold certificates in PEM and no key.");
            }
            return text;
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "Cannot read the root certificates in " + file + "; check --root-ca-file.", e);
        }
    }
}
