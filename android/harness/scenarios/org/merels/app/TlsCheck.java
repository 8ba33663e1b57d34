package org.merels.app;

import java.io.FileInputStream;
import java.io.InputStream;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.TrustManagerFactory;

/** Takes an authority's file, and a port on loopback whose certificate names only localhost. */
final class TlsCheck {
    private TlsCheck() {}

    public static void main(String[] arguments) throws Exception {
        KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
        roots.load(null, null);
        try (InputStream file = new FileInputStream(arguments[0])) {
            CertificateFactory reader = CertificateFactory.getInstance("X.509");
            roots.setCertificateEntry("test", reader.generateCertificate(file));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(roots);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        SSLContext.setDefault(context);

        int port = Integer.parseInt(arguments[1]);
        Sockets.connect("localhost", port, true).close();
        try {
            Sockets.connect("127.0.0.1", port, true).close();
            throw new AssertionError("a certificate for another host was taken");
        } catch (SSLHandshakeException refused) {
            System.out.println("ok   TLS takes the right host name, and refuses a wrong one");
        }
    }
}
