package android.app;

public abstract class NotificationManager {
    public static final int IMPORTANCE_DEFAULT = 3; // API 24

    public abstract void createNotificationChannel(NotificationChannel channel); // API 26

    public abstract void notify(String tag, int id, Notification notification);

    public abstract void cancelAll();
}
