package android.os;

import phone.Phone;

public class PowerManager {
    PowerManager() {}

    public int getCurrentThermalStatus() { return 0; } // API 29
    public float getThermalHeadroom(int seconds) { Phone.headroomReads++; return 0.5f; } // API 30
}
