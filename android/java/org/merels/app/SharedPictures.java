package org.merels.app;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Lets the app that the player chooses on the share sheet read one picture, and nothing else. */
public final class SharedPictures extends ContentProvider {
    private static final long KEPT_MS = 24 * 3600 * 1000;

    private static File folder(Context context) {
        return new File(context.getCacheDir(), "pictures");
    }

    /** Each picture gets an address of its own, so that an earlier reader cannot see it. */
    static Uri add(Context context, String name, byte[] bytes) throws IOException {
        File folder = folder(context);
        if (!folder.isDirectory() && !folder.mkdirs()) throw new IOException(folder.getPath());
        long now = System.currentTimeMillis();
        for (File old : folder.listFiles()) {
            if (Math.abs(now - old.lastModified()) > KEPT_MS) old.delete();
        }
        File file = new File(folder, now + "-" + name);
        try (OutputStream output = new FileOutputStream(file)) {
            output.write(bytes);
        }
        return Uri.parse("content://" + context.getPackageName() + ".pictures/" + file.getName());
    }

    static String typeOf(String name) {
        if (name.endsWith(".gif")) return "image/gif";
        return name.endsWith(".png") ? "image/png" : "text/plain";
    }

    private File fileOf(Uri address) {
        return new File(folder(getContext()), new File(address.getPath()).getName());
    }

    @Override
    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(fileOf(address), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override
    public String getType(Uri address) {
        return typeOf(fileOf(address).getName());
    }

    @Override
    public Cursor query(Uri address, String[] columns, String where, String[] values, String order) {
        if (columns == null) columns = new String[] {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        Object[] row = new Object[columns.length];
        for (int i = 0; i < columns.length; i++) {
            if (OpenableColumns.DISPLAY_NAME.equals(columns[i])) row[i] = fileOf(address).getName();
            if (OpenableColumns.SIZE.equals(columns[i])) row[i] = fileOf(address).length();
        }
        MatrixCursor cursor = new MatrixCursor(columns);
        cursor.addRow(row);
        return cursor;
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public Uri insert(Uri address, ContentValues values) {
        return null;
    }

    @Override
    public int update(Uri address, ContentValues values, String where, String[] arguments) {
        return 0;
    }

    @Override
    public int delete(Uri address, String where, String[] arguments) {
        return 0;
    }
}
