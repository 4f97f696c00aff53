//! The manifest, icon and theme, compiled into an APK that has no code yet.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use super::{Format, OLDEST_API};
use crate::package::checkout::{Checkout, read, read_text};
use crate::package::program;

/// Android 16, the oldest that Google Play takes.
const TARGET_API: u32 = 36;
/// Where Debian and Ubuntu keep Android's own resources.
const FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";
/// The profiler listens on a socket, which takes this even on the phone's own loopback.
const INTERNET: &str = r#"<uses-permission android:name="android.permission.INTERNET" />"#;

pub fn compile(checkout: &Checkout, tracy: bool, format: Format) -> Result<Vec<u8>> {
    let framework = PathBuf::from(env::var_os("ANDROID_JAR").unwrap_or(FRAMEWORK.into()));
    ensure!(
        framework.is_file(),
        "{} is missing. Install android-framework-res, or set ANDROID_JAR to an SDK's android.jar",
        framework.display()
    );
    let scratch = tempfile::tempdir()?;
    let save = |name: &str, bytes: &[u8]| crate::save(&scratch.path().join(name), bytes);
    let aapt2 = |action| {
        let mut aapt2 = Command::new("aapt2");
        aapt2.current_dir(&scratch).arg(action);
        aapt2
    };

    let manifest = read_text(&checkout.packaging("android/AndroidManifest.xml"))?;
    let manifest = manifest.replace("<!-- TRACY -->", if tracy { INTERNET } else { "" });
    save("AndroidManifest.xml", manifest.as_bytes())?;
    save("res/values/values.xml", &read(&checkout.packaging("android/values.xml"))?)?;
    save("res/mipmap-anydpi/icon.xml", &read(&checkout.packaging("android/icon.xml"))?)?;
    for (name, baked) in
        [("icon", "256"), ("foreground", "foreground"), ("background", "background")]
    {
        save(&format!("res/mipmap-xxxhdpi/{name}.png"), &checkout.icon(baked)?)?;
    }
    program::run(aapt2("compile").args(["--dir", "res", "-o", "compiled.zip"]))?;

    let version = &checkout.version;
    let code = (version.major * 1000 + version.minor) * 1000 + version.patch;
    let mut link = aapt2("link");
    link.args(["--manifest", "AndroidManifest.xml", "-o", "base.apk", "compiled.zip"]);
    link.arg("-I").arg(std::path::absolute(framework)?);
    link.args(["--min-sdk-version", &OLDEST_API.to_string()]);
    link.args(["--target-sdk-version", &TARGET_API.to_string()]);
    link.args(["--version-code", &code.to_string(), "--version-name", &version.to_string()]);
    link.args((format == Format::Bundle).then_some("--proto-format"));
    program::run(&mut link)?;
    read(&scratch.path().join("base.apk"))
}
