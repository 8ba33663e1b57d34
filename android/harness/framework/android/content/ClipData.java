package android.content;

import android.net.Uri;

public class ClipData {
    public record Item(CharSequence getText, Uri getUri) {}

    private Item item;

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        ClipData clip = new ClipData();
        clip.item = new Item(text, null);
        return clip;
    }

    public int getItemCount() { return 1; }
    public Item getItemAt(int index) { return item; }
}
