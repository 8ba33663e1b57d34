package android.view;

/** An event of one finger, or of the wheel. For the wheel, y is how far it turned. */
public record MotionEvent(int getActionMasked, float x, float y) {
    public static final int DOWN = 0, UP = 1, MOVE = 2, CANCEL = 3, HOVER_MOVE = 7, SCROLL = 8;
    private static final int AXIS_VSCROLL = 9;

    public int getActionIndex() { return 0; }
    public int getPointerCount() { return 1; }
    public int getPointerId(int index) { return 0; }
    public float getAxisValue(int axis) { return axis == AXIS_VSCROLL ? y : 0; }
    public float getX(int index) { return x; }
    public float getY(int index) { return y; }
}
