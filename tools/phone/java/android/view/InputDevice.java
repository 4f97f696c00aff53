package android.view;

import android.os.Vibrator;
import phone.Phone;

public class InputDevice {
    InputDevice() {}

    public static int[] getDeviceIds() { return Phone.pad == 0 ? new int[] {-1, 1} : new int[] {-1, 1, Phone.pad}; }
    public static InputDevice getDevice(int id) { return id == Phone.pad ? new InputDevice() : null; }
    public KeyCharacterMap getKeyCharacterMap() { return new KeyCharacterMap(); }
    public Vibrator getVibrator() { return Phone.make(Vibrator.class); }
}
