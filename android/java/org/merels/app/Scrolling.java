package org.merels.app;

import android.graphics.Rect;
import android.view.KeyEvent;
import android.view.View;
import java.util.List;

/** Scrolls the game's sheets for the wheel and screen readers, and says what is out of sight. */
final class Scrolling {
    private final View view;
    private Rect margins = new Rect(0, 0, 0, 0);

    /** A touchpad sends fractions of a notch. */
    private float notches;

    Scrolling(View view) {
        this.view = view;
    }

    void setMargins(Rect covered) {
        margins = covered;
    }

    /** miniquad has no wheel on Android, so all scrolling goes by these keys. */
    void turnPage(boolean forward) {
        Keyboard.press(forward ? KeyEvent.KEYCODE_PAGE_DOWN : KeyEvent.KEYCODE_PAGE_UP);
    }

    /** A positive number turns the wheel upwards. */
    void turnWheel(float turned) {
        notches = notches * turned < 0 ? turned : notches + turned;
        if (Math.abs(notches) < 1) return;
        turnPage(notches < 0);
        notches = 0;
    }

    private int bottom() {
        return view.getHeight() - margins.bottom;
    }

    int pixelsAbove(List<Element> elements) {
        int pixels = 0;
        for (Element element : elements) {
            pixels = Math.max(pixels, margins.top - element.bounds.top);
        }
        return pixels;
    }

    int pixelsBelow(List<Element> elements) {
        int pixels = 0;
        for (Element element : elements) {
            pixels = Math.max(pixels, element.bounds.bottom - bottom());
        }
        return pixels;
    }

    /**
     * The part that is in sight, or else a line at the nearest edge. Android hides from screen
     * readers a node that lies wholly outside the window or beneath a bar.
     */
    Rect inSight(Rect bounds) {
        int top = Math.min(Math.max(bounds.top, margins.top), bottom() - 1);
        int end = Math.max(Math.min(bounds.bottom, bottom()), top + 1);
        return new Rect(bounds.left, top, bounds.right, end);
    }
}
