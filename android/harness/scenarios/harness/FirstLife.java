package harness;

import android.content.ClipboardManager;
import android.content.Intent;
import android.graphics.Rect;
import android.net.Uri;
import android.os.Bundle;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;
import java.io.File;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs on API 36, from the first start until the app is killed behind the document picker. */
final class FirstLife extends Scenario {
    private static final int STREAM_MUSIC = 3, IME_DONE = 6;
    private static final int KEY_2 = 9, KEY_D = 32, KEY_Y = 53, KEY_Z = 54, CTRL = 0x1000;
    private static final int KEY_RIGHT = 22, KEY_ENTER = 66;

    /** How far from the edge the Back gesture starts by default: 24 dp. */
    private static final int EDGE = 36;

    private FirstLife() throws Exception {
        super(36);
    }

    public static void main(String[] arguments) throws Exception {
        new FirstLife().run();
    }

    @Override void play() throws Exception {
        start();
        playToACapture();
        dragFromTheEdge();
        rotate();
        useTheKeyboard();
        holdKeys();
        goBack();
        restInTheBackground();
        recreateTheActivity();
        passTheGameOn();
    }

    private void start() throws Exception {
        // The clock must allow turns that are long enough for a slow machine.
        Files.createDirectories(Path.of("files"));
        Files.writeString(Path.of("files/settings.json"), "{\"version\":1,\"timer_seconds\":300}");
        Settings.values.put("animator_duration_scale", 0);
        phone.create(new Intent("android.intent.action.MAIN"), null);
        check("a key before the first surface is left alone", !phone.press(KEY_D, 'd', 0));
        phone.bringToFront();
        expect("the app starts", () -> screen.offers("two-players"));
        phone.photograph("1-welcome");
        check("the screen may go off while no clock runs", !phone.view().keepsScreenOn);
        check("the bars' icons are dark on the light theme", phone.barsHaveDarkIcons());
        expect("the sound output stops when all is silent", () -> !Hardware.isSoundRunning());
        phone.awaitFrame();
        int frames = Hardware.frames();
        Thread.sleep(2000);
        // The last request may still have been under way.
        check("an untouched screen is not redrawn", Hardware.frames() - frames <= 1);
        screen.tap("two-players");
        screen.tap("whites-name");
        await("the keyboard opens", () -> InputMethodManager.isShown);
        EditText field = (EditText) phone.activity.added;
        onMainThread(() -> field.setText("x".repeat(25)));
        expect("a name stops at its limit", () -> field.text.length() == 20);
        onMainThread(() -> field.setText("Zo\u00eb"));
        onMainThread(() -> field.listener.onEditorAction(field, IME_DONE, null));
        expect("Done puts the keyboard away", () -> !InputMethodManager.isShown);
        screen.tap("start");
        expect("a typed name is at its seat", () -> screen.texts().contains("Zo\u00eb"));
    }

    private void playToACapture() throws Exception {
        Rect corner = screen.point("a1");
        phone.touch(MotionEvent.DOWN, corner);
        phone.touch(MotionEvent.CANCEL, corner);
        screen.resume();
        check("a cancelled touch places nothing", screen.shows("point-empty", "a1"));

        int heard = Hardware.loudBuffers();
        String[] points = {"d6", "f4", "b6", "f2", "f6"};
        for (int turn = 0; turn < points.length; turn++) {
            tapPoint(points[turn], turn % 2 == 0 ? "point-white" : "point-black");
        }
        screen.resume();
        expect("the screen stays on while a clock runs", () -> phone.view().keepsScreenOn);
        int ticks = phone.view().hapticTicks;
        check("placing gives haptic ticks", ticks > 0);
        tapPoint("f4", "point-empty");
        expect("the capture gives a haptic tick", () -> phone.view().hapticTicks > ticks);
        expect("sound reaches the speaker", () -> Hardware.loudBuffers() > heard);
        check("the men are drawn on their points", screen.draws("2-capture", "d6", "f2"));
        screen.resume();
        check("the table is clear of the bars", screen.isClearOfInsets());
    }

    private void tapPoint(String point, String outcome) throws Exception {
        screen.play("a tap leaves " + screen.words.about(outcome, point),
                () -> phone.tap(screen.point(point)), () -> screen.shows(outcome, point));
    }

    private void dragFromTheEdge() throws Exception {
        int claimed = phone.claimedOfLeftEdge(EDGE);
        check("the Back gesture gives way within the 200 dp that Android grants",
                claimed > 0 && claimed <= 200);
        // Black is to place, and his hand lies beside the board's upper half.
        int besideA7 = screen.point("a7").bottom;
        check("a drag from the hand is the game's", !phone.startsBack(EDGE, besideA7));
        for (String name : new String[] {"g1", "g4", "g7"}) {
            Rect point = screen.point(name);
            check("a drag from " + name + " is the game's",
                    !phone.startsBack(point.left, point.top) && !phone.startsBack(point.right, point.bottom));
        }
    }

    private void rotate() throws Exception {
        phone.resize(Phone.LONG_SIDE, Phone.SHORT_SIDE, new WindowInsets(60, 36, 24));
        check("the rotated window waits for its picture", phone.isRevealedDrawn());
        check("the rotated table is drawn", screen.draws("3-landscape", "d6", "f2"));
        screen.resume();
        check("the rotated table is clear of a cutout", screen.isClearOfInsets());
        phone.resize(Phone.SHORT_SIDE, Phone.SHORT_SIDE, new WindowInsets(0, 48, 0));
        check("half a split screen is drawn", screen.draws("4-split-screen", "d6", "f2"));
        phone.resize(Phone.SHORT_SIDE, Phone.LONG_SIDE, new WindowInsets(0, 48, 36));
    }

