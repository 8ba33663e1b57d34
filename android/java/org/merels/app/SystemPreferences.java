package org.merels.app;

import android.app.UiModeManager;
import android.content.ContentResolver;
import android.content.Context;
import android.content.res.Configuration;
import android.database.ContentObserver;
import android.os.Build;
import android.os.Handler;
import android.os.Looper;
import android.os.PowerManager;
import android.provider.Settings;

/** Tells the game the user's language, theme, text size, accessibility and battery settings. */
final class SystemPreferences extends ContentObserver {
    /** The setting "High contrast text", which has no public name. */
    private static final String HIGH_CONTRAST_TEXT = "high_text_contrast_enabled";

    private final Context context;

    SystemPreferences(Context context) {
        super(new Handler(Looper.getMainLooper()));
        this.context = context;
    }

    /** Watches the settings that Android does not report as a change of configuration. */
    void startWatching() {
        ContentResolver resolver = context.getContentResolver();
        resolver.registerContentObserver(
                Settings.Global.getUriFor(Settings.Global.ANIMATOR_DURATION_SCALE), false, this);
        resolver.registerContentObserver(
                Settings.Secure.getUriFor(HIGH_CONTRAST_TEXT), false, this);
    }

    void stopWatching() {
        context.getContentResolver().unregisterContentObserver(this);
    }

    @Override public void onChange(boolean selfChange) {
        report();
    }

    void report() {
        Configuration configuration = context.getResources().getConfiguration();
        Native.setDensity(context.getResources().getDisplayMetrics().density);
        Native.setPreferences(configuration.getLocales().toLanguageTags(), isDark(),
                wantsHighContrast(), wantsReducedMotion(), configuration.fontScale, savesPower());
    }

    boolean isDark() {
        int mode = context.getResources().getConfiguration().uiMode;
        return (mode & Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES;
    }

    private boolean savesPower() {
        PowerManager power = (PowerManager) context.getSystemService(Context.POWER_SERVICE);
        return power != null && power.isPowerSaveMode();
    }

    private boolean wantsReducedMotion() {
        ContentResolver resolver = context.getContentResolver();
        return Settings.Global.getFloat(resolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0;
    }

    private boolean wantsHighContrast() {
        if (Build.VERSION.SDK_INT >= 34) {
            UiModeManager modes = (UiModeManager) context.getSystemService(Context.UI_MODE_SERVICE);
            if (modes != null && modes.getContrast() > 0.5f) return true;
        }
        try {
            return Settings.Secure.getInt(context.getContentResolver(), HIGH_CONTRAST_TEXT, 0) != 0;
        } catch (SecurityException unreadable) {
            return false;
        }
    }
}
