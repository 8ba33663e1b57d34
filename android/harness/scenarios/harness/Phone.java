package harness;

import static harness.Scenario.askMainThread;
import static harness.Scenario.await;
import static harness.Scenario.onMainThread;

import android.app.Activity;
import android.content.ContentResolver;
import android.content.Intent;
import android.content.res.Resources;
import android.database.ContentObserver;
import android.graphics.Rect;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.merels.app.MainActivity;

/** Plays Android's part: it calls the activity in the order that Android does. */
final class Phone {
    static final int SHORT_SIDE = 540;
    static final int LONG_SIDE = 1020;
    private static final int LOOK_MS = 700, HOLD_MS = 60;
    private static final int RESULT_OK = -1;
    private static final int LIGHT_STATUS_BAR = 0x2000;

    Activity activity;
    int width = SHORT_SIDE;
    int height = LONG_SIDE;
    WindowInsets insets = new WindowInsets(0, 48, 36);

    /** How high the picture was when the app last let its window show, or -1 until it does. */
    volatile int revealedHeight;

    private Activity.Driver driver;

    Phone(int apiLevel) {
        String complaint = Hardware.bindGame();
        if (complaint != null) throw new AssertionError(complaint);
        Build.VERSION.SDK_INT = apiLevel;
        Resources.metrics.density = 1.5f;
    }

    SurfaceView view() {
        return (SurfaceView) activity.content;
    }

    /** The state is null unless the activity is restored. */
    void create(Intent intent, Bundle state) throws Exception {
        onMainThread(() -> {
            activity = new MainActivity();
            activity.intent = intent;
            driver = activity.new Driver();
            driver.create(state);
        });
    }

    void bringToFront() throws Exception {
        onMainThread(() -> {
            driver.start();
            driver.resume();
            view().onApplyWindowInsets(insets);
            view().callback.surfaceCreated(view().getHolder());
            changeSurface();
        });
    }

    private void changeSurface() {
        view().height = height;
        view().callback.surfaceChanged(view().getHolder(), 0, width, height);
        revealedHeight = -1;
        Runnable reveal = () -> revealedHeight = Hardware.shownHeight();
        if (view().callback instanceof SurfaceHolder.Callback2 callback) {
            callback.surfaceRedrawNeededAsync(view().getHolder(), reveal);
        } else {
            reveal.run();
        }
    }

    /** Whether the window first shows with a picture of its own size. */
    boolean isRevealedDrawn() throws Exception {
        await("the window shows", () -> revealedHeight >= 0);
        return revealedHeight == height;
    }

    /** Returns what the activity keeps for its restoration. */
    Bundle sendToBackground() throws Exception {
        Bundle state = new Bundle();
        onMainThread(() -> {
            driver.pause();
            view().callback.surfaceDestroyed(view().getHolder());
            driver.stop();
            driver.saveState(state);
        });
        return state;
    }

    void destroy() throws Exception {
        onMainThread(driver::destroy);
    }

    void deliver(Intent intent) throws Exception {
        onMainThread(() -> {
            driver.pause();
            driver.newIntent(intent);
            driver.resume();
        });
    }

    static Intent viewing(String address) {
        Intent intent = new Intent("android.intent.action.VIEW");
        intent.data = new Uri(address);
        return intent;
    }

    /** The intent with which the app starts another. */
    Intent awaitStarted() throws Exception {
        await("another app is started", () -> activity.started != null);
        Intent started = activity.started;
        activity.started = null;
        return started;
    }

    void deliverResult(int request, String document) throws Exception {
        onMainThread(() -> driver.result(request, RESULT_OK, viewing(document)));
    }

    boolean startsBack(int x, int y) {
        return view().gestureExclusions.stream().noneMatch(area -> area.contains(x, y));
    }

    /** How many dp of its height the app claims, of an edge that is this many pixels wide. */
    int claimedOfLeftEdge(int edge) {
        int rows = 0;
        for (int y = 0; y < height; y++) {
            boolean isClaimed = false;
            for (int x = 0; x <= edge; x++) isClaimed |= !startsBack(x, y);
            if (isClaimed) rows++;
        }
        return (int) (rows / Resources.metrics.density);
    }

    boolean barsHaveDarkIcons() {
        return (activity.getWindow().getDecorView().systemUiFlags & LIGHT_STATUS_BAR) != 0;
    }

