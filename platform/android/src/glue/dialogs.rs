//! The system's own dialogs. All of it must run on Java's main thread.

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;

pub(super) type Dialog = Global<JObject<'static>>;

/// A button with no listener only dismisses its dialog.
pub(super) fn show_message(env: &mut Env, activity: &JObject, text: &str) -> Result<Dialog> {
    let (text, close, nobody) = (env.new_string(text)?, env.new_string("Close")?, JObject::null());
    let builder =
        new!(env, "android/app/AlertDialog$Builder", "(Landroid/content/Context;)V", activity);
    call!(
        env,
        builder,
        "setMessage",
        "(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;",
        &text
    );
    call!(
        env,
        builder,
        "setPositiveButton",
        "(Ljava/lang/CharSequence;Landroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;",
        &close,
        &nobody
    );
    let dialog = call!(env, builder, "show", "()Landroid/app/AlertDialog;").l()?;
    env.new_global_ref(dialog)
}

pub(super) fn is_up(env: &mut Env, dialog: &Dialog) -> Result<bool> {
    call!(env, dialog, "isShowing", "()Z").z()
}

pub(super) fn share(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let (action, kind) =
        (env.new_string("android.intent.action.SEND")?, env.new_string("text/plain")?);
    let (key, text) = (env.new_string("android.intent.extra.TEXT")?, env.new_string(text)?);
    let intent = new!(env, "android/content/Intent", "(Ljava/lang/String;)V", &action);
    call!(env, intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind);
    call!(
        env,
        intent,
        "putExtra",
        "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        &key,
        &text
    );
    let untitled = JObject::null();
    let chooser = call!(env, static "android/content/Intent", "createChooser", "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;", &intent, &untitled).l()?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &chooser).v()
}
