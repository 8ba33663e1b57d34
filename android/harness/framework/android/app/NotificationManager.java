package android.app;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

public class NotificationManager {
    public static final List<Notification> shown = new CopyOnWriteArrayList<>();

    public void createNotificationChannel(NotificationChannel channel) {}
    public void notify(String tag, int id, Notification notification) { shown.add(notification); }
    public void cancelAll() { shown.clear(); }
}
