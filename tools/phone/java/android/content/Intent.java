package android.content;

public class Intent {
    private String text;

    public Intent(String action) {}
    public Intent setType(String type) { return this; }
    public Intent putExtra(String key, String value) { if (key.equals("android.intent.extra.TEXT")) text = value; return this; }
    public String getStringExtra(String key) { return text; }
    public static Intent createChooser(Intent target, CharSequence title) { return target; }
}
