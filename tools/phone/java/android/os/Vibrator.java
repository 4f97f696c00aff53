package android.os;

import android.media.AudioAttributes;
import phone.Phone;

public class Vibrator {
    Vibrator() {}

    public void vibrate(VibrationEffect effect, AudioAttributes usage) { Phone.pulses++; }
}
