package android.os;

import java.util.Properties;

public final class Bundle {
    public final Properties values = new Properties();

    public String getString(String key) { return values.getProperty(key); }

    public int getInt(String key) { return Integer.parseInt(values.getProperty(key, "0")); }

    public void putInt(String key, int value) { putString(key, Integer.toString(value)); }

    public void putString(String key, String value) {
        if (value != null) values.setProperty(key, value);
    }
}
