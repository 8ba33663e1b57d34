package harness;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ContentResolver;
import android.content.Intent;
import android.graphics.Rect;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.view.MotionEvent;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Restarts on API 26 after FirstLife, and tries records, settings and the computer. */
final class SecondLife extends Scenario {
    private static final int WINDOW_CHANGED = 0x20, HOVER_ENTER = 0x80, ANNOUNCEMENT = 0x4000;
    private static final int SCROLLED = 0x1000;

    private SecondLife() throws Exception {
        super(26);
    }

    public static void main(String[] arguments) throws Exception {
        new SecondLife().run();
    }

    @Override void play() throws Exception {
        comeBack();
        saveWithoutTruncating();
        refuseBadRecords();
        openRecords();
        scrollALongSheet();
        playTheComputer();
        followALink();
        dragFromTheAFile();
        followTheSystem();
    }

    private void comeBack() throws Exception {
        Bundle state = new Bundle();
        try (Reader file = Files.newBufferedReader(Path.of("state.properties"))) {
            state.values.load(file);
        }
        Files.writeString(Path.of("saved.txt"), "an older and longer file ".repeat(99));
        phone.create(new Intent("android.intent.action.MAIN"), state);
        phone.deliverResult(Integer.parseInt(state.getString("request")), "saved.txt");
        phone.bringToFront();
        expect("the saved file is named", () -> screen.texts().contains("saved.txt"));
        String saved = Files.readString(Path.of("saved.txt"));
        check("it holds the game alone", saved.contains("f6xf4") && !saved.contains("older"));
        screen.tap("ok");
        expect("the game comes back paused after the death", () -> screen.offers("resume"));
        check("with its men", screen.draws("7-after-death", "b4", "d2"));
        screen.resume();
        check("and its capture", screen.shows("point-empty", "f4"));
        check("the table is clear of the bars on API 26", screen.isClearOfInsets());

        Build.VERSION.SDK_INT = 28;
        phone.resize(Phone.LONG_SIDE, Phone.SHORT_SIDE, new WindowInsets(90, 36, 24));
        screen.resume();
        check("and of a cutout on API 28", screen.isClearOfInsets());
        Build.VERSION.SDK_INT = 26;
        phone.resize(Phone.SHORT_SIDE, Phone.LONG_SIDE, new WindowInsets(0, 48, 36));
    }

    private void saveWithoutTruncating() throws Exception {
        ContentResolver.canTruncate = false;
        String game = saveOver("new.txt", "", "notice-saved");
        check("a provider that refuses \"wt\" gets the game", game.contains("f6xf4"));
        String replaced = saveOver("replaced.txt", "older ".repeat(999), "notice-saved");
        check("and keeps no tail of a longer file", replaced.strip().equals(game.strip()));
        String huge = "older ".repeat(400_000);
        check("a file too long to cover is left whole",
                saveOver("long.txt", huge, "notice-transfer-failed").equals(huge));
        ContentResolver.canTruncate = true;
    }

    /** Returns what the file holds afterwards. */
    private String saveOver(String file, String old, String notice) throws Exception {
        Files.writeString(Path.of(file), old);
        transfer("save-file");
        choose(file);
        expectNotice("saving over " + file + " gives " + notice, notice);
        return Files.readString(Path.of(file));
    }

    private void refuseBadRecords() throws Exception {
        bringIn("paste");
        expectNotice("an empty clipboard is refused", "record-no-turns");
        Files.write(Path.of("huge.txt"), "d6 ".repeat(700_000).getBytes());
        open("huge.txt");
        expectNotice("a huge file is refused", "record-too-large");
        open("missing.txt");
        expectNotice("a file that cannot be read is reported", "notice-transfer-failed");
        phone.activity.hasPicker = false;
        bringIn("open-file");
        expectNotice("a missing picker is reported", "notice-no-chooser");
        phone.activity.hasPicker = true;
        phone.deliver(Phone.viewing("merels://game#m1damaged"));
        expectNotice("a damaged link is refused", "record-damaged-link");
    }

    private void expectNotice(String claim, String key) throws Exception {
        expect(claim, () -> screen.says(key));
        screen.tap("ok");
    }

