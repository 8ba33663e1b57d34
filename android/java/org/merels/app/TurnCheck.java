package org.merels.app;

import android.app.job.JobInfo;
import android.app.job.JobParameters;
import android.app.job.JobScheduler;
import android.app.job.JobService;
import android.content.ComponentName;
import android.content.Context;

/** The periodic check for the player's turn, which runs only while a slow game is going on. */
public final class TurnCheck extends JobService {
    private static final int JOB = 1;
    /** Android allows no shorter period, and stretches it while the phone is idle. */
    private static final long PERIOD_MS = 15 * 60_000;

    static void schedule(Context context, boolean wanted) {
        JobScheduler jobs = (JobScheduler) context.getSystemService(Context.JOB_SCHEDULER_SERVICE);
        if (!wanted) {
            jobs.cancel(JOB);
        } else if (jobs.getAllPendingJobs().isEmpty()) {
            jobs.schedule(new JobInfo.Builder(JOB, new ComponentName(context, TurnCheck.class))
                    .setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY)
                    .setPeriodic(PERIOD_MS)
                    .setPersisted(true)
                    .build());
        }
    }

    @Override public boolean onStartJob(final JobParameters job) {
        if (Notifications.inFront) return false;
        final String folder = getFilesDir().getPath();
        final String languages = getResources().getConfiguration().getLocales().toLanguageTags();
        new Thread() {
            @Override public void run() {
                String found = Native.checkTurns(Bridge.INSTANCE, folder, languages);
                if (found != null) Notifications.show(TurnCheck.this, found.split("\n"));
                jobFinished(job, false);
            }
        }.start();
        return true;
    }

    /** The check ends by itself within seconds, and the next period brings another. */
    @Override public boolean onStopJob(JobParameters job) {
        return false;
    }
}
