package android.view;

public class ViewGroup {
    public static class LayoutParams {}
}
