package android.view;

import phone.Phone;

public class Display {
    Display() {}

    public float getRefreshRate() { return 60; }
    public int getRotation() { return Phone.turns; }
}
