package javax.net.ssl;

public abstract class SSLParameters {
    /** API 24. */
    public abstract void setEndpointIdentificationAlgorithm(String algorithm);
}
