package android.view;

/** API 28. */
public final class DisplayCutout {
    public native int getSafeInsetLeft();

    public native int getSafeInsetTop();

    public native int getSafeInsetRight();

    public native int getSafeInsetBottom();
}
