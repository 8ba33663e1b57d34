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

    /** The modifiers that miniquad takes to be held. */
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
            hold(event.getMetaState());
            QuadNative.surfaceOnKeyDown(key);
            int character = event.getUnicodeChar();
            boolean shortcut = (held & (KeyEvent.META_CTRL_ON | KeyEvent.META_META_ON)) != 0;
            // A dead key's character is negative.
            if (character > 0 && !Character.isISOControl(character) && !shortcut) {
                QuadNative.surfaceOnCharacter(character);
            }
            Native.inputSent();
        } else if (event.getAction() == KeyEvent.ACTION_UP) {
            QuadNative.surfaceOnKeyUp(key);
        }
        return true;
    }

    /** Goes by each event's own state, since a modifier may be let go in another app. */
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
