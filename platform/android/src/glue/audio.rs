//! `AudioManager`: the focus, calls and outputs.

use jni::Env;
use jni::errors::Result;
use jni::objects::{JObject, JObjectArray};

use super::java::service;
use crate::AudioOutput;

const USAGE_GAME: i32 = 14;
const AUDIOFOCUS_GAIN: i32 = 1;
const AUDIOFOCUS_REQUEST_GRANTED: i32 = 1;
const GET_DEVICES_OUTPUTS: i32 = 2;

/// With no listener, a request is known by its manager, so any like it will do to abandon it.
fn focus_request<'local>(env: &mut Env<'local>) -> Result<JObject<'local>> {
    let attributes = new!(env, "android/media/AudioAttributes$Builder", "()V");
    call!(env, attributes, "setUsage", "(I)Landroid/media/AudioAttributes$Builder;", USAGE_GAME);
    let built = call!(env, attributes, "build", "()Landroid/media/AudioAttributes;").l()?;
    let request = new!(env, "android/media/AudioFocusRequest$Builder", "(I)V", AUDIOFOCUS_GAIN);
    call!(
        env,
        request,
        "setAudioAttributes",
        "(Landroid/media/AudioAttributes;)Landroid/media/AudioFocusRequest$Builder;",
        &built
    );
    call!(env, request, "build", "()Landroid/media/AudioFocusRequest;").l()
}

pub(super) fn request_focus(env: &mut Env, activity: &JObject) -> Result<bool> {
    let (audio, request) = (service(env, activity, "audio")?, focus_request(env)?);
    let answer =
        call!(env, audio, "requestAudioFocus", "(Landroid/media/AudioFocusRequest;)I", &request);
    Ok(answer.i()? == AUDIOFOCUS_REQUEST_GRANTED)
}

pub(super) fn abandon_focus(env: &mut Env, activity: &JObject) -> Result<()> {
    let (audio, request) = (service(env, activity, "audio")?, focus_request(env)?);
    call!(env, audio, "abandonAudioFocusRequest", "(Landroid/media/AudioFocusRequest;)I", &request);
    Ok(())
}

pub(super) fn mode(env: &mut Env, activity: &JObject) -> Result<i32> {
    let audio = service(env, activity, "audio")?;
    call!(env, audio, "getMode", "()I").i()
}

pub(super) fn outputs(env: &mut Env, activity: &JObject) -> Result<Vec<AudioOutput>> {
    let audio = service(env, activity, "audio")?;
    let devices =
        call!(env, audio, "getDevices", "(I)[Landroid/media/AudioDeviceInfo;", GET_DEVICES_OUTPUTS)
            .l()?;
    let devices = env.cast_local::<JObjectArray>(devices)?;
    (0..devices.len(env)?)
        .map(|index| {
            let device = devices.get_element(env, index)?;
            let id = call!(env, device, "getId", "()I").i()?;
            Ok(AudioOutput { id, kind: call!(env, device, "getType", "()I").i()? })
        })
        .collect()
}
