package org.merels.app;

import android.app.Activity;
import android.content.Context;
import android.graphics.Rect;
import android.text.Editable;
import android.text.InputType;
import android.text.TextWatcher;
import android.util.TypedValue;
import android.view.Gravity;
import android.view.KeyEvent;
import android.view.View;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;
import android.widget.FrameLayout;
import android.widget.TextView;

/** The system's own text field, laid over the game's while it is typed in. */
final class TextField implements TextWatcher, TextView.OnEditorActionListener {
    /** The colours of text in src/ui/toolkit/theme.rs. */
    private static final int LIGHT_THEME_INK = 0xFF2B2017, DARK_THEME_INK = 0xFFF4EBDB;
    private static final int PADDING_DP = 12;

    private final Activity activity;
    private EditText field;
    private boolean isShown;
    private int shownVersion;

    TextField(Activity activity) {
        this.activity = activity;
    }

    boolean isShown() {
        return isShown;
    }

    private InputMethodManager keyboard() {
        return (InputMethodManager) activity.getSystemService(Context.INPUT_METHOD_SERVICE);
    }

    /** The text is taken only when the version changes, since the player may have typed on. */
    void show(String label, String text, int version, boolean multiline, boolean dark, int textSize,
            Rect bounds) {
        FrameLayout.LayoutParams place = new FrameLayout.LayoutParams(
                bounds.width(), bounds.height(), Gravity.LEFT | Gravity.TOP);
        place.setMargins(bounds.left, bounds.top, 0, 0);
        if (field == null) create(place);
        field.setLayoutParams(place);
        field.setTextSize(TypedValue.COMPLEX_UNIT_PX, textSize);
        field.setTextColor(dark ? DARK_THEME_INK : LIGHT_THEME_INK);
        if (isShown && version == shownVersion) return;
        // Until it is shown again, the game is not told of the text that it has just sent.
        isShown = false;
        field.setInputType(InputType.TYPE_CLASS_TEXT | (multiline
                ? InputType.TYPE_TEXT_FLAG_MULTI_LINE | InputType.TYPE_TEXT_FLAG_CAP_SENTENCES
                : InputType.TYPE_TEXT_FLAG_CAP_WORDS));
        field.setHint(text.isEmpty() ? label : null);
        field.setText(text);
        field.setSelection(text.length());
        field.setVisibility(View.VISIBLE);
        field.requestFocus();
        keyboard().showSoftInput(field, 0);
        isShown = true;
        shownVersion = version;
    }

    private void create(FrameLayout.LayoutParams place) {
        int padding = (int) (PADDING_DP * activity.getResources().getDisplayMetrics().density);
        field = new EditText(activity);
        field.setBackgroundColor(0);
        field.setPadding(padding, padding, padding, 0);
        field.setGravity(Gravity.TOP | Gravity.START);
        field.addTextChangedListener(this);
        field.setOnEditorActionListener(this);
        activity.addContentView(field, place);
    }

    void hide() {
        if (!isShown) return;
        isShown = false;
        keyboard().hideSoftInputFromWindow(field.getWindowToken(), 0);
        field.setVisibility(View.GONE);
    }

    @Override
    public void afterTextChanged(Editable text) {
        if (isShown) Native.edited(text.toString());
    }

    @Override
    public void beforeTextChanged(CharSequence text, int start, int count, int after) {}

    @Override
    public void onTextChanged(CharSequence text, int start, int before, int count) {}

    /** In a field of several lines, Enter starts a new one. */
    @Override
    public boolean onEditorAction(TextView view, int action, KeyEvent key) {
        boolean multiline = (view.getInputType() & InputType.TYPE_TEXT_FLAG_MULTI_LINE) != 0;
        if (multiline && action == EditorInfo.IME_NULL) return false;
        Native.editEnded();
        return true;
    }
}
