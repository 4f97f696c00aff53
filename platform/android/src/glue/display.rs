//! The window and the screen. All of it must run on Java's main thread.

use std::time::Duration;

use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};
use sockeye_app::Insets;

use super::java::{ANDROID_9, ANDROID_11, has};
use crate::ScreenFacts;

/// `View.SYSTEM_UI_FLAG_`: `HIDE_NAVIGATION`, `FULLSCREEN`, `LAYOUT_HIDE_NAVIGATION`,
/// `LAYOUT_FULLSCREEN` and `IMMERSIVE_STICKY`. With `LAYOUT_STABLE`, hidden bars would keep their insets.
const IMMERSIVE: i32 = 0x2 | 0x4 | 0x200 | 0x400 | 0x1000;
const CUTOUT_MODE_SHORT_EDGES: i32 = 1;
const CUTOUT_MODE_ALWAYS: i32 = 3;
const FLAG_KEEP_SCREEN_ON: i32 = 0x80;
const STREAM_MUSIC: i32 = 3;

fn window<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    call!(env, activity, "getWindow", "()Landroid/view/Window;").l()
}

fn decor<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let window = window(env, activity)?;
    call!(env, window, "getDecorView", "()Landroid/view/View;").l()
}

pub(super) fn fill(env: &mut Env, activity: &JObject) -> Result<()> {
    let (window, decor) = (window(env, activity)?, decor(env, activity)?);
    call!(env, decor, "setSystemUiVisibility", "(I)V", IMMERSIVE);
    if has(ANDROID_9) {
        let mode = if has(ANDROID_11) { CUTOUT_MODE_ALWAYS } else { CUTOUT_MODE_SHORT_EDGES };
        let layout =
            call!(env, window, "getAttributes", "()Landroid/view/WindowManager$LayoutParams;")
                .l()?;
        env.set_field(&layout, jni_str!("layoutInDisplayCutoutMode"), jni_sig!("I"), mode.into())?;
        call!(
            env,
            window,
            "setAttributes",
            "(Landroid/view/WindowManager$LayoutParams;)V",
            &layout
        );
    }
    Ok(())
}

/// So that they set the game's volume even while it is silent, and not the ringer's.
pub(super) fn claim_volume_keys(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "setVolumeControlStream", "(I)V", STREAM_MUSIC).v()
}

pub(super) fn keep_awake(env: &mut Env, activity: &JObject, awake: bool) -> Result<()> {
    let (window, flags) = (window(env, activity)?, if awake { FLAG_KEEP_SCREEN_ON } else { 0 });
    call!(env, window, "setFlags", "(II)V", flags, FLAG_KEEP_SCREEN_ON).v()
}

/// Brings `facts` up to date. Until the view is attached it has no display and no insets.
pub(super) fn read(
    env: &mut Env,
    activity: &JObject,
    mut facts: ScreenFacts,
) -> Result<ScreenFacts> {
    let resources =
        call!(env, activity, "getResources", "()Landroid/content/res/Resources;").l()?;
    let metrics =
        call!(env, resources, "getDisplayMetrics", "()Landroid/util/DisplayMetrics;").l()?;
    facts.density = env.get_field(&metrics, jni_str!("density"), jni_sig!("F"))?.f()?;
    facts.dpi = env.get_field(&metrics, jni_str!("xdpi"), jni_sig!("F"))?.f()?;

    let decor = decor(env, activity)?;
    let display = call!(env, decor, "getDisplay", "()Landroid/view/Display;").l()?;
    let insets = call!(env, decor, "getRootWindowInsets", "()Landroid/view/WindowInsets;").l()?;
    if display.is_null() || insets.is_null() {
        return Ok(facts);
    }
    facts.hz = call!(env, display, "getRefreshRate", "()F").f()?;
    let offset_ns = call!(env, display, "getAppVsyncOffsetNanos", "()J").j()?;
    let deadline_ns = call!(env, display, "getPresentationDeadlineNanos", "()J").j()?;
    // An offset can be negative, and only its place within a refresh matters.
    let offset_ns = offset_ns.rem_euclid(((1e9 / facts.hz) as i64).max(1));
    [facts.tick_offset, facts.deadline] =
        [offset_ns, deadline_ns].map(|ns| Duration::from_nanos(ns.try_into().unwrap_or(0)));
    facts.rotation = call!(env, display, "getRotation", "()I").i()?;
    facts.bars = edges([
        call!(env, insets, "getSystemWindowInsetLeft", "()I").i()?,
        call!(env, insets, "getSystemWindowInsetTop", "()I").i()?,
        call!(env, insets, "getSystemWindowInsetRight", "()I").i()?,
        call!(env, insets, "getSystemWindowInsetBottom", "()I").i()?,
    ]);
    facts.cutout = if has(ANDROID_9) { cutout(env, &insets)? } else { Insets::default() };
    Ok(facts)
}

fn cutout(env: &mut Env, insets: &JObject) -> Result<Insets> {
    let cutout = call!(env, insets, "getDisplayCutout", "()Landroid/view/DisplayCutout;").l()?;
    if cutout.is_null() {
        return Ok(Insets::default());
    }
    Ok(edges([
        call!(env, cutout, "getSafeInsetLeft", "()I").i()?,
        call!(env, cutout, "getSafeInsetTop", "()I").i()?,
        call!(env, cutout, "getSafeInsetRight", "()I").i()?,
        call!(env, cutout, "getSafeInsetBottom", "()I").i()?,
    ]))
}

fn edges(pixels: [i32; 4]) -> Insets {
    let [left, top, right, bottom] = pixels.map(|edge| edge.try_into().unwrap_or(0));
    Insets { left, top, right, bottom }
}
