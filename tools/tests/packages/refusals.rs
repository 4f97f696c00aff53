//! What is wrong is said before anything is built, and nothing is left behind.

use std::fs;

use crate::{assert_refused, package};

#[test]
fn bad_flags_are_explained() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("folder.zip")).unwrap();
    fs::write(folder.path().join("kept.apk"), "kept").unwrap();
    let too_long = format!("linux --out {}.tar.gz", "x".repeat(300));
    for (flags, advice) in [
        ("macos --out a.dmg", "linux, windows, android"),
        ("linux --out a.zip", "must end in .tar.gz"),
        ("windows --out folder.zip", "is a folder"),
        ("linux --out kept.apk/a.tar.gz", "cannot write kept.apk/a.tar.gz"),
        (&too_long, "cannot write xxx"),
        ("linux --out a.tar.gz --root .", "not a checkout"),
        ("windows --out a.zip --keystore kept.apk", "for Android alone"),
        ("linux --out a.tar.gz --abi arm64-v8a", "for Android alone"),
        ("android --out a.apk --abi mips", "arm64-v8a, armeabi-v7a"),
        ("android --out a.zip", "must end in .apk or .aab"),
        ("android --out kept.apk --tracy", "--tracy needs the NDK"),
        ("android --out a.apk --keystore none.jks", "no keystore at none.jks"),
        ("linux --example --out a.tar.gz", "for Android alone"),
        ("android --crate hills --out a.apk", "no crate called hills"),
        ("android --crate sockeye-time --out a.apk", "needs a [package.metadata.android]"),
        ("android --out a.apk --keystore kept.apk", "set SOCKEYE_KEYSTORE_PASSWORD"),
        ("android --out kept.apk --keystore ./kept.apk", "one of this command's inputs"),
        ("android --out a.apk --key-alias upload", "no --keystore"),
    ] {
        assert_refused(&mut package(folder.path(), flags), advice);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(folder.path().join("kept.apk")).unwrap(), "kept");
}

#[test]
fn an_ndk_that_will_not_do_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = package(folder.path(), "android --out a.apk");
    command.env("ANDROID_NDK_HOME", folder.path());
    assert_refused(&mut command, "ANDROID_NDK_HOME does not name an NDK");
    for (revision, advice) in [
        ("soon", "gives no version"),
        ("26.3.11579264", "r27 or later"),
        ("28.0.1-beta1", "clang++"),
    ] {
        let properties = format!("Pkg.Revision = {revision}\n");
        fs::write(folder.path().join("source.properties"), properties).unwrap();
        assert_refused(&mut command, advice);
    }
}
