package android.provider;

import android.content.ContentResolver;
import android.net.Uri;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public final class Settings {
    public static final Map<String, Integer> values = new ConcurrentHashMap<>();

    public static final class Global {
        public static Uri getUriFor(String name) { return new Uri(name); }

        public static float getFloat(ContentResolver resolver, String name, float otherwise) {
            return values.containsKey(name) ? values.get(name) : otherwise;
        }
    }

    public static final class Secure {
        public static Uri getUriFor(String name) { return new Uri(name); }

        public static int getInt(ContentResolver resolver, String name, int otherwise) {
            return values.getOrDefault(name, otherwise);
        }
    }
}
