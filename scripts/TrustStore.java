import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;

/** Makes the JDK that runs this trust the authorities in a PEM bundle. keytool would need a run for each one. */
void main(String[] arguments) throws Exception {
    // Unlike PKCS #12, JKS can be read without its password, which is how the JDK reads a trust store.
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    try (InputStream bundle = Files.newInputStream(Path.of(arguments[0]))) {
        for (Certificate authority : CertificateFactory.getInstance("X.509").generateCertificates(bundle)) {
            store.setCertificateEntry("system-" + store.size(), authority);
        }
    }
    Path file = Path.of(System.getProperty("java.home"), "lib", "security", "jssecacerts");
    try (OutputStream out = Files.newOutputStream(file)) {
        store.store(out, "changeit".toCharArray());
    }
}
