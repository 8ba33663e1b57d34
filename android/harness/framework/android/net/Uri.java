package android.net;

import android.os.Parcelable;

public record Uri(String text) implements Parcelable {
    public static Uri parse(String text) { return new Uri(text); }

    public String getEncodedFragment() {
        return text.contains("#") ? text.substring(text.indexOf('#') + 1) : null;
    }
}
