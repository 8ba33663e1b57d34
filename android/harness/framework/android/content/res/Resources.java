package android.content.res;

import android.util.DisplayMetrics;

public class Resources {
    public static final Configuration configuration = new Configuration();
    public static final DisplayMetrics metrics = new DisplayMetrics();

    public Configuration getConfiguration() { return configuration; }
    public int getIdentifier(String name, String type, String owner) { return 1; }
    public DisplayMetrics getDisplayMetrics() { return metrics; }
}
