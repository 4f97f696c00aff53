package android.os;

public class VibrationEffect {
    VibrationEffect() {}

    public static VibrationEffect createOneShot(long millis, int amplitude) {
        if (millis <= 0 || amplitude < 1 || amplitude > 255) throw new IllegalArgumentException();
        return new VibrationEffect();
    }
}
