package android.os;

public class Build {
    public static final String MANUFACTURER = "Sockeye's";
    public static final String MODEL = "stand-in";

    public static class VERSION {
        public static final String RELEASE = "of no release";
    }
}
