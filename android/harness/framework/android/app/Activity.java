package android.app;

import android.content.ActivityNotFoundException;
import android.content.Context;
import android.content.Intent;
import android.content.res.Configuration;
import android.os.Bundle;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.Window;

public class Activity extends Context {
    public Intent intent;
    public View content;
    public volatile View added;
    public int volumeStream;
    public volatile boolean movedToBack;
    public volatile boolean finished;
    public volatile Intent started;
    public volatile int request;
    public volatile String[] permissions;
    public volatile boolean hasPicker = true;
    private final Window window = new Window();

    /** Lets the harness call the protected methods, as the system does. */
    public final class Driver {
        public void create(Bundle state) { onCreate(state); }
        public void start() { onStart(); }
        public void resume() { onResume(); }
        public void pause() { onPause(); }
        public void stop() { onStop(); }
        public void destroy() { onDestroy(); }
        public void saveState(Bundle state) { onSaveInstanceState(state); }
        public void newIntent(Intent delivered) { onNewIntent(delivered); }
        public void result(int id, int code, Intent data) { onActivityResult(id, code, data); }
    }

    protected void onCreate(Bundle state) {}
    protected void onStart() {}
    protected void onResume() {}
    protected void onPause() {}
    protected void onStop() {}
    protected void onDestroy() {}
    protected void onSaveInstanceState(Bundle state) {}
    protected void onNewIntent(Intent delivered) {}
    protected void onActivityResult(int asked, int result, Intent data) {}
    public void onConfigurationChanged(Configuration configuration) {}
    public void onBackPressed() { throw new AssertionError("Back would finish the activity"); }
    public boolean dispatchKeyEvent(KeyEvent event) { return false; }

    public Intent getIntent() { return intent; }
    public Window getWindow() { return window; }
    public void setContentView(View view) { content = view; }
    public void addContentView(View view, ViewGroup.LayoutParams place) { added = view; }
    public void setVolumeControlStream(int stream) { volumeStream = stream; }
    public void requestPermissions(String[] wanted, int code) { permissions = wanted; }
    public void finish() { finished = true; }
    public void startActivity(Intent wanted) { started = wanted; }

    public void startActivityForResult(Intent wanted, int code) {
        Looper.requireMainThread();
        if (!hasPicker) throw new ActivityNotFoundException();
        request = code;
        started = wanted;
    }

    public boolean moveTaskToBack(boolean nonRoot) {
        movedToBack = true;
        return true;
    }
}