    private void open(String file) throws Exception {
        bringIn("open-file");
        choose(file);
    }

    private void bringIn(String key) throws Exception {
        phone.awaitFrame();
        if (!screen.offers(key)) fromTheTabs("learn", "import");
        screen.tap(key);
    }

    private void choose(String file) throws Exception {
        phone.awaitStarted();
        phone.sendToBackground();
        phone.deliverResult(phone.activity.request, file);
        phone.bringToFront();
    }

    private void openRecords() throws Exception {
        open("saved.txt");
        expectReview("the saved file opens", "d6");
        open("replaced.txt");
        expectReview("so does one that ends in blank lines", "d6");
        // The emoji is two chars in Java, and six bytes in JNI's own encoding.
        ClipboardManager.clip = ClipData.newPlainText(null, "{\uD83D\uDE00} 1. a7 g1");
        bringIn("paste");
        expectReview("pasted moves open", "a7");
        Intent shared = new Intent("android.intent.action.SEND");
        phone.deliver(shared.putExtra("android.intent.extra.TEXT", "1. c5 e3"));
        expectReview("shared text opens", "c5");
        Files.writeString(Path.of("shared.txt"), "1. g7 a1");
        shared.extras.put("android.intent.extra.STREAM", new Uri("shared.txt"));
        phone.deliver(shared);
        expectReview("a shared file opens", "g7");
    }

    private void expectReview(String claim, String firstMan) throws Exception {
        await(claim, () -> screen.offers("previous") || screen.offers("next"));
        if (!screen.shows("point-white", firstMan)) screen.tap("next");
        expect(claim, () -> screen.shows("point-white", firstMan));
        phone.back();
        await("the review closes", () -> !screen.offers("analyse"));
    }

    private void scrollALongSheet() throws Exception {
        AccessibilityManager.enabled = true;
        fromTheTabs("settings");
        phone.resize(Phone.SHORT_SIDE, Phone.LONG_SIDE / 3, new WindowInsets(0, 24, 18));
        phone.awaitFrame();
        check("a long sheet starts with its end out of sight", !lastIsInSight());
        Rect safe = phone.safeArea();
        check("yet Android hides none of its nodes", screen.nodes().stream()
                .allMatch(node -> safe.contains(node.bounds.left, node.bounds.top)));
        check("it offers to scroll forward alone",
                screen.host().actions.equals(List.of(AccessibilityNodeInfo.SCROLL_FORWARD)));
        check("a screen reader scrolls it by pages to its end",
                scrollAllTheWay(AccessibilityNodeInfo.SCROLL_FORWARD) > 1 && lastIsInSight());
        check("and is told that it has moved", wasSaid(SCROLLED, ""));
        scrollAllTheWay(AccessibilityNodeInfo.SCROLL_BACKWARD);
        check("and scrolls it back", !lastIsInSight());
        AccessibilityManager.enabled = false;

        phone.turnWheel(1);
        phone.turnWheel(1);
        phone.turnWheel(-0.6f);
        check("part of a notch of the wheel scrolls nothing", !isScrolled());
        phone.turnWheel(-0.6f);
        check("a whole one scrolls down", isScrolled());
        phone.turnWheel(1);
        check("and one the other way scrolls up", !isScrolled());
        phone.resize(Phone.SHORT_SIDE, Phone.LONG_SIDE, new WindowInsets(0, 48, 36));
        fromTheTabs("tab-play", "continue");
    }

    /** Returns how many pages that took. */
    private int scrollAllTheWay(int action) throws Exception {
        int pages = 0;
        for (; screen.host().actions.contains(action); pages++) {
            if (pages == 50) throw new AssertionError("the sheet has no end");
            screen.perform(screen.host(), action);
            phone.awaitFrame();
        }
        return pages;
    }

    private boolean isScrolled() throws Exception {
        return screen.host().actions.contains(AccessibilityNodeInfo.SCROLL_BACKWARD);
    }

    private boolean lastIsInSight() throws Exception {
        List<AccessibilityNodeInfo> nodes = screen.nodes();
        return nodes.get(nodes.size() - 1).bounds.height() > 1;
    }

