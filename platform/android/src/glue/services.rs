//! The phone's name, its heat, its input devices and its motor.

use android_activity::AndroidApp;
use jni::errors::Result;
use jni::objects::{JIntArray, JObject, JString};
use jni::strings::JNIStr;
use jni::{Env, jni_sig, jni_str};
use sockeye_app::{PadId, Pulse};

use super::audio::game_attributes;
use super::java::{ANDROID_10, ANDROID_11, has, service};

/// A phone's motor is in the hand and against the glass, so a pad's pulse would be a drone.
const PHONE_PULSE_DIVISOR: u32 = 3;
/// As far ahead as the next time that it is asked.
const FORECAST_S: i32 = 10;

/// The maker and model, and the system.
pub(super) fn names(env: &mut Env, _: &JObject) -> Result<(String, String)> {
    let mut text = |class: &JNIStr, name: &JNIStr| {
        let value = env.get_static_field(class, name, jni_sig!("Ljava/lang/String;"))?.l()?;
        env.cast_local::<JString>(value)?.try_to_string(env)
    };
    let maker = text(jni_str!("android/os/Build"), jni_str!("MANUFACTURER"))?;
    let model = text(jni_str!("android/os/Build"), jni_str!("MODEL"))?;
    let release = text(jni_str!("android/os/Build$VERSION"), jni_str!("RELEASE"))?;
    Ok((
        format!("{maker} {model}"),
        format!("Android {release}, API {}", AndroidApp::sdk_version()),
    ))
}

pub(super) fn thermal_status(env: &mut Env, activity: &JObject) -> Result<i32> {
    if !has(ANDROID_10) {
        return Ok(0);
    }
    let power = service(env, activity, "power")?;
    call!(env, power, "getCurrentThermalStatus", "()I").i()
}

/// A phone that cannot tell gives NaN.
pub(super) fn thermal_headroom(env: &mut Env, activity: &JObject) -> Result<Option<f32>> {
    if !has(ANDROID_11) {
        return Ok(None);
    }
    let power = service(env, activity, "power")?;
    let headroom = call!(env, power, "getThermalHeadroom", "(I)F", FORECAST_S).f()?;
    Ok(headroom.is_finite().then_some(headroom))
}

pub(super) fn input_devices(env: &mut Env, _: &JObject) -> Result<Vec<i32>> {
    let array = call!(env, static "android/view/InputDevice", "getDeviceIds", "()[I").l()?;
    let array = env.cast_local::<JIntArray>(array)?;
    let mut ids = vec![0; array.len(env)?];
    array.get_region(env, 0, &mut ids)?;
    Ok(ids)
}

/// A device with no motor still has a `Vibrator`, which does nothing.
pub(super) fn vibrate(
    env: &mut Env,
    activity: &JObject,
    pulse: Pulse,
    pad: Option<PadId>,
) -> Result<()> {
    let (strength, length) = pulse.shape();
    let (vibrator, length) = match pad {
        None => (service(env, activity, "vibrator")?, length / PHONE_PULSE_DIVISOR),
        Some(PadId(id)) => {
            let device = call!(env, static "android/view/InputDevice", "getDevice", "(I)Landroid/view/InputDevice;", id.cast_signed()).l()?;
            if device.is_null() {
                return Ok(());
            }
            (call!(env, device, "getVibrator", "()Landroid/os/Vibrator;").l()?, length)
        }
    };
    let (millis, amplitude) = (length.as_millis() as i64, (255.0 * strength).ceil() as i32);
    let effect = call!(env, static "android/os/VibrationEffect", "createOneShot", "(JI)Landroid/os/VibrationEffect;", millis, amplitude).l()?;
    // From Android 13 a short pulse with no usage is touch feedback, which many owners turn off.
    let usage = game_attributes(env)?;
    call!(
        env,
        vibrator,
        "vibrate",
        "(Landroid/os/VibrationEffect;Landroid/media/AudioAttributes;)V",
        &effect,
        &usage
    )
    .v()
}
