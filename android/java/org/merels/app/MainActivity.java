package org.merels.app;

import android.app.Activity;
import android.content.Intent;
import android.content.res.Configuration;
import android.media.AudioManager;
import android.os.Bundle;
import android.view.KeyEvent;

/** The app's only activity. It hands each of Android's events to the part that deals with it. */
public final class MainActivity extends Activity {
    final Documents documents = new Documents(this);
    final Sharing sharing = new Sharing(this, documents);
    final TextField textField = new TextField(this);
    private final SystemPreferences preferences = new SystemPreferences(this);
    GameView view;

    @Override protected void onCreate(Bundle state) {
        super.onCreate(state);
        Native.setFilesFolder(getFilesDir().getPath());
        preferences.report();
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        view = new GameView(this);
        setContentView(view);
        SystemBars.drawBehind(getWindow(), preferences.isDark());
        Bridge.INSTANCE.attach(this);

        // A restored activity is given the intent that it has already acted on.
        if (state != null) {
            documents.restore(state);
        } else if ((getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
            sharing.receive(getIntent());
        }
    }

    @Override protected void onStart() {
        super.onStart();
        preferences.startWatching();
    }

    @Override protected void onResume() {
        super.onResume();
        preferences.report();
        Notifications.setInFront(this, true);
        Native.shown();
    }

    @Override protected void onPause() {
        Notifications.setInFront(this, false);
        Native.hidden();
        super.onPause();
    }

    @Override protected void onStop() {
        preferences.stopWatching();
        super.onStop();
    }

    @Override protected void onDestroy() {
        if (textField.isShown()) Native.editEnded();
        Bridge.INSTANCE.detach(this);
        super.onDestroy();
    }

    @Override protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        documents.keep(state);
    }

    @Override public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        preferences.report();
    }

    @Override protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        sharing.receive(intent);
    }

    @Override protected void onActivityResult(int request, int result, Intent choice) {
        boolean chosen = result == RESULT_OK && choice != null;
        documents.onChosen(request, chosen ? choice.getData() : null);
    }

    /** Arrives because the manifest opts out of the predictive gesture. */
    @Override public void onBackPressed() {
        Native.back();
    }

    @Override public boolean dispatchKeyEvent(KeyEvent event) {
        return !textField.isShown() && Keyboard.forward(event) || super.dispatchKeyEvent(event);
    }
}
