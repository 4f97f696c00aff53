package android.view;

/** The bars are hidden. */
public class WindowInsets {
    WindowInsets() {}

    public int getSystemWindowInsetLeft() { return 0; }
    public int getSystemWindowInsetTop() { return 0; }
    public int getSystemWindowInsetRight() { return 0; }
    public int getSystemWindowInsetBottom() { return 0; }
    public DisplayCutout getDisplayCutout() { return new DisplayCutout(); } // API 28
}
