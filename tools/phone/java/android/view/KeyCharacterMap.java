package android.view;

public class KeyCharacterMap {
    KeyCharacterMap() {}

    public int get(int code, int meta) { return 0; }
    public int getKeyboardType() { return 0; }
    public static int getDeadChar(int accent, int base) { return 0; }
}
