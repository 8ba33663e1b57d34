package android.widget;

import android.content.Context;
import android.os.Looper;
import android.text.Editable;
import android.text.TextWatcher;
import android.view.KeyEvent;
import android.view.View;

public class TextView extends View {
    public OnEditorActionListener listener;
    public volatile String text = "";
    private TextWatcher watcher;
    private int inputType;

    public interface OnEditorActionListener {
        boolean onEditorAction(TextView view, int action, KeyEvent key);
    }

    private record Typed(String text) implements Editable {
        @Override public int length() { return text.length(); }
        @Override public char charAt(int index) { return text.charAt(index); }
        @Override public String toString() { return text; }
        @Override public CharSequence subSequence(int a, int b) { return text.subSequence(a, b); }
    }

    public TextView(Context context) { super(context); }

    public void addTextChangedListener(TextWatcher added) { watcher = added; }
    public void setOnEditorActionListener(OnEditorActionListener added) { listener = added; }
    public void setInputType(int type) { inputType = type; }
    public int getInputType() { return inputType; }
    public void setTextSize(int unit, float size) {}
    public void setTextColor(int colour) {}
    public void setGravity(int gravity) {}
    public void setHint(CharSequence hint) {}

    public void setText(CharSequence typed) {
        Looper.requireMainThread();
        text = typed.toString();
        watcher.afterTextChanged(new Typed(text));
    }
}
