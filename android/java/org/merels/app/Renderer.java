package org.merels.app;

import android.os.Handler;
import android.os.Looper;
import android.view.SurfaceHolder;
import quad_native.QuadNative;

/** Gives miniquad the surface of a view. Runs on the main thread. */
final class Renderer implements SurfaceHolder.Callback2 {
    private static boolean started;

    /** A new activity's surface may be created before the old one is destroyed. */
    private static Renderer current;

    /** miniquad aborts on any input before this is true. */
    static boolean isStarted() {
        return started;
    }

    @Override public void surfaceCreated(SurfaceHolder holder) {
        // miniquad starts here, since after onCreate it would spin a core until the surface came.
        if (!started) QuadNative.activityOnCreate(Bridge.INSTANCE);
        started = true;
        current = this;
        QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
    }

    @Override public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        if (current != this) return;
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        Native.surfaceGained();
    }

    @Override public void surfaceRedrawNeeded(SurfaceHolder holder) {
        Native.awaitPicture();
    }

    /**
     * Android holds the window back until it is told, so that it never shows a black surface. This
     * overrides a method of API 26, which Debian's class library lacks.
     */
    public void surfaceRedrawNeededAsync(SurfaceHolder holder, final Runnable drawingFinished) {
        new Thread() {
            @Override public void run() {
                Native.awaitPicture();
                new Handler(Looper.getMainLooper()).post(drawingFinished);
            }
        }.start();
    }

    @Override public void surfaceDestroyed(SurfaceHolder holder) {
        if (current != this) return;
        Native.surfaceLost();
        QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
    }
}
