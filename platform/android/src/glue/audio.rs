//! `AudioManager`: calls and outputs.

use jni::Env;
use jni::errors::Result;
use jni::objects::{JObject, JObjectArray};

use super::java::service;
use crate::AudioOutput;

const USAGE_GAME: i32 = 14;
const GET_DEVICES_OUTPUTS: i32 = 2;

/// Marks sound or vibration as a game's.
pub(super) fn game_attributes<'local>(env: &mut Env<'local>) -> Result<JObject<'local>> {
    let attributes = new!(env, "android/media/AudioAttributes$Builder", "()V");
    call!(env, attributes, "setUsage", "(I)Landroid/media/AudioAttributes$Builder;", USAGE_GAME);
    call!(env, attributes, "build", "()Landroid/media/AudioAttributes;").l()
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
