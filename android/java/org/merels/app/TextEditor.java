package org.merels.app;

import android.app.AlertDialog;
import android.content.Context;
import android.content.DialogInterface;
import android.text.InputType;
import android.view.WindowManager;
import android.widget.EditText;

/** A line of text, typed on the system's own keyboard. */
final class TextEditor {
    private TextEditor() {}

    static void open(Context context, String title, String text, String ok, String cancel) {
        final EditText field = new EditText(context);
        field.setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_CAP_WORDS);
        field.setText(text);
        field.selectAll();
        DialogInterface.OnClickListener buttons = new DialogInterface.OnClickListener() {
            @Override public void onClick(DialogInterface dialog, int button) {
                if (button == DialogInterface.BUTTON_POSITIVE) {
                    Native.edited(field.getText().toString());
                } else {
                    Native.editCancelled();
                }
            }
        };
        DialogInterface.OnCancelListener back = new DialogInterface.OnCancelListener() {
            @Override public void onCancel(DialogInterface dialog) {
                Native.editCancelled();
            }
        };
        AlertDialog dialog = new AlertDialog.Builder(context).setTitle(title).setView(field)
                .setPositiveButton(ok, buttons).setNegativeButton(cancel, buttons)
                .setOnCancelListener(back).create();
        dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_VISIBLE);
        dialog.show();
        field.requestFocus();
    }
}
