package android.view;

import android.content.Context;
import android.graphics.Rect;
import android.os.Build;
import android.os.Bundle;
import android.os.IBinder;
import android.os.Looper;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

public class View {
    public final List<AccessibilityEvent> sentEvents = new CopyOnWriteArrayList<>();
    public volatile boolean keepsScreenOn;
    public volatile int hapticTicks;
    public volatile int systemUiFlags;
    public volatile int height;
    public volatile String paneTitle;
    public volatile List<Rect> gestureExclusions = List.of();
    private final Context context;

    public View(Context context) { this.context = context; }

    public Context getContext() { return context; }
    public int getHeight() { return height; }
    public IBinder getWindowToken() { return null; }
    public boolean requestFocus() { return true; }
    public void setLayoutParams(ViewGroup.LayoutParams place) {}
    public void setVisibility(int visibility) { Looper.requireMainThread(); }
    public void setBackgroundColor(int colour) {}
    public void setPadding(int left, int top, int right, int bottom) {}
    public void getLocationOnScreen(int[] origin) {}
    public void invalidate() { Looper.requireMainThread(); }
    public void setImportantForAccessibility(int mode) {}
    public void onInitializeAccessibilityNodeInfo(AccessibilityNodeInfo node) {}
    public boolean performAccessibilityAction(int action, Bundle arguments) { return false; }
    public AccessibilityNodeProvider getAccessibilityNodeProvider() { return null; }
    public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }
    public boolean onTouchEvent(MotionEvent event) { return false; }
    public boolean onGenericMotionEvent(MotionEvent event) { return false; }
    public boolean onHoverEvent(MotionEvent event) { return false; }

    public ViewParent getParent() {
        return new ViewParent() {
            @Override
            public boolean requestSendAccessibilityEvent(View child, AccessibilityEvent event) {
                Looper.requireMainThread();
                if (!AccessibilityManager.enabled) throw new IllegalStateException("no listener");
                return sentEvents.add(event);
            }
        };
    }

    public void setAccessibilityPaneTitle(CharSequence title) {
        Build.require(28);
        Looper.requireMainThread();
        paneTitle = title == null ? null : title.toString();
    }

    public void setSystemGestureExclusionRects(List<Rect> areas) {
        Build.require(29);
        Looper.requireMainThread();
        gestureExclusions = areas;
    }

    public void setKeepScreenOn(boolean on) {
        Looper.requireMainThread();
        keepsScreenOn = on;
    }

    public void setSystemUiVisibility(int flags) {
        Looper.requireMainThread();
        systemUiFlags = flags;
    }

    public boolean performHapticFeedback(int kind) {
        Looper.requireMainThread();
        hapticTicks++;
        return true;
    }
}
