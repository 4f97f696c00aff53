package android.util;

import phone.Phone;

public class DisplayMetrics {
    public float density = Phone.dpi / 160f;
    public float xdpi = Phone.dpi;
}
