package android.app;

import android.content.Context;
import android.view.Window;
import android.window.OnBackInvokedDispatcher; // API 33
import phone.Phone;

public class Activity extends Context {
    private final Window window = Phone.make(Window.class);

    public Application getApplication() { return new Application(); }
    public Window getWindow() { return window; }
    public void setVolumeControlStream(int stream) { Phone.checkMainThread(); }
    public void runOnUiThread(Runnable job) { Phone.jobs.add(job); }
    public boolean isDestroyed() { return Phone.activity != this; }
    public OnBackInvokedDispatcher getOnBackInvokedDispatcher() { return Phone::addBackCallback; } // API 33
}
