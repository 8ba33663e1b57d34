package android.content;

import android.app.NotificationManager;
import android.app.UiModeManager;
import android.app.job.JobScheduler;
import android.content.res.Resources;
import android.os.PowerManager;
import android.view.accessibility.AccessibilityManager;
import android.view.inputmethod.InputMethodManager;
import java.io.File;

public class Context {
    private static final SharedPreferences PREFERENCES = new SharedPreferences.InMemory();

    public SharedPreferences getSharedPreferences(String name, int mode) { return PREFERENCES; }
    public File getFilesDir() { return new File("files").getAbsoluteFile(); }
    public File getCacheDir() { return new File("cache").getAbsoluteFile(); }
    public String getPackageName() { return "org.merels.app"; }
    public Resources getResources() { return new Resources(); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public Object getSystemService(String name) {
        return switch (name) {
            case "accessibility" -> new AccessibilityManager();
            case "clipboard" -> new ClipboardManager();
            case "input_method" -> new InputMethodManager();
            case "jobscheduler" -> new JobScheduler();
            case "notification" -> new NotificationManager();
            case "power" -> new PowerManager();
            case "uimode" -> new UiModeManager();
            default -> throw new AssertionError("no service " + name);
        };
    }
}
