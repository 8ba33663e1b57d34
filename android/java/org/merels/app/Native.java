package org.merels.app;

/** What Java tells the game, from any thread. The other side is src/platform/android/exports.rs. */
final class Native {
    static {
        System.loadLibrary("merels");
    }

    private Native() {}

    static native void setFilesFolder(String path);

    static native void setDensity(float pixelsPerDp);

    static native void setInsets(int left, int top, int right, int bottom);

    static native void setPreferences(
            String languageTags, boolean dark, boolean highContrast, boolean reducedMotion,
            float fontScale, boolean savesPower);

    static native void shown();

    /** Returns when the game is saved. */
    static native void hidden();

    static native void surfaceGained();

    /** Returns when the game will ask for no more frames. */
    static native void surfaceLost();

    /** Returns when the surface has a picture of its present size, or will not get one soon. */
    static native void awaitPicture();

    /** Asks for a frame, so that the game handles the input just given to miniquad. */
    static native void inputSent();

    static native void back();

    static native void activate(int elementId);

    static native void focus(int elementId);

    /**
     * Takes some seconds, and needs no activity. The result is null if it fails, and is described
     * in src/app/turn_check.rs.
     */
    static native String checkTurns(Bridge bridge, String filesFolder, String languageTags);

    static native int maxRecordBytes();

    static native void record(byte[] bytes);

    static native void link(String fragment);

    static native void edited(String text);

    static native void editEnded();

    static native void copied();

    static native void saved(String name);

    static native void noFileChooser();

    static native void transferFailed(String reason);
}
