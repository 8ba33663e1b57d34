package android.app;

import android.content.Context;

public class Notification {
    public PendingIntent opens;

    public static class Builder {
        private final Notification built = new Notification();

        public Builder(Context context, String channel) {}

        public Builder setSmallIcon(int icon) { return this; }
        public Builder setContentTitle(CharSequence title) { return this; }
        public Builder setAutoCancel(boolean autoCancel) { return this; }
        public Notification build() { return built; }

        public Builder setContentIntent(PendingIntent intent) {
            built.opens = intent;
            return this;
        }
    }
}