    private void useTheKeyboard() throws Exception {
        Screen.Input type = () -> {
            phone.press(KEY_D, 'd', 0);
            phone.press(KEY_2, '2', 0);
        };
        screen.play("typing d2 places a man", type, () -> screen.shows("point-black", "d2"));
        screen.play("Ctrl+Z takes him back",
                () -> phone.press(KEY_Z, '\0', CTRL), () -> screen.shows("point-empty", "d2"));
        screen.play("he is placed again", type, () -> screen.shows("point-black", "d2"));
        screen.play("Ctrl+Z goes by the letter on a German keyboard",
                () -> phone.press(KEY_Y, 'z', CTRL), () -> screen.shows("point-empty", "d2"));
        screen.play("and so does Ctrl+Y",
                () -> phone.press(KEY_Z, 'y', CTRL), () -> screen.shows("point-black", "d2"));
        screen.play("Ctrl+Z works on a Russian keyboard",
                () -> phone.press(KEY_Z, '\u044f', CTRL), () -> screen.shows("point-empty", "d2"));
        screen.play("Ctrl is let go again", type, () -> screen.shows("point-black", "d2"));
        check("the volume keys are left to the system", !phone.press(KeyEvent.VOLUME_UP, '\0', 0));
        check("they set the media volume", phone.activity.volumeStream == STREAM_MUSIC);
    }

    private void holdKeys() throws Exception {
        screen.perform(screen.awaitControl("a7,"), AccessibilityNodeInfo.ACCESSIBILITY_FOCUS);
        phone.repeat(KEY_RIGHT);
        check("a held arrow moves on", screen.focused().startsWith("d7,"));
        phone.look();
        phone.repeat(KEY_ENTER);
        phone.awaitFrame();
        check("a held Enter places no man", screen.shows("point-empty", "d7"));
        screen.play("a fresh Enter does",
                () -> phone.press(KEY_ENTER, '\n', 0), () -> screen.shows("point-white", "d7"));
        screen.play("he is taken back",
                () -> phone.press(KEY_Z, 'z', CTRL), () -> screen.shows("point-empty", "d7"));
    }

    private void goBack() throws Exception {
        screen.tap("menu");
        await("the menu is open", () -> screen.offers("new-game"));
        check("a sheet is a pane with its name",
                screen.words.get("menu").equals(phone.view().paneTitle));
        check("beside it the Back gesture is whole", phone.view().gestureExclusions.isEmpty());
        phone.back();
        expect("Back closes the menu", () -> !screen.offers("new-game"));
        check("and its pane", phone.view().paneTitle == null);
        screen.resume();
        phone.back();
        expect("another Back goes home", () -> screen.offers("continue"));
        check("and stays in the app", !phone.activity.movedToBack);
        phone.back();
        expect("a third Back leaves the app", () -> phone.activity.movedToBack);
        screen.tap("continue");
    }

    private void restInTheBackground() throws Exception {
        screen.play("a man is placed just before the app is left",
                () -> phone.tap(screen.point("b4")), () -> screen.shows("point-white", "b4"));
        phone.awaitFrame();
        long started = System.currentTimeMillis();
        int before = screen.secondsLeft();
        phone.sendToBackground();
        long secondsInFront = (System.currentTimeMillis() - started) / 1000;
        expect("the lost surface is released", () -> Hardware.surfaces() == 0);
        checkRest();
        phone.bringToFront();
        expect("the game comes back paused", () -> screen.offers("resume"));
        // The clock's label is rounded, and may have been a second old.
        check("its clock stood still", before - screen.secondsLeft() <= secondsInFront + 3);
        check("the screen may go off during the pause", !phone.view().keepsScreenOn);
        phone.photograph("5-paused");
        check("the table is drawn on the new surface", screen.draws("6-resumed", "b4", "d2"));
    }

    private void recreateTheActivity() throws Exception {
        Bundle state = phone.sendToBackground();
        phone.destroy();
        phone.create(new Intent("android.intent.action.MAIN"), state);
        phone.bringToFront();
        screen.resume();
        expect("the game outlives its activity", () -> screen.shows("point-white", "b4"));
    }

    private void passTheGameOn() throws Exception {
        transfer("copy-record");
        expect("the moves are copied", () -> ClipboardManager.clip != null
                && ClipboardManager.clip.getItemAt(0).getText().toString().contains("f6xf4"));

        transfer("share-link");
        Intent shared = (Intent) phone.awaitStarted().extras.get("android.intent.extra.INTENT");
        String link = (String) shared.extras.get("android.intent.extra.TEXT");
        check("a link goes to the share sheet", link.contains("#"));
        Files.writeString(Path.of("link.txt"), "merels://game" + link.substring(link.indexOf('#')));

        transfer("share-picture");
        screen.tap("share");
        shared = (Intent) phone.awaitStarted().extras.get("android.intent.extra.INTENT");
        String address = ((Uri) shared.extras.get("android.intent.extra.STREAM")).text();
        File picture = new File("cache/pictures", new File(address).getName());
        check("a picture of the board goes there too", picture.length() > 100_000);
        phone.back();
        await("the picture's sheet closes", () -> screen.offers("copy-record"));

        transfer("save-file");
        check("saving asks the picker",
                phone.awaitStarted().getAction().equals("android.intent.action.CREATE_DOCUMENT"));
        Bundle state = phone.sendToBackground();
        state.putString("request", Integer.toString(phone.activity.request));
        try (Writer file = Files.newBufferedWriter(Path.of("state.properties"))) {
            state.values.store(file, null);
        }
    }
}
