package android.view;

import phone.Phone;

public class Window {
    Window() {}

    public View getDecorView() { Phone.checkMainThread(); return new View(); }
    public WindowManager.LayoutParams getAttributes() { return new WindowManager.LayoutParams(); }
    public void setAttributes(WindowManager.LayoutParams layout) { Phone.checkMainThread(); }

    public void setFlags(int flags, int mask) {
        Phone.checkMainThread();
        Phone.windowFlags = Phone.windowFlags & ~mask | flags & mask;
    }
}
