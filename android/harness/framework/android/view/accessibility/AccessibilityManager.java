package android.view.accessibility;

public final class AccessibilityManager {
    public static volatile boolean enabled;

    public boolean isEnabled() { return enabled; }
    public boolean isTouchExplorationEnabled() { return enabled; }
}
