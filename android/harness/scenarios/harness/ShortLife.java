package harness;

import android.content.Intent;
import android.graphics.Rect;
import android.provider.Settings;
import java.nio.file.Files;
import java.nio.file.Path;

/** On API 36: one turn against the computer, which is short enough to emulate. */
final class ShortLife extends Scenario {
    private ShortLife() throws Exception {
        super(36);
    }

    public static void main(String[] arguments) throws Exception {
        new ShortLife().run();
    }

    @Override void play() throws Exception {
        // The top level is chosen because it runs the engine's code for this processor.
        Files.createDirectories(Path.of("files"));
        Files.writeString(
                Path.of("files/settings.json"), "{\"version\":1,\"timer_seconds\":0,\"level\":8}");
        Settings.values.put("animator_duration_scale", 0);
        phone.create(new Intent("android.intent.action.MAIN"), null);
        phone.bringToFront();
        screen.tap("play-computer");
        screen.play("a tap places a man", () -> phone.tap(screen.point("d6")),
                () -> screen.shows("point-white", "d6"));
        String black = screen.words.about("point-black", "");
        expect("the computer answers", () -> screen.texts().contains(black));
        expect("sound reaches the speaker", () -> Hardware.loudBuffers() > 0);
        String texts = screen.texts();
        String reply = texts.substring(texts.indexOf(black) - 2, texts.indexOf(black));
        Phone.Picture picture = phone.photograph("reply");
        Rect man = screen.point(reply);
        // The middle of the last man to move bears a bright mark.
        int darkMan = picture.brightness(man.centerX() + man.width() / 5, man.centerY());
        check("both men are drawn", picture.brightness(screen.point("d6")) > 170 && darkMan < 70);
    }
}
