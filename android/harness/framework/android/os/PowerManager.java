package android.os;

public class PowerManager {
    public boolean isPowerSaveMode() { return false; }
}
