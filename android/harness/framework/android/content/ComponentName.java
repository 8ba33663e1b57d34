package android.content;

public record ComponentName(Context context, Class<?> type) {}
