package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.HashMap;
import java.util.Map;

public class Intent {
    public final Map<String, Object> extras = new HashMap<>();
    public Uri data;
    private final String action;

    public Intent(String action) { this.action = action; }

    public Intent(String action, Uri data) {
        this(action);
        this.data = data;
    }

    public static Intent createChooser(Intent offered, CharSequence title) {
        Intent chooser = new Intent("android.intent.action.CHOOSER");
        chooser.extras.put("android.intent.extra.INTENT", offered);
        return chooser;
    }

    public String getAction() { return action; }
    public Uri getData() { return data; }
    public int getFlags() { return 0; }
    public Intent setClass(Context context, Class<?> type) { return this; }
    public Intent setType(String type) { return this; }
    public Intent addCategory(String category) { return this; }
    public CharSequence getCharSequenceExtra(String key) { return (CharSequence) extras.get(key); }
    public Parcelable getParcelableExtra(String name) { return (Parcelable) extras.get(name); }

    public Intent addFlags(int flags) { return this; }

    public Intent putExtra(String name, Parcelable value) {
        extras.put(name, value);
        return this;
    }

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }
}
