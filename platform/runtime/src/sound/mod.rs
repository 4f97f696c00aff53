//! Sound devices, and the thread that looks after one.

#[cfg(target_os = "android")]
mod aaudio;
#[cfg(target_os = "android")]
mod android;
#[cfg(all(feature = "cpal", not(target_os = "android")))]
mod cpal;
mod lockstep;
#[cfg(all(target_os = "android", feature = "oboe"))]
mod oboe;
mod thread;

#[cfg(target_os = "android")]
pub use self::aaudio::AAudio;
#[cfg(target_os = "android")]
pub use self::android::DeviceId;
#[cfg(all(feature = "cpal", not(target_os = "android")))]
pub use self::cpal::Cpal;
pub(crate) use self::lockstep::Lockstep;
#[cfg(all(target_os = "android", feature = "oboe"))]
pub use self::oboe::Oboe;
pub use self::thread::SoundThread;
