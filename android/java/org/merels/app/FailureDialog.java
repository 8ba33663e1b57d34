package org.merels.app;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;

/** Says why the game cannot run. Its button ends the activity. */
final class FailureDialog {
    private FailureDialog() {}

    static void open(final Activity activity, String text) {
        DialogInterface.OnClickListener end = new DialogInterface.OnClickListener() {
            @Override public void onClick(DialogInterface dialog, int button) {
                activity.finish();
            }
        };
        // Cancelling the dialog would leave a blank window.
        new AlertDialog.Builder(activity).setMessage(text).setCancelable(false)
                .setPositiveButton(android.R.string.ok, end).create().show();
    }
}
