package org.merels.app;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Arrays;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** Connections to relays, for the threads of src/platform/android/java_sockets.rs. */
final class Sockets {
    private static final int PATIENCE_MS = 10_000;

    private Sockets() {}

    static Socket connect(String host, int port, boolean secure) throws IOException {
        Socket plain = new Socket();
        try {
            plain.connect(new InetSocketAddress(host, port), PATIENCE_MS);
            plain.setTcpNoDelay(true);
            return secure ? secured(plain, host, port) : plain;
        } catch (IOException failure) {
            plain.close();
            throw failure;
        }
    }

    private static Socket secured(Socket plain, String host, int port) throws IOException {
        SSLSocketFactory factory = (SSLSocketFactory) SSLSocketFactory.getDefault();
        SSLSocket socket = (SSLSocket) factory.createSocket(plain, host, port, true);
        // Without this, a certificate for any other host would be accepted.
        SSLParameters parameters = socket.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        socket.setSSLParameters(parameters);
        socket.setSoTimeout(PATIENCE_MS);
        socket.startHandshake();
        socket.setSoTimeout(0);
        return socket;
    }

    /** Waits for some bytes. There are none once the connection has ended. */
    static byte[] read(Socket socket, int most) {
        byte[] buffer = new byte[most];
        try {
            return Arrays.copyOf(buffer, Math.max(0, socket.getInputStream().read(buffer)));
        } catch (IOException ended) {
            return new byte[0];
        }
    }
}
