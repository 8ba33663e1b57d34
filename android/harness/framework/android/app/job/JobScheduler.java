package android.app.job;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

public class JobScheduler {
    public static final List<JobInfo> pending = new CopyOnWriteArrayList<>();

    public List<JobInfo> getAllPendingJobs() { return pending; }
    public void cancel(int id) { pending.clear(); }

    public int schedule(JobInfo job) {
        pending.add(job);
        return 1;
    }
}
