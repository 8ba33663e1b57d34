package org.merels.app;

import android.app.Activity;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.content.SharedPreferences;
import android.net.Uri;
import android.os.Build;
import java.util.HashSet;
import java.util.Set;

/** Tells the player of each turn that waits, once. */
final class Notifications {
    private static final String CHANNEL = "turns";
    private static final String SHOWN = "shown";

    static volatile boolean inFront;

    private Notifications() {}

    private static NotificationManager manager(Context context) {
        return (NotificationManager) context.getSystemService(Context.NOTIFICATION_SERVICE);
    }

    /** Android shows its question only until the player has answered it. */
    static void askForPermission(Activity activity) {
        if (Build.VERSION.SDK_INT >= 33) {
            activity.requestPermissions(new String[] {"android.permission.POST_NOTIFICATIONS"}, 0);
        }
    }

    /** In front, the home screen shows what waits. */
    static void setInFront(Context context, boolean isInFront) {
        inFront = isInFront;
        if (isInFront) manager(context).cancelAll();
    }

    /** The lines are those of src/app/turn_check.rs. */
    static void show(Context context, String[] lines) {
        if (inFront) return;
        manager(context).createNotificationChannel(
                new NotificationChannel(CHANNEL, lines[0], NotificationManager.IMPORTANCE_DEFAULT));
        SharedPreferences kept = context.getSharedPreferences(CHANNEL, Context.MODE_PRIVATE);
        Set<String> before = kept.getStringSet(SHOWN, new HashSet<String>());
        Set<String> shown = new HashSet<>();
        for (int i = 1; i < lines.length; i++) {
            String[] fields = lines[i].split("\t", 3);
            String link = fields[0], turn = link + " " + fields[1];
            if (!before.contains(turn)) manager(context).notify(link, 0, of(context, link, fields[2]));
            shown.add(turn);
        }
        // A check without a connection finds nothing, which must not bring old turns up again.
        if (!shown.isEmpty()) kept.edit().putStringSet(SHOWN, shown).apply();
    }

    private static Notification of(Context context, String link, String text) {
        Intent open = new Intent(Intent.ACTION_VIEW, Uri.parse("merels://game#" + link))
                .setClass(context, MainActivity.class);
        int icon = context.getResources()
                .getIdentifier("icon_outline", "drawable", context.getPackageName());
        return new Notification.Builder(context, CHANNEL)
                .setSmallIcon(icon)
                .setContentTitle(text)
                .setContentIntent(
                        PendingIntent.getActivity(context, 0, open, PendingIntent.FLAG_IMMUTABLE))
                .setAutoCancel(true)
                .build();
    }
}
