package android.widget;

import android.content.Context;
import android.text.Editable;
import android.view.View;

public class EditText extends View {
    private CharSequence text = "";

    public EditText(Context context) { super(context); }

    public void setText(CharSequence typed) { text = typed; }
    public void setInputType(int type) {}
    public void selectAll() {}
    public boolean requestFocus() { return true; }

    public Editable getText() {
        return new Editable() {
            @Override public int length() { return text.length(); }
            @Override public char charAt(int index) { return text.charAt(index); }
            @Override public String toString() { return text.toString(); }

            @Override public CharSequence subSequence(int start, int end) {
                return text.subSequence(start, end);
            }
        };
    }
}
