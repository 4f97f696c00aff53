package android.media;

public class AudioFocusRequest {
    AudioManager.OnAudioFocusChangeListener listener;
    boolean hearsOfDucking;

    AudioFocusRequest() {}

    public static class Builder {
        private final AudioFocusRequest request = new AudioFocusRequest();

        public Builder(int gain) {}
        public Builder setAudioAttributes(AudioAttributes attributes) { return this; }
        public Builder setWillPauseWhenDucked(boolean will) { request.hearsOfDucking = will; return this; }
        public Builder setOnAudioFocusChangeListener(AudioManager.OnAudioFocusChangeListener to) { request.listener = to; return this; }
        public AudioFocusRequest build() { return request; }
    }
}
