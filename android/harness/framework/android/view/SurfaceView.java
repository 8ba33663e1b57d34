package android.view;

import android.content.Context;

public class SurfaceView extends View {
    public SurfaceHolder.Callback callback;

    public SurfaceView(Context context) { super(context); }

    public SurfaceHolder getHolder() {
        return new SurfaceHolder() {
            @Override public void addCallback(Callback added) { callback = added; }
            @Override public Surface getSurface() { return new Surface(); }
        };
    }
}
