package android.content;

public class ClipboardManager {
    public static volatile ClipData clip;

    public ClipData getPrimaryClip() { return clip; }
    public void setPrimaryClip(ClipData copied) { clip = copied; }
}
