package org.merels.app;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** What goes to and comes from other apps: the clipboard, the share sheet and links. */
final class Sharing {
    private final Activity activity;
    private final Documents documents;

    Sharing(Activity activity, Documents documents) {
        this.activity = activity;
        this.documents = documents;
    }

    private ClipboardManager clipboard() {
        return (ClipboardManager) activity.getSystemService(Context.CLIPBOARD_SERVICE);
    }

    void copy(String text) {
        try {
            clipboard().setPrimaryClip(ClipData.newPlainText(null, text));
            Native.copied();
        } catch (RuntimeException refusal) {
            Documents.report(refusal);
        }
    }

    void paste() {
        try {
            ClipData clip = clipboard().getPrimaryClip();
            if (clip == null || clip.getItemCount() == 0) {
                take(null, null);
            } else {
                take(clip.getItemAt(0).getText(), clip.getItemAt(0).getUri());
            }
        } catch (RuntimeException refusal) {
            Documents.report(refusal);
        }
    }

    void share(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
        offer(send.putExtra(Intent.EXTRA_TEXT, text));
    }

    void sharePicture(String name, byte[] bytes) {
        try {
            Uri picture = SharedPictures.add(activity, name, bytes);
            Intent send = new Intent(Intent.ACTION_SEND).setType(SharedPictures.typeOf(name));
            send.putExtra(Intent.EXTRA_STREAM, picture);
            offer(send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION));
        } catch (IOException failure) {
            Documents.report(failure);
        }
    }

    private void offer(Intent send) {
        try {
            activity.startActivity(Intent.createChooser(send, null));
        } catch (RuntimeException refusal) {
            Documents.report(refusal);
        }
    }

    /** Acts on the intent that opened the app. Its sender may have put anything in it. */
    @SuppressWarnings("deprecation") // The typed getParcelableExtra needs API 33.
    void receive(Intent intent) {
        try {
            if (Intent.ACTION_VIEW.equals(intent.getAction()) && intent.getData() != null) {
                String fragment = intent.getData().getEncodedFragment();
                if (fragment != null) Native.link(fragment);
            } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
                Uri file = intent.getParcelableExtra(Intent.EXTRA_STREAM);
                // When a file is shared, the text is only its caption.
                take(file == null ? intent.getCharSequenceExtra(Intent.EXTRA_TEXT) : null, file);
            }
        } catch (RuntimeException malformed) {
            Documents.report(malformed);
        }
    }

    /** With neither text nor file the record is empty, and the game says so. */
    private void take(CharSequence text, Uri file) {
        if (text == null && file != null) {
            documents.read(file, Native.maxRecordBytes());
        } else {
            Native.record((text == null ? "" : text.toString()).getBytes(StandardCharsets.UTF_8));
        }
    }
}
