package android.os;

public class PowerManager {
    PowerManager() {}

    public int getCurrentThermalStatus() { return 0; } // API 29
}
