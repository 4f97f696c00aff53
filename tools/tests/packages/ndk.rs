//! The build with an NDK, against a fake NDK and a fake compiler. All else is real: the crates'
//! licences, the resources, the checks on the library, and the signing.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::apk::{aapt2_dump, certificates};
use crate::{assert_holds, assert_licences, assert_refused, exchange, open_zip, output, package};

const NDK: &str = "sdk/ndk/27.2.12479018";
const NDK_TOOLS: &str = "toolchains/llvm/prebuilt/linux-x86_64/bin";
const TARGETS: [(&str, &str); 2] = [
    ("aarch64-linux-android", "--target=aarch64-linux-android27"),
    ("armv7-linux-androideabi", "--target=armv7a-linux-androideabi27"),
];

struct Machine(TempDir);

impl Machine {
    /// `None`, with a word of why, if Android's tools are not installed.
    fn new() -> Option<Self> {
        if Command::new("aapt2").arg("version").output().is_err() {
            assert!(std::env::var_os("SOCKEYE_REQUIRE_TOOLS").is_none(), "aapt2 is not installed");
            eprintln!("skipped: this test needs aapt2 and apksigner, which tools/test installs");
            return None;
        }
        let machine = Self(TempDir::with_prefix("a $folder's name; ").unwrap());
        machine.write("sdk/ndk/25.1.0/source.properties", "Pkg.Revision = 25.1.0");
        machine.write("sdk/ndk/30.0.1/source.properties", "Pkg.Revision = 30.0.1");
        machine.write(
            &format!("{NDK}/source.properties"),
            "Pkg.Desc = NDK\nPkg.Revision = 27.2.12479018",
        );
        for name in ["NOTICE", "NOTICE.toolchain", &format!("{NDK_TOOLS}/clang++")] {
            machine.write(&format!("{NDK}/{name}"), &format!("The NDK's {name}."));
        }
        machine
            .write(&format!("{NDK}/{NDK_TOOLS}/llvm-objcopy"), "#!/bin/sh\nexec objcopy \"$@\"\n");
        for (target, _) in TARGETS {
            machine.write(&format!("rust/lib/rustlib/{target}/lib/libstd-0.rlib"), "");
        }
        machine.write("rust/bin/rustc", "#!/bin/sh\ndirname \"$(dirname \"$0\")\"\n");
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/packages/fake-cargo");
        symlink(script, machine.path("rust/bin/cargo")).unwrap();
        let sysroot = output(Command::new("rustc").args(["--print", "sysroot"]));
        symlink(Path::new(sysroot.trim_end()).join("share"), machine.path("rust/share")).unwrap();
        Some(machine)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn package(&self, flags: &str) -> Command {
        let mut command = package(self.0.path(), flags);
        let path =
            format!("{}:{}", self.path("rust/bin").display(), std::env::var("PATH").unwrap());
        command.env("PATH", path).env("CARGO", env!("CARGO")).env("ANDROID_HOME", self.path("sdk"));
        command
    }

    /// The flags and environment of that target's build, a line for each.
    fn build_log(&self, target: &str) -> Option<String> {
        fs::read_to_string(self.path(&format!("rust/{target}.log"))).ok()
    }
}

#[test]
fn both_kinds_of_arm_are_built_with_oboe_tracy_and_a_static_cpp_runtime() {
    let Some(machine) = Machine::new() else { return };
    let said =
        output(machine.package("android --tracy --out out/game.apk").env("RUSTFLAGS", "--cfg=own"));
    assert_holds(&said, &["Sound: Oboe", "NDK 27.2.12479018", "Profiler: Tracy", "debug key"], &[]);

    let tools = machine.path(NDK).join(NDK_TOOLS).display().to_string();
    for (target, clang_flag) in TARGETS {
        let thread_pointer = if target.starts_with("armv7") { " -mtp=cp15" } else { "" };
        let wanted = [
            "--features=sockeye-android/tracy,sockeye-android/oboe\n",
            &format!("CXX_{target}={tools}/clang++\n"),
            &format!("CXXFLAGS_{target}={clang_flag} -Ddlsym=sockeye_dlsym{thread_pointer}\n"),
            &format!("CXXSTDLIB_{target}=c++_static\n"),
            &format!("-Clinker={tools}/clang++\n"),
            &format!("-Clink-arg={clang_flag}\n"),
            "-Cdefault-linker-libraries=yes\n-Clink-arg=-static-libstdc++\n",
            "-Wl,--no-undefined\n",
            "-Wl,-zmax-page-size=16384\n",
        ];
        assert_holds(&machine.build_log(target).unwrap(), &wanted, &["-Zbuild-std"]);
    }
    let [arm64, armv7] = TARGETS.map(|(target, _)| machine.build_log(target).unwrap());
    assert_holds(&arm64, &["+fix-cortex-a53-835769", "--fix-cortex-a53-843419"], &["neon"]);
    assert_holds(&armv7, &["RUSTFLAGS=--cfg=own -Ctarget-feature=+neon\n"], &["cortex-a53"]);

    let apk = machine.path("out/game.apk");
    let wanted = ["native-code: 'arm64-v8a' 'armeabi-v7a'", "android.permission.INTERNET"];
    assert_holds(&aapt2_dump(&apk, "badging"), &wanted, &[]);
    exchange::check_the_games(&apk);
    open_zip(&apk).extract(machine.path("unpacked")).unwrap();
    let own = ["Oboe, copyright", "Bartosz Taudul", "Yann Collet", "The NDK's NOTICE.toolchain."];
    assert_licences(&machine.path("unpacked/assets"), &own, &["\nwinit "]);
}

#[test]
#[ignore = "signing is slow: tools/test --apk runs it"]
fn the_example_has_its_own_name_and_icon_and_nothing_of_the_games() {
    let Some(machine) = Machine::new() else { return };
    output(&mut machine.package("android --example --abi arm64-v8a --out example.apk"));
    assert_holds(&machine.build_log(TARGETS[0].0).unwrap(), &["--package=sockeye-example\n"], &[]);
    let apk = machine.path("example.apk");
    let wanted = ["package: name='org.sockeye.hills'", "application-label:'Hills'", "icon.png'"];
    assert_holds(&aapt2_dump(&apk, "badging"), &wanted, &["Sockeye"]);
    exchange::check_the_examples(&apk);
    open_zip(&apk).extract(machine.path("unpacked")).unwrap();
    let licences = fs::read_to_string(machine.path("unpacked/assets/LICENCES.txt")).unwrap();
    let wanted = ["The licences of Hills", "Sockeye, under", "\nash 0.", "Oboe, copyright"];
    assert_holds(&licences, &wanted, &["Blue Marble", "\nrapier3d ", "\nwinit "]);
}

#[test]
#[ignore = "signing is slow: tools/test --apk runs it"]
fn the_users_key_signs_it_and_is_tried_before_the_build() {
    let Some(machine) = Machine::new() else { return };
    let (alias, password) = ("-my $key; `x`", "pass word's $HOME");
    for (alias, owner) in [("other", "CN=Other"), (alias, "CN=Chosen")] {
        let flags = "-genkeypair -keyalg EC -keystore keys.p12 -storepass:env PASSWORD";
        let mut keytool = Command::new("keytool");
        keytool.args(flags.split(' ')).args(["-alias", alias, "-dname", owner]);
        output(keytool.current_dir(&machine.0).env("PASSWORD", password));
    }
    let mut command = machine.package("android --out game.apk --keystore keys.p12");
    command.env("SOCKEYE_KEY_ALIAS", alias).env("SOCKEYE_KEYSTORE_PASSWORD", "mistaken");
    assert_refused(&mut command, "password was incorrect");
    assert_eq!(machine.build_log(TARGETS[0].0), None);

    output(command.env("SOCKEYE_KEYSTORE_PASSWORD", password));
    assert_holds(&certificates(&machine.path("game.apk")), &["CN=Chosen"], &["CN=Other"]);
    assert_holds(
        &machine.build_log(TARGETS[0].0).unwrap(),
        &["--features=sockeye-android/oboe\n"],
        &[password],
    );
    assert_holds(&aapt2_dump(&machine.path("game.apk"), "badging"), &["VIBRATE"], &["INTERNET"]);
}

#[test]
#[ignore = "signing is slow: tools/test --apk runs it"]
fn a_library_that_a_phone_could_not_load_is_refused_and_the_old_package_kept() {
    let Some(machine) = Machine::new() else { return };
    machine.write("game.apk", "old");
    for (flags, advice) in [
        ("-Wl,-zmax-page-size=4096", "pages of 4096 bytes"),
        ("-Wl,--no-as-needed -lm", "it needs libm.so.6"),
        ("-fvisibility=hidden", "does not export ANativeActivity_onCreate"),
    ] {
        assert_refused(machine.package("android --out game.apk").env("FAKE_FLAGS", flags), advice);
    }
    assert_eq!(fs::read_to_string(machine.path("game.apk")).unwrap(), "old");
}

#[test]
#[ignore = "signing is slow: tools/test --apk runs it"]
fn a_bundle_is_laid_out_for_bundletool_and_signed_and_a_missing_bundletool_is_named() {
    let Some(machine) = Machine::new() else { return };
    let mut command = machine.package("android --abi armeabi-v7a --out game.aab");
    assert_refused(command.env("BUNDLETOOL_JAR", "none.jar"), "an .aab is made by bundletool");

    // It hands the module back as the bundle.
    let notes = "[ $1 = version ] || { echo \"$@\" >\"$0.log\" && cp base.zip game.aab; }";
    machine.write("rust/bin/bundletool", &format!("#!/bin/sh\n{notes}\n"));
    let said = output(command.env_remove("BUNDLETOOL_JAR"));
    assert_holds(&said, &["Built for: armeabi-v7a, with", "keep: game.aab.armeabi-v7a.so"], &[]);
    assert!(
        machine.build_log(TARGETS[0].0).is_none()
            && machine.path("game.aab.armeabi-v7a.so").exists()
    );
    let flags = fs::read_to_string(machine.path("rust/bin/bundletool.log")).unwrap();
    assert_holds(
        &flags,
        &["build-bundle", "debugsymbols/armeabi-v7a/libsockeye_android.so.sym:"],
        &[],
    );

    let mut verify = Command::new("jarsigner");
    let listing = output(
        verify.args(["-J-Duser.language=en", "-verify", "-verbose"]).arg(machine.path("game.aab")),
    );
    let wanted = [
        "jar verified",
        "CN=Android Debug",
        " manifest/AndroidManifest.xml",
        " dex/classes.dex",
        " resources.pb",
        " lib/armeabi-v7a/libsockeye_android.so",
        " assets/LICENCES.txt",
    ];
    assert_holds(&listing, &wanted, &["resources.arsc"]);
}
