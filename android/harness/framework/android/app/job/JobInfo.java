package android.app.job;

import android.content.ComponentName;

public class JobInfo {
    public static final class Builder {
        public Builder(int id, ComponentName service) {}

        public Builder setRequiredNetworkType(int type) { return this; }
        public Builder setPeriodic(long milliseconds) { return this; }
        public Builder setPersisted(boolean isPersisted) { return this; }
        public JobInfo build() { return new JobInfo(); }
    }
}
