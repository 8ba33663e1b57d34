package android.content;

import java.util.Set;

public interface SharedPreferences {
    Set<String> getStringSet(String key, Set<String> fallback);
    Editor edit();

    interface Editor {
        Editor putStringSet(String key, Set<String> values);
        void apply();
    }

    /** It holds one set, whatever its key. */
    final class InMemory implements SharedPreferences, Editor {
        private Set<String> kept;

        @Override public Set<String> getStringSet(String key, Set<String> fallback) {
            return kept == null ? fallback : kept;
        }

        @Override public Editor putStringSet(String key, Set<String> values) {
            kept = values;
            return this;
        }

        @Override public Editor edit() { return this; }
        @Override public void apply() {}
    }
}
