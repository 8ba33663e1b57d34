package harness;

/** The display and the speaker, as the stand-ins in ../../native see them. */
final class Hardware {
    static {
        for (String name : new String[] {"loader", "EGL", "OpenSLES"}) System.loadLibrary(name);
    }

    private Hardware() {}

    /** Returns the loader's complaint, or null. */
    static native String bindGame();

    static native int frames();

    static native int surfaces();

    /** The height of the last frame that was handed to the display. */
    static native int shownHeight();

    static native void refuseShaders();

    /** Asks for the frame after the next one to be rasterised. */
    static native void askForPicture();

    /** That frame as RGB, or null until it is drawn. */
    static native byte[] picture(int width, int height);

    static native boolean isSoundRunning();

    static native int loudBuffers();
}
