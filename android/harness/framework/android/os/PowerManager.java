package android.os;

public class PowerManager {
    /** So that no review that nobody asked for draws frames or writes files during a scenario. */
    public boolean isPowerSaveMode() { return true; }
}
