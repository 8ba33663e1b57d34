package android.app;

import android.content.Context;
import android.content.Intent;

public record PendingIntent(Intent intent) {
    public static PendingIntent getActivity(Context context, int code, Intent intent, int flags) {
        return new PendingIntent(intent);
    }
}
