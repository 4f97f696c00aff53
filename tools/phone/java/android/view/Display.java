package android.view;

import phone.Phone;

public class Display {
    Display() {}

    public float getRefreshRate() { return 60; }
    public long getAppVsyncOffsetNanos() { return 1_000_000; }
    public long getPresentationDeadlineNanos() { return 16_666_667; }
    public int getRotation() { return Phone.turns; }
}
