package android.os;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The main thread. */
public final class Looper extends Thread {
    private static final Looper MAIN = new Looper();

    final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

    static {
        MAIN.start();
    }

    public static Looper getMainLooper() { return MAIN; }

    public static void requireMainThread() {
        if (currentThread() == MAIN) return;
        // If this were thrown, the game would only log it and the test would pass.
        new AssertionError("a view was used off the main thread").printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    @Override public void run() {
        try {
            while (true) tasks.take().run();
        } catch (InterruptedException interruption) {
            throw new AssertionError(interruption);
        }
    }
}
