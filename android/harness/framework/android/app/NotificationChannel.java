package android.app;

public record NotificationChannel(String id, CharSequence name, int importance) {}
