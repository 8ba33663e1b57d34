package android.app;

public class UiModeManager {
    /** API 34. */
    public native float getContrast();
}
