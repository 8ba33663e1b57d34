package harness;

import android.content.Intent;
import android.os.Bundle;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** On API 36: saves a backup that is larger than a record or a Bundle may be, and restores it. */
final class LargeBackup extends Scenario {
    private static final int GAMES = 900;
    private static final File FILES = new File("files");

    private LargeBackup() throws Exception {
        super(36);
    }

    public static void main(String[] arguments) throws Exception {
        new LargeBackup().run();
    }

    @Override void play() throws Exception {
        emptyFiles();
        for (int id = 1; id <= GAMES; id++) writeGame(id);
        android.provider.Settings.values.put("animator_duration_scale", 0);
        phone.create(new Intent("android.intent.action.MAIN"), null);
        phone.bringToFront();
        fromTheTabs("tab-you", "history", "more", "backup");

        Bundle state = choose("back-up", "backup.txt");
        check("the saved state stays small", state.values.toString().length() < 1000);
        expect("the backup is saved", () -> screen.says("notice-saved"));
        check("it is larger than 1 MB", new File("backup.txt").length() > 1 << 20);
        check("no copy stays in the cache", new File("cache").listFiles(File::isFile).length == 0);
        screen.tap("ok");

        // The harness gives Java less memory than this.
        try (RandomAccessFile huge = new RandomAccessFile("huge-backup.txt", "rw")) {
            huge.setLength(120 << 20);
        }
        choose("restore", "huge-backup.txt");
        expect("a lack of memory is reported", () -> screen.texts().contains("not enough memory"));
        screen.tap("ok");

        Map<String, String> before = turnsOfGames();
        emptyFiles();
        choose("restore", "backup.txt");
        expect("the backup is restored", () -> screen.says("restored"));
        String added = screen.words.get("import-added").replace("{n}", Integer.toString(GAMES));
        check("all its games are counted", screen.texts().contains(added));
        check("and stored", before.size() == GAMES && turnsOfGames().equals(before));
    }

    /** Returns what the activity has kept while the picker was in front. */
    private Bundle choose(String button, String file) throws Exception {
        screen.tap(button);
        phone.awaitStarted();
        Bundle state = phone.sendToBackground();
        phone.deliverResult(phone.activity.request, file);
        phone.bringToFront();
        return state;
    }

    private static void emptyFiles() throws IOException {
        for (File file : FILES.listFiles()) Files.delete(file.toPath());
    }

    /** Spaces make the file large, so that few files are needed. */
    private static void writeGame(int id) throws IOException {
        String game = """
                {"version":2,"revision":1,"changed_ms":%d,%s"opponent":{"kind":"person"},
                "rules":"nine","turns":"%s","ended_by":"resignation","winner":"white"}""";
        Path file = FILES.toPath().resolve("finished-%x-%d.json".formatted(id, id));
        String turns = id % 2 == 0 ? "d6 f4" : "a1 g1 d2";
        Files.writeString(file, game.formatted(id, " ".repeat(1200), turns));
    }

    private static Map<String, String> turnsOfGames() throws IOException {
        Map<String, String> turns = new HashMap<>();
        for (File file : FILES.listFiles((folder, name) -> name.startsWith("finished-"))) {
            String text = Files.readString(file.toPath());
            turns.put(file.getName(), text.split("\"turns\":\"")[1].split("\"")[0]);
        }
        return turns;
    }
}