    private void playTheComputer() throws Exception {
        AccessibilityManager.enabled = true;
        phone.view().sentEvents.clear();
        screen.tap("menu");
        check("a sheet says its name", wasSaid(WINDOW_CHANGED, screen.words.get("menu")));
        screen.tap("new-game");
        screen.tap("computer");
        screen.tap("start");
        screen.resume();
        Rect point = screen.point("d6");
        MotionEvent hover =
                new MotionEvent(MotionEvent.HOVER_MOVE, point.centerX(), point.centerY());
        onMainThread(() -> phone.view().onHoverEvent(hover));
        check("a screen reader hears the point under a finger", wasSaid(HOVER_ENTER, "d6"));
        screen.play("a screen reader places a man",
                () -> screen.perform(screen.awaitControl("d6,"), AccessibilityNodeInfo.CLICK),
                () -> screen.shows("point-white", "d6"));
        phone.sendToBackground();
        checkRest();
        check("the move was announced",
                wasSaid(ANNOUNCEMENT, screen.words.about("said-placed-white", "d6")));
        phone.bringToFront();
        screen.play("the computer answers after the return", () -> {},
                () -> screen.texts().contains(screen.words.about("point-black", "")));
        AccessibilityManager.enabled = false;
    }

    private boolean wasSaid(int type, String text) {
        for (AccessibilityEvent event : phone.view().sentEvents) {
            if (event.type() == type && event.getText().toString().contains(text)) return true;
        }
        return false;
    }

    private void followALink() throws Exception {
        phone.deliver(Phone.viewing(Files.readString(Path.of("link.txt"))));
        expect("a link opens its game",
                () -> screen.shows("point-white", "f6") && screen.shows("point-white", "b4"));
    }

    /** In Lasker Morris men are dragged from the hand and from the board at once. */
    private void dragFromTheAFile() throws Exception {
        Build.VERSION.SDK_INT = 29;
        Intent shared = new Intent("android.intent.action.SEND");
        String record = "[Variant \"Lasker\"] 1. a7 g1 2. a4 {-} g4";
        phone.deliver(shared.putExtra("android.intent.extra.TEXT", record));
        await("the analysis opens", () -> screen.offers("notes"));
        while (!screen.shows("point-black", "g4")) screen.tap("next");
        phone.awaitFrame();
        for (String name : new String[] {"a1", "a4", "a7"}) {
            Rect point = screen.point(name);
            check("a drag from " + name + " is the game's",
                    !phone.startsBack(point.centerX(), point.centerY()));
        }
        int claimed = phone.claimedOfLeftEdge(screen.point("a1").centerX());
        check("and so is one from the hand, within the 200 dp that Android grants",
                claimed > 150 && claimed <= 200);
        Build.VERSION.SDK_INT = 26;
    }

    private void followTheSystem() throws Exception {
        phone.configure("en-GB", true, 1);
        expect("the bars follow the dark theme", () -> !phone.barsHaveDarkIcons());
        int dark = phone.photograph("8-dark").brightness(2, 2);
        check("and so does the table", dark < 60);
        phone.changeSetting("high_text_contrast_enabled", 1);
        check("high contrast is followed", phone.photograph("9-contrast").brightness(2, 2) != dark);
        phone.changeSetting("high_text_contrast_enabled", 0);

        fromTheTabs("settings");
        check("text and motion start as normal", !isOn("large-text") && !isOn("reduced-motion"));
        phone.configure("en-GB", false, 1.3f);
        expect("a larger font is followed", () -> isOn("large-text"));
        phone.changeSetting("animator_duration_scale", 0);
        expect("removing animations is followed", () -> isOn("reduced-motion"));
        phone.configure("xx,fa-IR,en-GB", false, 1.3f);
        String persian = new Words("fa").get("settings");
        expect("the system's language is followed", () -> screen.texts().contains(persian));
        phone.photograph("10-persian");
    }

    private boolean isOn(String key) throws Exception {
        return screen.awaitControl(screen.words.get(key)).checked;
    }
}
