package android.view;

import android.os.IBinder;
import phone.Phone;

public class View {
    View() {}

    public IBinder getWindowToken() { return null; }
    public void setSystemUiVisibility(int flags) { Phone.checkMainThread(); }
    public Display getDisplay() { return new Display(); }
    public WindowInsets getRootWindowInsets() { Phone.checkMainThread(); return new WindowInsets(); }
}
