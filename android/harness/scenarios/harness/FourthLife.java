package harness;

import android.app.Notification;
import android.app.NotificationManager;
import android.app.job.JobService;
import java.nio.file.Files;
import java.nio.file.Path;
import org.merels.app.TurnCheck;

/**
 * On API 36: Android starts the process for the check of turns. Then the app meets a browser as a
 * stranger, at the relay that is the second argument.
 */
final class FourthLife extends Scenario {
    private final String relay;

    private FourthLife(String relay) throws Exception {
        super(36);
        this.relay = relay;
    }

    public static void main(String[] arguments) throws Exception {
        new FourthLife(arguments[1]).run();
    }

    @Override void play() throws Exception {
        android.provider.Settings.values.put("animator_duration_scale", 0);
        Files.writeString(Path.of("files/settings.json"), "{\"brokers\":\"" + relay + "\"}");
        expect("the check finds the browser's turn", () -> checkTurns() == 1);
        check("and does not tell of it twice", checkTurns() == 1);
        expect("its connection ends", () -> !ThirdLife.isReading());
        Notification notification = NotificationManager.shown.get(0);
        phone.create(notification.opens.intent(), null);
        phone.bringToFront();
        expect("a tap on the notification opens the game", () -> screen.shows("point-white", "b4"));
        check("which takes it away", NotificationManager.shown.isEmpty());
        phone.sendToBackground();
        await("the connection ends", () -> !ThirdLife.isReading());
        phone.bringToFront();
        expect("the connection is made again in front", ThirdLife::isReading);

        phone.back();
        screen.tap("play-online");
        for (String point : new String[] {"a1", "d5"}) {
            await("it is our turn", () -> screen.says("do-place"));
            phone.tap(screen.point(point));
            expect(point + " is played against a stranger", () -> !screen.shows("point-empty", point));
        }
        expect("the game ends, though its relay was killed", () -> screen.says("result-you"));
        phone.photograph("11-stranger");
    }

    /** Returns how many notifications there have been. */
    private static int checkTurns() throws Exception {
        JobService job = new TurnCheck();
        onMainThread(() -> job.onStartJob(null));
        await("the check ends", () -> job.isFinished);
        return NotificationManager.shown.size();
    }
}
