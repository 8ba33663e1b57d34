package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.os.Looper;

public class AlertDialog implements DialogInterface {
    public static volatile AlertDialog shown;
    public CharSequence message;
    public boolean cancelable = true;
    public OnClickListener positive;

    public static class Builder {
        private final AlertDialog dialog = new AlertDialog();

        public Builder(Context context) {}

        public AlertDialog create() { return dialog; }

        public Builder setMessage(CharSequence message) {
            dialog.message = message;
            return this;
        }

        public Builder setCancelable(boolean cancelable) {
            dialog.cancelable = cancelable;
            return this;
        }

        public Builder setPositiveButton(int label, OnClickListener press) {
            dialog.positive = press;
            return this;
        }
    }

    public void show() {
        Looper.requireMainThread();
        shown = this;
    }
}
