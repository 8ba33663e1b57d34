package org.merels.app;

import android.view.KeyEvent;
import quad_native.QuadNative;

/** Gives miniquad the keys of a hardware keyboard or a D-pad. */
final class Keyboard {
    private static final int[] MODIFIER_FLAGS = {
        KeyEvent.META_SHIFT_ON, KeyEvent.META_CTRL_ON, KeyEvent.META_ALT_ON, KeyEvent.META_META_ON,
    };
    private static final int[] MODIFIER_KEYS = {
        KeyEvent.KEYCODE_SHIFT_LEFT, KeyEvent.KEYCODE_CTRL_LEFT,
        KeyEvent.KEYCODE_ALT_LEFT, KeyEvent.KEYCODE_META_LEFT,
    };
    private static final int SHORTCUT_FLAGS = KeyEvent.META_CTRL_ON | KeyEvent.META_META_ON;

    /** The modifier keys that miniquad believes are down. */
    private static int held;

    private Keyboard() {}

    /**
     * Returns false for a key that is the system's: volume, Back and media keys, and a gamepad's
     * buttons, which Android then sends again as Enter and Back.
     */
    static boolean forward(KeyEvent event) {
        int key = event.getKeyCode();
        boolean systems = event.isSystem() || KeyEvent.isGamepadButton(key);
        if (systems || KeyEvent.isModifierKey(key) || !Renderer.isStarted()) return false;
        if (event.getAction() == KeyEvent.ACTION_DOWN) {
            down(event);
        } else if (event.getAction() == KeyEvent.ACTION_UP) {
            QuadNative.surfaceOnKeyUp(keyByLabel(event));
        }
        return true;
    }

    /** Simulates a press and a release of a key. */
    static void press(int key) {
        hold(0);
        QuadNative.surfaceOnKeyDown(key);
        QuadNative.surfaceOnKeyUp(key);
        Native.inputSent();
    }

    private static void down(KeyEvent event) {
        int key = keyByLabel(event);
        boolean shortcut = (event.getMetaState() & SHORTCUT_FLAGS) != 0;
        if (event.getRepeatCount() > 0 && !repeats(key, shortcut)) return;
        hold(event.getMetaState());
        QuadNative.surfaceOnKeyDown(key);
        int character = event.getUnicodeChar();
        // A dead key's character is negative.
        if (character > 0 && !Character.isISOControl(character) && !shortcut) {
            QuadNative.surfaceOnCharacter(character);
        }
        Native.inputSent();
    }

    /** Shortcuts follow the letter on a key, since a layout may change it and keep the code. */
    private static int keyByLabel(KeyEvent event) {
        int letter = event.getUnicodeChar(0);
        boolean isLatin = 'a' <= letter && letter <= 'z';
        return isLatin ? KeyEvent.KEYCODE_A + letter - 'a' : event.getKeyCode();
    }

    /** Chooses the keys that repeat, since on Android miniquad cannot tell the game of a repeat. */
    private static boolean repeats(int key, boolean shortcut) {
        switch (key) {
            case KeyEvent.KEYCODE_DPAD_UP:
            case KeyEvent.KEYCODE_DPAD_DOWN:
            case KeyEvent.KEYCODE_DPAD_LEFT:
            case KeyEvent.KEYCODE_DPAD_RIGHT:
            case KeyEvent.KEYCODE_PAGE_UP:
            case KeyEvent.KEYCODE_PAGE_DOWN:
            case KeyEvent.KEYCODE_TAB:
            case KeyEvent.KEYCODE_DEL:
                return true;
            case KeyEvent.KEYCODE_Y:
            case KeyEvent.KEYCODE_Z:
                return shortcut;
            default:
                return false;
        }
    }

    /** Takes the modifiers from each event, since one may have been released in another app. */
    private static void hold(int modifiers) {
        for (int i = 0; i < MODIFIER_FLAGS.length; i++) {
            boolean was = (held & MODIFIER_FLAGS[i]) != 0;
            boolean is = (modifiers & MODIFIER_FLAGS[i]) != 0;
            if (is && !was) QuadNative.surfaceOnKeyDown(MODIFIER_KEYS[i]);
            if (was && !is) QuadNative.surfaceOnKeyUp(MODIFIER_KEYS[i]);
        }
        held = modifiers;
    }
}
