//! The game's pictures against those beside this file. After a change that is meant, look at the
//! new ones in the build folder, and keep them by running this again with `SOCKEYE_BLESS=1`.

mod materials;

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Command;

const WIDTH: usize = 320;
/// Drivers differ in single pixels, so squares of this side are compared.
const SQUARE: usize = 4;
/// A square is unlike another if its mean differs by this much in some channel.
const TOLERANCE: usize = 12;
/// The share of squares that may be unlike.
const MOST_UNLIKE: f32 = 0.02;

const PICTURES: [(&str, &str); 11] = [
    ("breakout", "--screen breakout --after 3"),
    ("water", "--stage big-blue --at 5"),
    ("rain", "--stage rocky-coast --at 700"),
    ("salmon", "--screen guide-spawner --after 0.5"),
    ("globe", "--screen globe"),
    ("spawning", "--screen spawning --after 8"),
    ("abyss", "--stage abyss --at 500"),
    ("aurora", "--stage aurora --at 800"),
    ("neon-harbor", "--stage neon-harbor --at 900"),
    ("withering-waters", "--stage withering-waters --at 1000"),
    ("riptide-rapids-spring", "--stage riptide-rapids --direction down --at 600"),
];

/// `None` where nothing can be drawn.
fn shoot(name: &str, flags: &str) -> Option<PathBuf> {
    shoot_with(Command::new(env!("CARGO_BIN_EXE_sockeye-tools")), name, flags)
}

fn shoot_with(mut shot: Command, name: &str, flags: &str) -> Option<PathBuf> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("png");
    let output = shot
        .args(["shot", "--size", "320x180", "--out"])
        .arg(&file)
        .args(flags.split(' '))
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    if complaint.contains("Vulkan") && std::env::var_os("SOCKEYE_REQUIRE_TOOLS").is_none() {
        eprintln!("Skipped, since it needs a Vulkan driver: {complaint}");
        return None;
    }
    assert!(output.status.success(), "{flags}: {complaint}");
    Some(file)
}

fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures").join(name).with_extension("png")
}

fn squares(file: &Path) -> Vec<[usize; 3]> {
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(file).unwrap())).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgb).unwrap();
    let mut sums = vec![[0; 3]; rgb.len() / 3 / (SQUARE * SQUARE)];
    for (at, &value) in rgb.iter().enumerate() {
        let (x, y) = (at / 3 % WIDTH, at / 3 / WIDTH);
        sums[y / SQUARE * WIDTH / SQUARE + x / SQUARE][at % 3] += usize::from(value);
    }
    sums
}

fn share_unlike(first: &Path, second: &Path) -> f32 {
    let (first, second) = (squares(first), squares(second));
    let differs = |(a, b): &(&[usize; 3], &[usize; 3])| {
        (0..3).any(|at| a[at].abs_diff(b[at]) > TOLERANCE * SQUARE * SQUARE)
    };
    first.iter().zip(&second).filter(differs).count() as f32 / first.len() as f32
}

#[test]
fn each_is_like_the_one_that_was_kept_and_the_weakest_phone_would_draw_it_so_too() {
    for (name, flags) in PICTURES {
        let Some(fresh) = shoot(name, flags) else { return };
        if std::env::var_os("SOCKEYE_BLESS").is_some() {
            fs::copy(&fresh, kept(name)).unwrap();
        }
        let weakest = shoot(&format!("{name}-weakest"), &format!("{flags} --weakest")).unwrap();
        for file in [fresh, weakest] {
            let unlike = share_unlike(&file, &kept(name));
            assert!(unlike < MOST_UNLIKE, "{unlike} of {} has changed", file.display());
        }
    }
}

#[test]
fn the_threshold_sees_a_salmon_that_has_turned_and_a_few_metres_of_water() {
    for (name, flags) in
        [("salmon", "--screen guide-spawner --after 2"), ("water", "--stage big-blue --at 7")]
    {
        let Some(changed) = shoot(&format!("{name}-changed"), flags) else { return };
        let unlike = share_unlike(&changed, &kept(name));
        assert!(unlike > MOST_UNLIKE, "{name}: {unlike}");
    }
}

#[test]
#[ignore = "needs SwiftShader, and the arm64 build and libraries that tools/test --packages makes"]
fn arm64_code_under_qemu_draws_the_same_stage() {
    let [tools, root, own_driver] =
        ["SOCKEYE_ARM64_TOOLS", "SOCKEYE_ARM64_PHONE", "SOCKEYE_SWIFTSHADER_ICD"]
            .map(|name| PathBuf::from(std::env::var_os(name).expect(name)));
    let mut qemu = Command::new("qemu-aarch64-static");
    // A plain processor is the quickest to emulate, and the weakest phones have this one.
    qemu.args(["-cpu", "cortex-a53", "-L"]).arg(&root).arg(tools).env_remove("LD_LIBRARY_PATH");

    // Both draw with SwiftShader. Debian 12's lavapipe aborts on this processor when a shader unpacks
    // half floats from a uniform, which its LLVM 15 cannot compile.
    let commands = [
        ("arm64", qemu, root.join("usr/lib/chromium/vk_swiftshader_icd.json")),
        ("not-arm64", Command::new(env!("CARGO_BIN_EXE_sockeye-tools")), own_driver),
    ];
    let [arm64, here] = commands.map(|(name, mut tools, driver)| {
        tools.env("VK_ICD_FILENAMES", driver).env_remove("VK_DRIVER_FILES");
        shoot_with(tools, name, "--stage rocky-coast --at 700").unwrap()
    });
    let unlike = share_unlike(&arm64, &here);
    println!("The share of squares that differ on arm64: {unlike}");
    assert!(unlike < MOST_UNLIKE / 10.0, "{unlike} of {} differs", arm64.display());
}
