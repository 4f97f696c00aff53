//! The real APK, built with no NDK, as Android's own tools and binutils read it.

use std::fs;
use std::path::Path;
use std::process::Command;

use zip::CompressionMethod;

use crate::{assert_holds, assert_licences, open_zip, output, package};

const LIBRARY: &str = "lib/arm64-v8a/libsockeye_android.so";
const MOST_BYTES: u64 = 12_000_000;

pub fn aapt2_dump(apk: &Path, what: &str) -> String {
    output(Command::new("aapt2").arg("dump").args(what.split(' ')).arg(apk))
}

/// Panics unless the signature is good.
pub fn certificates(apk: &Path) -> String {
    output(Command::new("apksigner").args(["verify", "--verbose", "--print-certs"]).arg(apk))
}

#[test]
#[ignore = "builds the game for Android"]
fn it_is_signed_small_aligned_and_asks_only_for_what_a_phone_has() {
    let folder = tempfile::tempdir().unwrap();
    let said = output(&mut package(folder.path(), "android --out game.apk"));
    println!("{said}");
    assert_holds(&said, &["no NDK was found", "Sound: AAudio"], &[]);
    let (apk, unpacked) = (folder.path().join("game.apk"), folder.path().join("unpacked"));

    assert_holds(&certificates(&apk), &["Scheme v2): true", "CN=Android Debug"], &[]);
    let bytes = apk.metadata().unwrap().len();
    assert!(bytes < MOST_BYTES, "{bytes} bytes");
    check_manifest(&apk);

    let mut zip = open_zip(&apk);
    // Android refuses either if it is compressed or out of line.
    for (name, alignment) in [(LIBRARY, 16384), ("resources.arsc", 4)] {
        let entry = zip.by_name(name).unwrap();
        let past_boundary = entry.data_start().unwrap() % alignment;
        assert_eq!((entry.compression(), past_boundary), (CompressionMethod::Stored, 0), "{name}");
    }
    zip.extract(&unpacked).unwrap();
    check_library(&unpacked.join(LIBRARY));
    let own = ["LLVM's libunwind", "\nandroid-activity 0.", "\nndk 0."];
    assert_licences(&unpacked.join("assets"), &own, &["\nwinit ", "Oboe", "tracy"]);
}

fn check_manifest(apk: &Path) {
    let badging = aapt2_dump(apk, "badging");
    let wanted = [
        "package: name='org.sockeye.game'",
        "sdkVersion:'27'",
        // At 36 or more, Back would close the game from any screen.
        "targetSdkVersion:'35'",
        "application-label:'Sockeye'",
        "launchable-activity: name='android.app.NativeActivity'",
        "uses-feature-not-required: name='android.hardware.vulkan.version'",
        "native-code: 'arm64-v8a'\n",
    ];
    assert_holds(&badging, &wanted, &["debuggable", "uses-feature: name='android.hardware.vulkan"]);
    let permissions = Vec::from_iter(badging.lines().filter(|line| line.contains("permission")));
    assert_eq!(permissions, ["uses-permission: name='android.permission.VIBRATE'"]);

    let wanted = [
        // Every change that Android 10 can name.
        "configChanges(0x0101001f)=0x40007fff",
        "hasCode(0x0101000c)=false",
        "extractNativeLibs(0x010104ea)=false",
        "exported(0x01010010)=true",
        "appCategory(0x01010545)=0",
        "\"sockeye_android\"",
    ];
    assert_holds(&aapt2_dump(apk, "xmltree --file AndroidManifest.xml"), &wanted, &[]);
    // The first is the theme's cutout mode: short edges.
    let wanted = ["0x01010586=1", "res/mipmap-anydpi-v21/icon.xml", "mipmap/foreground"];
    assert_holds(&aapt2_dump(apk, "resources"), &wanted, &[]);
}

fn check_library(library: &Path) {
    let read = |flag| output(Command::new("readelf").args(["--wide", flag]).arg(library));
    assert_holds(&read("--file-header"), &["AArch64"], &[]);
    let segments = read("--segments");
    let loads = Vec::from_iter(segments.lines().filter(|line| line.trim().starts_with("LOAD")));
    assert!(!loads.is_empty() && loads.iter().all(|load| load.ends_with(" 0x4000")), "{segments}");
    // Panics unwind by the first; Android 8.1's loader knows nothing of the second.
    assert_holds(&segments, &["GNU_EH_FRAME"], &[" TLS "]);

    let list = Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging/android/symbols.toml");
    let list = fs::read_to_string(list).unwrap();
    let (symbols, dynamic) = (read("--dyn-syms"), read("--dynamic"));
    assert_holds(
        &symbols,
        &[" ANativeActivity_onCreate\n", "UND AAudioStreamBuilder_openStream"],
        &[],
    );
    assert_holds(&dynamic, &["[libaaudio.so]"], &["TEXTREL", "RELR"]);
    let imports = symbols.lines().filter_map(|line| line.split_once(" UND ")).map(|line| line.1);
    let needed = dynamic.lines().filter_map(|line| line.split_once("Shared library: ["));
    for name in imports.chain(needed.map(|line| line.1.trim_end_matches(']'))) {
        assert!(name.is_empty() || list.contains(&format!("\"{name}\"")), "{name} is not listed");
    }
}
