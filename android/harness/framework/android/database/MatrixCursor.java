package android.database;

public abstract class MatrixCursor implements Cursor {}
