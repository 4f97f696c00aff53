package android.content;

import android.content.res.AssetManager;
import android.content.res.Resources;
import android.media.AudioManager;
import android.os.PowerManager;
import android.os.Vibrator;
import phone.Phone;

public class Context {
    public static final String AUDIO_SERVICE = "audio";
    public static final String INPUT_METHOD_SERVICE = "input_method";

    public AssetManager getAssets() { return Phone.make(AssetManager.class); }
    public Resources getResources() { return Phone.make(Resources.class); }
    public void startActivity(Intent intent) { Phone.shared = intent.getStringExtra("android.intent.extra.TEXT"); }
    public Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter) { Phone.receivers.put(receiver, filter); return null; }

    public void unregisterReceiver(BroadcastReceiver receiver) {
        if (Phone.receivers.remove(receiver) == null) throw new IllegalArgumentException("Receiver not registered");
    }

    public Object getSystemService(String name) {
        switch (name) {
            case AUDIO_SERVICE: return Phone.make(AudioManager.class);
            case "power": return Phone.make(PowerManager.class);
            case "vibrator": return Phone.make(Vibrator.class);
            default: return null;
        }
    }
}
