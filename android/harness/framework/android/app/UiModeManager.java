package android.app;

public class UiModeManager {
    public static volatile float contrast;

    public float getContrast() { return contrast; }
}
