package android.media;

/** The speaker. */
public class AudioDeviceInfo {
    AudioDeviceInfo() {}

    public int getId() { return 3; }
    public int getType() { return 2; }
}
