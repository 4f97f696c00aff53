package android.media;

import phone.Phone;

public class AudioManager {
    public static final String ACTION_AUDIO_BECOMING_NOISY = "android.media.AUDIO_BECOMING_NOISY";
    public static final int AUDIOFOCUS_GAIN = 1;
    public static final int AUDIOFOCUS_REQUEST_FAILED = 0;
    public static final int AUDIOFOCUS_REQUEST_GRANTED = 1;

    AudioManager() {}

    public int getMode() { return Phone.audioMode; }
    public AudioDeviceInfo[] getDevices(int flags) { return new AudioDeviceInfo[] {new AudioDeviceInfo()}; }

    public int requestAudioFocus(AudioFocusRequest request) {
        if (Phone.audioMode != 0) return AUDIOFOCUS_REQUEST_FAILED;
        Phone.hearsOfDucking = request.hearsOfDucking;
        Phone.focusHolder = request.listener;
        return AUDIOFOCUS_REQUEST_GRANTED;
    }

    public int abandonAudioFocusRequest(AudioFocusRequest request) {
        if (Phone.focusHolder == request.listener) Phone.focusHolder = null;
        return AUDIOFOCUS_REQUEST_GRANTED;
    }

    public interface OnAudioFocusChangeListener {
        void onAudioFocusChange(int change);
    }
}
