package harness;

import android.os.Handler;
import android.os.Looper;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** One run of the app's process. It ends abruptly, as it does when Android kills the app. */
abstract class Scenario {
    /** This can be long, since a wait that succeeds ends at once. */
    private static final long PATIENCE_MS = 180_000;

    private static int passed;

    final Phone phone;
    final Screen screen;

    Scenario(int apiLevel) throws Exception {
        phone = new Phone(apiLevel);
        screen = new Screen(phone);
    }

    abstract void play() throws Exception;

    final void run() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        int failed = 0;
        try {
            play();
        } catch (Exception | AssertionError failure) {
            failed++;
            failure.printStackTrace();
            try {
                System.out.println("On the screen: " + screen.texts());
            } catch (Exception unreadable) {
                System.out.println("The screen cannot be read: " + unreadable);
            }
        }
        System.out.println(passed + " passed, " + failed + " failed");
        Runtime.getRuntime().halt(failed);
    }

    /** Presses a button of the sheet that shares the game. */
    final void transfer(String key) throws Exception {
        phone.awaitFrame();
        if (!screen.offers(key)) {
            screen.tap("menu");
            screen.tap("share");
        }
        screen.tap(key);
    }

    /** Goes back until the tabs show, and presses each of the controls. */
    final void fromTheTabs(String... keys) throws Exception {
        for (phone.awaitFrame(); !screen.offers("puzzles"); phone.awaitFrame()) phone.back();
        for (String key : keys) screen.tap(key);
    }

    /** Checks that the app, which is in the background, does nothing at all. */
    final void checkRest() throws Exception {
        expect("the sound stops in the background", () -> !Hardware.isSoundRunning());
        await("the last frame is drawn", () -> Hardware.surfaces() == 0);
        Thread.sleep(500);
        int frames = Hardware.frames();
        long before = Phone.processorTime();
        Thread.sleep(4000);
        long used = Phone.processorTime() - before;
        check("no frame is drawn in the background", Hardware.frames() == frames);
        // The JVM takes a little by itself.
        check("the process rests: " + used * 10 + " ms of CPU in 4 s", used <= 40);
    }

    /** Counts and prints a claim that holds now. */
    static void check(String claim, boolean holds) {
        if (!holds) throw new AssertionError("not so: " + claim);
        passed++;
        System.out.println("ok   " + claim);
    }

    /** Waits until a claim holds, and then counts and prints it. */
    static void expect(String claim, Callable<Boolean> holds) throws Exception {
        await(claim, holds);
        check(claim, true);
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.currentTimeMillis() + PATIENCE_MS;
        while (!condition.call()) {
            if (System.currentTimeMillis() > deadline) throw new AssertionError("never: " + what);
            Thread.sleep(40);
        }
    }

    static <T> T askMainThread(Callable<T> question) throws Exception {
        FutureTask<T> task = new FutureTask<>(question);
        new Handler(Looper.getMainLooper()).post(task);
        return task.get();
    }

    static void onMainThread(Runnable work) throws Exception {
        askMainThread(() -> {
            work.run();
            return null;
        });
    }
}
