package org.merels.app;

import android.graphics.Insets;
import android.graphics.Rect;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;

/** Lets the game draw behind the system's bars and cutouts, and tells it what they cover. */
@SuppressWarnings("deprecation") // The old calls are the only ones that every version has.
final class SystemBars {
    /** View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR, of API 26. */
    private static final int LIGHT_NAVIGATION_BAR = 0x10;

    private SystemBars() {}

    static void drawBehind(Window window, boolean darkBackground) {
        int layout = View.SYSTEM_UI_FLAG_LAYOUT_STABLE
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
        int darkIcons = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | LIGHT_NAVIGATION_BAR;
        window.getDecorView().setSystemUiVisibility(darkBackground ? layout : layout | darkIcons);
    }

    /** How far in from each edge the window is covered. */
    static Rect margins(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets covered = insets.getInsets(WindowInsets.Type.systemBars()
                    | WindowInsets.Type.displayCutout()
                    | WindowInsets.Type.mandatorySystemGestures());
            return new Rect(covered.left, covered.top, covered.right, covered.bottom);
        }
        int left = insets.getSystemWindowInsetLeft();
        int top = insets.getSystemWindowInsetTop();
        int right = insets.getSystemWindowInsetRight();
        int bottom = insets.getSystemWindowInsetBottom();
        DisplayCutout cutout = Build.VERSION.SDK_INT >= 28 ? insets.getDisplayCutout() : null;
        if (cutout != null) {
            left = Math.max(left, cutout.getSafeInsetLeft());
            top = Math.max(top, cutout.getSafeInsetTop());
            right = Math.max(right, cutout.getSafeInsetRight());
            bottom = Math.max(bottom, cutout.getSafeInsetBottom());
        }
        return new Rect(left, top, right, bottom);
    }
}
