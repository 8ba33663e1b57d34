package android.app.job;

import android.content.Context;

public abstract class JobService extends Context {
    public volatile boolean isFinished;

    public abstract boolean onStartJob(JobParameters job);
    public abstract boolean onStopJob(JobParameters job);
    public final void jobFinished(JobParameters job, boolean again) { isFinished = true; }
}
