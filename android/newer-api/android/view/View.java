package android.view;

import android.content.Context;
import android.graphics.Rect;
import android.os.Bundle;
import android.os.IBinder;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.List;

public class View {
    public static final int VISIBLE = 0, GONE = 8;
    public static final int IMPORTANT_FOR_ACCESSIBILITY_YES = 1;
    public static final int SYSTEM_UI_FLAG_LAYOUT_STABLE = 0x100;
    public static final int SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION = 0x200;
    public static final int SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN = 0x400;
    public static final int SYSTEM_UI_FLAG_LIGHT_STATUS_BAR = 0x2000;

    public native AccessibilityNodeProvider getAccessibilityNodeProvider();

    public final native Context getContext();

    public final native int getHeight();

    public native void getLocationOnScreen(int[] origin);

    public final native ViewParent getParent();

    public native void invalidate();

    public native WindowInsets onApplyWindowInsets(WindowInsets insets);

    public native boolean onGenericMotionEvent(MotionEvent event);

    public native boolean onHoverEvent(MotionEvent event);

    public native void onInitializeAccessibilityNodeInfo(AccessibilityNodeInfo node);

    public native boolean onTouchEvent(MotionEvent event);

    public native boolean performAccessibilityAction(int action, Bundle arguments);

    public native boolean performHapticFeedback(int kind);

    public final native boolean requestFocus();

    public native void setImportantForAccessibility(int mode);

    public native void setKeepScreenOn(boolean on);

    public native void setSystemUiVisibility(int flags);

    /** API 28. */
    public native void setAccessibilityPaneTitle(CharSequence title);

    /** API 29. */
    public native void setSystemGestureExclusionRects(List<Rect> areas);

    public native IBinder getWindowToken();

    public native void setBackgroundColor(int colour);

    public native void setLayoutParams(ViewGroup.LayoutParams place);

    public native void setVisibility(int visibility);
}
