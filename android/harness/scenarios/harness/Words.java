package harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The game's texts by key, so that rewording one breaks no scenario. */
final class Words {
    private final List<String> lines;

    Words(String language) throws IOException {
        lines = Files.readAllLines(Path.of(System.getProperty("locales"), language + ".po"));
    }

    /** The translation, or else the source text, with its escapes left as they are. */
    String get(String key) {
        int entry = lines.indexOf("msgctxt \"" + key + "\"");
        if (entry < 0) throw new AssertionError("the catalogue has no " + key);
        String source = "";
        String text = "";
        for (String line : lines.subList(entry + 1, lines.size())) {
            if (!line.endsWith("\"") || line.startsWith("msgctxt")) break;
            if (line.startsWith("msgstr")) {
                source = text;
                text = "";
            }
            text += line.substring(line.indexOf('"') + 1, line.length() - 1);
        }
        return text.isEmpty() ? source : text;
    }

    String about(String key, String point) {
        return get(key).replace("{point}", point);
    }
}
