package android.text;

public record SpannableString(CharSequence text) implements CharSequence {
    public void setSpan(Object span, int start, int end, int flags) {}

    @Override public int length() { return text.length(); }
    @Override public char charAt(int index) { return text.charAt(index); }
    @Override public CharSequence subSequence(int from, int to) {
        return text.subSequence(from, to);
    }
    @Override public String toString() { return text.toString(); }
}
