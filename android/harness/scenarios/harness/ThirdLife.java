package harness;

import android.app.job.JobScheduler;

/** On API 36: a slow game against a browser, whose invitation is the first argument. */
final class ThirdLife extends Scenario {
    private final String invitation;

    private ThirdLife(String invitation) throws Exception {
        super(36);
        this.invitation = invitation;
    }

    public static void main(String[] arguments) throws Exception {
        new ThirdLife(arguments[0]).run();
    }

    @Override void play() throws Exception {
        android.provider.Settings.values.put("animator_duration_scale", 0);
        String link = "merels://game" + invitation.substring(invitation.indexOf('#'));
        phone.create(Phone.viewing(link), null);
        phone.bringToFront();
        check("nothing is scheduled without a slow game", JobScheduler.pending.isEmpty());
        expect("an unknown relay is asked about", () -> screen.says("unknown-server"));
        screen.tap("accept-live");
        expect("the browser's turn arrives", () -> screen.shows("point-white", "d6"));
        expect("notifications are asked for", () -> phone.activity.permissions != null);
        expect("a check is scheduled", () -> JobScheduler.pending.size() == 1);
        screen.play("a man is placed", () -> phone.tap(screen.point("f4")),
                () -> screen.shows("point-black", "f4"));
        expect("the browser confirms it", () -> screen.says("delivered"));
        phone.sendToBackground();
        expect("the connection ends in the background", () -> !isReading());
    }

    static boolean isReading() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement call : stack) {
                if (call.getClassName().equals("org.merels.app.Sockets")) return true;
            }
        }
        return false;
    }
}
