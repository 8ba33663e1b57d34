package android.app;

import android.content.Context;

public class Notification {
    public static class Builder {
        public Builder(Context context, String channelId) {} // API 26

        public native Builder setSmallIcon(int icon);

        public native Builder setContentTitle(CharSequence title);

        public native Builder setContentIntent(PendingIntent intent);

        public native Builder setAutoCancel(boolean autoCancel);

        public native Notification build();
    }
}
