package org.merels.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Saves and opens files through the system's document picker, which needs no permission. */
final class Documents {
    private static final int OPEN = 1;
    private static final int SAVE = 2;
    private static final String UNSAVED_NAME = "unsaved-name";
    private static final String UNSAVED_PATH = "unsaved-path";
    private static final String OPEN_LIMIT = "open-limit";

    private final Activity activity;

    // What is to be saved waits in the cache folder, since a Bundle of over 1 MB crashes the app.
    private String unsavedName;
    private String unsavedPath;

    /** The most bytes that the document which is being picked may have. */
    private int openLimit;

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
        state.putString(UNSAVED_PATH, unsavedPath);
        state.putInt(OPEN_LIMIT, openLimit);
    }

    void restore(Bundle state) {
        unsavedName = state.getString(UNSAVED_NAME);
        unsavedPath = state.getString(UNSAVED_PATH);
        openLimit = state.getInt(OPEN_LIMIT);
    }

    void chooseWhatToOpen(int limit) {
        openLimit = limit;
        // Records have no type of their own, and other programs give them any extension.
        choose(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
    }

    void chooseWhereToSave(final String name, final byte[] bytes) {
        new Transfer() {
            @Override void transfer() throws IOException {
                final File unsaved = File.createTempFile("unsaved", null, activity.getCacheDir());
                try (OutputStream output = new FileOutputStream(unsaved)) {
                    output.write(bytes);
                } catch (IOException failure) {
                    unsaved.delete();
                    throw failure;
                }
                new Handler(Looper.getMainLooper()).post(new Runnable() {
                    @Override public void run() {
                        chooseWhereToCopy(name, unsaved);
                    }
                });
            }
        }.start();
    }

    private void chooseWhereToCopy(String name, File unsaved) {
        if (unsavedPath != null) new File(unsavedPath).delete();
        unsavedName = name;
        unsavedPath = unsaved.getPath();
        Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT);
        create.setType(SharedPictures.typeOf(name));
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
        if (request == OPEN && document != null) read(document, openLimit);
        if (request == SAVE && unsavedPath != null) {
            if (document != null) write(document, unsavedName, new File(unsavedPath));
            else new File(unsavedPath).delete();
            unsavedName = null;
            unsavedPath = null;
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
            } catch (OutOfMemoryError failure) {
                Native.transferFailed("not enough memory for this file");
            }
        }
    }

    void read(final Uri document, final int limit) {
        new Transfer() {
            @Override void transfer() throws IOException {
                // One byte over the limit is enough for the game to refuse the file.
                Native.record(readAtMost(document, limit + 1));
            }
        }.start();
    }

    private byte[] readAtMost(Uri document, int most) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream input = resolver().openInputStream(document)) {
            if (input == null) throw new IOException(document.toString());
            copy(input, bytes, most);
        }
        return bytes.toByteArray();
    }

    /** Android has InputStream.transferTo only from API 33. */
    private static void copy(InputStream input, OutputStream output, int most) throws IOException {
        byte[] chunk = new byte[1 << 16];
        for (int left = most; left > 0; ) {
            int count = input.read(chunk, 0, Math.min(left, chunk.length));
            if (count < 0) return;
            output.write(chunk, 0, count);
            left -= count;
        }
    }

    private void write(final Uri document, final String suggestedName, final File unsaved) {
        new Transfer() {
            @Override void transfer() throws IOException {
                try (InputStream input = new FileInputStream(unsaved)) {
                    replace(document, input, (int) unsaved.length());
                } finally {
                    unsaved.delete();
                }
                String name = nameOf(document);
                Native.saved(name != null ? name : suggestedName);
            }
        }.start();
    }

    /** Replaces the whole document, or fails and leaves it as it was. */
    private void replace(Uri document, InputStream input, int length) throws IOException {
        OutputStream opened;
        byte[] padding = {};
        try {
            opened = resolver().openOutputStream(document, "wt");
        } catch (IOException | RuntimeException refusal) {
            // Every provider knows "w", but it may leave the tail of a longer file. Blank lines
            // cover that, unless they would make a record too long to open.
            int limit = Math.max(length, Native.maxRecordBytes());
            int oldLength = readAtMost(document, limit + 1).length;
            if (oldLength > limit) throw refusal;
            padding = new byte[Math.max(0, oldLength - length)];
            Arrays.fill(padding, (byte) '\n');
            opened = resolver().openOutputStream(document, "w");
        }
        try (OutputStream output = opened) {
            if (output == null) throw new IOException(document.toString());
            copy(input, output, length);
            output.write(padding);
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
