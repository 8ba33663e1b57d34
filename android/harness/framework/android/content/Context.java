package android.content;

import android.app.UiModeManager;
import android.content.res.Resources;
import android.os.PowerManager;
import android.view.accessibility.AccessibilityManager;
import java.io.File;

public class Context {
    public File getFilesDir() { return new File("files").getAbsoluteFile(); }
    public File getCacheDir() { return new File("cache").getAbsoluteFile(); }
    public String getPackageName() { return "org.merels.app"; }
    public Resources getResources() { return new Resources(); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public Object getSystemService(String name) {
        return switch (name) {
            case "accessibility" -> new AccessibilityManager();
            case "clipboard" -> new ClipboardManager();
            case "power" -> new PowerManager();
            case "uimode" -> new UiModeManager();
            default -> throw new AssertionError("no service " + name);
        };
    }
}
