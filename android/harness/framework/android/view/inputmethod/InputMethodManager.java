package android.view.inputmethod;

import android.os.IBinder;
import android.view.View;

public class InputMethodManager {
    public static volatile boolean isShown;

    public boolean showSoftInput(View view, int flags) { return isShown = true; }
    public boolean hideSoftInputFromWindow(IBinder window, int flags) { return isShown = false; }
}