    void resize(int newWidth, int newHeight, WindowInsets newInsets) throws Exception {
        width = newWidth;
        height = newHeight;
        insets = newInsets;
        onMainThread(() -> {
            activity.onConfigurationChanged(Resources.configuration);
            view().onApplyWindowInsets(insets);
            changeSurface();
        });
    }

    /** The part of the screen that no bar and no cutout covers. */
    Rect safeArea() {
        return new Rect(insets.cutoutLeft(), insets.getSystemWindowInsetTop(), width,
                height - insets.getSystemWindowInsetBottom());
    }

    void configure(String languageTags, boolean dark, float fontScale) throws Exception {
        onMainThread(() -> {
            Resources.configuration.languageTags = languageTags;
            Resources.configuration.uiMode = dark ? 0x20 : 0x10;
            Resources.configuration.fontScale = fontScale;
            activity.onConfigurationChanged(Resources.configuration);
        });
    }

    void changeSetting(String name, int value) throws Exception {
        Settings.values.put(name, value);
        onMainThread(() -> {
            for (ContentObserver observer : ContentResolver.observers) observer.onChange(false);
        });
    }

    void touch(int action, Rect target) throws Exception {
        MotionEvent event = new MotionEvent(action, target.centerX(), target.centerY());
        onMainThread(() -> view().onTouchEvent(event));
    }

    /** Waits as a person does, since the game ignores a press on what has only just changed. */
    void look() throws Exception {
        awaitFrame();
        Thread.sleep(LOOK_MS);
    }

    void tap(Rect target) throws Exception {
        look();
        touch(MotionEvent.DOWN, target);
        Thread.sleep(HOLD_MS);
        touch(MotionEvent.UP, target);
    }

    void back() throws Exception {
        onMainThread(activity::onBackPressed);
    }

    /** Returns whether the app took the key. */
    boolean press(int key, char character, int modifiers) throws Exception {
        boolean down = send(new KeyEvent(0, key, character, modifiers, 0));
        Thread.sleep(HOLD_MS);
        return down | send(new KeyEvent(1, key, character, modifiers, 0));
    }

    /** Sends the event that repeats while a key is held. */
    void repeat(int key) throws Exception {
        send(new KeyEvent(0, key, 0, 0, 1));
    }

    private boolean send(KeyEvent event) throws Exception {
        return askMainThread(() -> activity.dispatchKeyEvent(event));
    }

    /** A positive number turns the wheel upwards. */
    void turnWheel(float notches) throws Exception {
        MotionEvent event = new MotionEvent(MotionEvent.SCROLL, 0, notches);
        onMainThread(() -> view().onGenericMotionEvent(event));
        awaitFrame();
    }

    /** Returns when a frame has shown the effect of all earlier input. */
    void awaitFrame() throws Exception {
        // One frame may be under way, and another already ahead of the input in miniquad's queue.
        for (int i = 0; i < 3; i++) {
            int before = Hardware.frames();
            onMainThread(() -> view().onApplyWindowInsets(insets));
            await("a frame is drawn", () -> Hardware.frames() > before);
        }
    }

    /** Saves a frame under this name, and returns it. */
    Picture photograph(String name) throws Exception {
        awaitFrame();
        Hardware.askForPicture();
        while (Hardware.picture(1, 1) == null) awaitFrame();
        Picture picture = new Picture(width, Hardware.picture(width, height));
        try (OutputStream file = Files.newOutputStream(Path.of("frames", name + ".ppm"))) {
            file.write(("P6 " + width + " " + height + " 255\n").getBytes());
            file.write(picture.rgb());
        }
        return picture;
    }

    record Picture(int width, byte[] rgb) {
        /** From 0 to 255. */
        int brightness(int x, int y) {
            return rgb[(y * width + x) * 3 + 1] & 0xFF;
        }

        int brightness(Rect around) {
            return brightness(around.centerX(), around.centerY());
        }
    }

    /** The processor time, in hundredths of a second, that the whole process has used. */
    static long processorTime() throws Exception {
        long total = 0;
        // qemu fakes the entry of the whole process, so the threads' entries are added up.
        for (String thread : Path.of("/proc/self/task").toFile().list()) {
            String line = Files.readString(Path.of("/proc/self/task", thread, "stat"));
            String[] fields = line.substring(line.lastIndexOf(')') + 2).split(" ");
            total += Long.parseLong(fields[11]) + Long.parseLong(fields[12]);
        }
        return total;
    }
}
