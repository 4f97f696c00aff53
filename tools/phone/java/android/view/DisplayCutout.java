package android.view;

import phone.Phone;

/** It is on the edge that is the top when the phone is upright. */
public class DisplayCutout { // API 28
    DisplayCutout() {}

    public int getSafeInsetTop() { return Phone.turns == 0 ? Phone.cutout : 0; }
    public int getSafeInsetLeft() { return Phone.turns == 1 ? Phone.cutout : 0; }
    public int getSafeInsetBottom() { return Phone.turns == 2 ? Phone.cutout : 0; }
    public int getSafeInsetRight() { return Phone.turns == 3 ? Phone.cutout : 0; }
}
