package org.merels.app;

import android.graphics.Rect;
import android.os.Handler;
import android.os.Looper;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;

/**
 * What the game asks of Java, from its frame thread. The other side is
 * src/platform/android/bridge.rs.
 *
 * <p>miniquad can start only once in a process, and keeps the object that it is given as its
 * activity. It is given this one, so that the game outlives an activity that Android recreates.
 */
final class Bridge {
    static final Bridge INSTANCE = new Bridge();

    private final Handler mainThread = new Handler(Looper.getMainLooper());

    // Only the frame thread uses this.
    private List<Element> draft;

    // Only the main thread uses these.
    private MainActivity activity;
    private Task windowState;
    private Task elementState;
    private Task failure;

    private Bridge() {}

    /** Work that runs on the main thread, with whichever activity exists by then. */
    private abstract class Task implements Runnable {
        abstract void applyTo(MainActivity activity);

        /** A task that sets a lasting state stores itself here, to run again on a new activity. */
        void remember() {}

        @Override public final void run() {
            remember();
            if (activity != null) applyTo(activity);
        }
    }

    void attach(MainActivity created) {
        activity = created;
        if (windowState != null) windowState.run();
        if (elementState != null) elementState.run();
        if (failure != null) failure.run();
    }

    void detach(MainActivity destroyed) {
        if (activity == destroyed) activity = null;
    }

    void setWindow(final boolean dark, final boolean keepScreenOn) {
        mainThread.post(new Task() {
            @Override void remember() {
                windowState = this;
            }

            @Override void applyTo(MainActivity activity) {
                SystemBars.drawBehind(activity.getWindow(), dark);
                activity.view.setKeepScreenOn(keepScreenOn);
            }
        });
    }

    /** Returns seconds. Android updates the default zone when the user's time zone changes. */
    int utcOffset(long time) {
        return TimeZone.getDefault().getOffset(time) / 1000;
    }

    void beginElements() {
        draft = new ArrayList<>();
    }

    void addElement(
            String label, int id, int role, boolean checked, boolean enabled, boolean focused,
            int left, int top, int width, int height) {
        draft.add(
                new Element(label, id, role, checked, enabled, focused, left, top, width, height));
    }

    /** The rectangle holds the men in hand. It is empty if none can be dragged. */
    void endElements(final String language, int left, int top, int width, int height) {
        final Rect hand = new Rect(left, top, left + width, top + height);
        final List<Element> elements = draft;
        mainThread.post(new Task() {
            @Override void remember() {
                elementState = this;
            }

            @Override void applyTo(MainActivity activity) {
                activity.view.show(elements, language, hand);
            }
        });
    }

    /** The game cannot start again in this process, so later activities show the failure too. */
    void showFailure(final String text) {
        mainThread.post(new Task() {
            @Override void remember() {
                failure = this;
            }

            @Override void applyTo(MainActivity activity) {
                FailureDialog.open(activity, text);
            }
        });
    }

    void announce(final String text) {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                activity.view.screenReader.announce(text);
            }
        });
    }

    void watchTurns(final boolean wanted) {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                TurnCheck.schedule(activity, wanted);
            }
        });
    }

    void askToNotify() {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                Notifications.askForPermission(activity);
            }
        });
    }

    void hapticTick() {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                activity.view.tick();
            }
        });
    }

    void leave() {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                activity.moveTaskToBack(true);
            }
        });
    }

    void copy(final String text) {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                activity.sharing.copy(text);
            }
        });
    }

    void paste() {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                activity.sharing.paste();
            }
        });
    }

    void share(final String text) {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                activity.sharing.share(text);
            }
        });
    }

    void saveFile(final String name, final byte[] bytes) {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                activity.documents.chooseWhereToSave(name, bytes);
            }
        });
    }

    void openFile(final int limit) {
        mainThread.post(new Task() {
            @Override void applyTo(MainActivity activity) {
                activity.documents.chooseWhatToOpen(limit);
            }
        });
    }

    void sharePicture(final String name, final byte[] bytes) {
        mainThread.post(new Task() {
            @Override
            void applyTo(MainActivity activity) {
                activity.sharing.sharePicture(name, bytes);
            }
        });
    }

    void showField(final String label, final String text, final int version,
            final boolean multiline, final boolean dark, final int textSize,
            int left, int top, int width, int height) {
        final Rect bounds = new Rect(left, top, left + width, top + height);
        mainThread.post(new Task() {
            @Override
            void applyTo(MainActivity activity) {
                activity.textField.show(label, text, version, multiline, dark, textSize, bounds);
            }
        });
    }

    void hideField() {
        mainThread.post(new Task() {
            @Override
            void applyTo(MainActivity activity) {
                activity.textField.hide();
            }
        });
    }

    // The network's threads call these four methods, which may block.

    Socket connect(String host, int port, boolean secure) throws IOException {
        return Sockets.connect(host, port, secure);
    }

    byte[] read(Socket socket, int most) {
        return Sockets.read(socket, most);
    }

    void write(Socket socket, byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    void close(Socket socket) throws IOException {
        socket.close();
    }

    // miniquad aborts if one of these methods is missing, although the game uses none of them.

    void setFullScreen(boolean on) {}

    void showKeyboard(boolean on) {}

    String getClipboardText() {
        return null;
    }

    void setClipboardText(String text) {}
}
