package android.view;

public final class WindowInsets {
    public native int getSystemWindowInsetLeft();

    public native int getSystemWindowInsetTop();

    public native int getSystemWindowInsetRight();

    public native int getSystemWindowInsetBottom();

    /** API 28. */
    public native DisplayCutout getDisplayCutout();

    /** API 30. */
    public native android.graphics.Insets getInsets(int typeMask);

    /** API 30. */
    public static final class Type {
        public static native int systemBars();

        public static native int displayCutout();

        public static native int mandatorySystemGestures();
    }
}
