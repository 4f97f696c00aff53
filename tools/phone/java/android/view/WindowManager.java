package android.view;

public interface WindowManager {
    class LayoutParams {
        public int layoutInDisplayCutoutMode; // API 28
    }
}
