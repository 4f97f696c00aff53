package android.app;

import android.content.Context;
import android.content.DialogInterface;
import phone.Phone;

public class AlertDialog {
    AlertDialog() {}

    public boolean isShowing() { return Phone.message != null; }

    public static class Builder {
        private CharSequence message;

        public Builder(Context context) { Phone.checkMainThread(); }
        public Builder setMessage(CharSequence text) { message = text; return this; }
        public Builder setPositiveButton(CharSequence label, DialogInterface.OnClickListener listener) { return this; }
        public AlertDialog show() { Phone.message = message.toString(); return new AlertDialog(); }
    }
}
