package javax.net.ssl;

public class SSLParameters {
    /** API 24. */
    public native void setEndpointIdentificationAlgorithm(String algorithm);
}
