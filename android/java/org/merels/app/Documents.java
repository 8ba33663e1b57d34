package org.merels.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.os.Bundle;
import android.provider.OpenableColumns;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Saves and opens records through the system's document picker, which needs no permission. */
final class Documents {
    private static final int OPEN = 1;
    private static final int SAVE = 2;
    private static final String UNSAVED_NAME = "unsaved-name";
    private static final String UNSAVED_TEXT = "unsaved-text";

    private final Activity activity;

    // This record is saved once the user has picked a document.
    private String unsavedName;
    private String unsavedText;

    Documents(Activity activity) {
        this.activity = activity;
    }

    private ContentResolver resolver() {
        return activity.getContentResolver();
    }

    static void report(Exception failure) {
        String reason = failure.getLocalizedMessage();
        Native.transferFailed(reason != null ? reason : failure.getClass().getSimpleName());
    }

    /** Android may kill the process while the picker is in front. */
    void keep(Bundle state) {
        state.putString(UNSAVED_NAME, unsavedName);
        state.putString(UNSAVED_TEXT, unsavedText);
    }

    void restore(Bundle state) {
        unsavedName = state.getString(UNSAVED_NAME);
        unsavedText = state.getString(UNSAVED_TEXT);
    }

    void chooseWhatToOpen() {
        // Records have no type of their own, and other programs give them any extension.
        choose(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
    }

    void chooseWhereToSave(String name, String text) {
        unsavedName = name;
        unsavedText = text;
        Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("text/plain");
        choose(create.putExtra(Intent.EXTRA_TITLE, name), SAVE);
    }

    private void choose(Intent picker, int request) {
        try {
            activity.startActivityForResult(picker.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException | SecurityException missingOrForbidden) {
            Native.noFileChooser();
        }
    }

    /** The document is null if the user cancelled. */
    void onChosen(int request, Uri document) {
        if (request == OPEN && document != null) read(document);
        if (request == SAVE) {
            if (document != null && unsavedText != null) write(document, unsavedName, unsavedText);
            unsavedName = null;
            unsavedText = null;
        }
    }

    /** A document may lie on a slow server, so each transfer has a thread. */
    private abstract static class Transfer extends Thread {
        abstract void transfer() throws IOException;

        @Override public final void run() {
            try {
                transfer();
            } catch (IOException | RuntimeException failure) {
                report(failure);
            }
        }
    }

    void read(final Uri document) {
        new Transfer() {
            @Override void transfer() throws IOException {
                // One byte over the limit is enough for the game to refuse the record.
                Native.record(readAtMost(document, Native.maxRecordBytes() + 1));
            }
        }.start();
    }

    private byte[] readAtMost(Uri document, int most) throws IOException {
        byte[] bytes = new byte[most];
        int length = 0;
        try (InputStream input = resolver().openInputStream(document)) {
            if (input == null) throw new IOException(document.toString());
            while (length < most) {
                int count = input.read(bytes, length, most - length);
                if (count < 0) break;
                length += count;
            }
        }
        return Arrays.copyOf(bytes, length);
    }

    private void write(final Uri document, final String suggestedName, final String text) {
        new Transfer() {
            @Override void transfer() throws IOException {
                replace(document, text.getBytes(StandardCharsets.UTF_8));
                String name = nameOf(document);
                Native.saved(name != null ? name : suggestedName);
            }
        }.start();
    }

    /** Replaces the whole document, or fails and leaves it as it was. */
    private void replace(Uri document, byte[] bytes) throws IOException {
        OutputStream opened;
        byte[] contents = bytes;
        try {
            opened = resolver().openOutputStream(document, "wt");
        } catch (IOException | RuntimeException refusal) {
            // Every provider knows "w", but it may leave the tail of a longer file. Blank lines
            // cover that, unless they would make the record too long to open.
            int limit = Math.max(bytes.length, Native.maxRecordBytes());
            int oldLength = readAtMost(document, limit + 1).length;
            if (oldLength > limit) throw refusal;
            contents = Arrays.copyOf(bytes, Math.max(bytes.length, oldLength));
            Arrays.fill(contents, bytes.length, contents.length, (byte) '\n');
            opened = resolver().openOutputStream(document, "w");
        }
        try (OutputStream output = opened) {
            if (output == null) throw new IOException(document.toString());
            output.write(contents);
        }
    }

    /** The name that the user chose, or null if the provider does not tell. */
    private String nameOf(Uri document) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = resolver().query(document, columns, null, null, null)) {
            return row != null && row.moveToFirst() ? row.getString(0) : null;
        } catch (RuntimeException refusal) {
            return null;
        }
    }
}
