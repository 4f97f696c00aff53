//! Linking with no NDK: empty stand-ins for the phone's libraries, and the unwinder that Rust's
//! panics need, compiled from the LLVM source that comes with Rust's.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{Abi, Symbols};
use crate::package::licences::Licences;
use crate::package::program;
use crate::package::toolchain::{Build, Toolchain, flag_with_path};

const UNWINDER: &str = "lib/rustlib/src/rust/src/llvm-project/libunwind";
const UNWINDER_SOURCES: [&str; 6] = [
    "libunwind.cpp",
    "Unwind-EHABI.cpp",
    "UnwindLevel1.c",
    "UnwindLevel1-gcc-ext.c",
    "UnwindRegistersRestore.S",
    "UnwindRegistersSave.S",
];
/// It includes these. They are made empty, since `bionic.h` has all that it uses from them.
const HEADERS: [&str; 8] =
    ["assert", "dlfcn", "inttypes", "link", "pthread", "stdio", "stdlib", "string"];

pub struct Stubs {
    abi: Abi,
    folder: PathBuf,
    linker: PathBuf,
}

impl Stubs {
    pub fn make(toolchain: &Toolchain, abi: Abi, symbols: &Symbols) -> Result<Self> {
        let folder = toolchain.checkout.target.join(format!("packages/android-stubs/{abi}"));
        if folder.exists() {
            fs::remove_dir_all(&folder)
                .with_context(|| format!("cannot clear {}", folder.display()))?;
        }
        let stubs = Self { abi, folder, linker: toolchain.llvm_tool("rust-lld")? };
        for (library, names) in symbols.libraries() {
            stubs.make_library(library, names)?;
        }
        stubs.make_unwinder(toolchain).context("cannot build libunwind")?;
        Ok(stubs)
    }

    pub fn prepare(self, mut build: Build) -> Build {
        build.link_flags = vec![
            flag_with_path("-Clinker=", self.linker),
            "-Clinker-flavor=ld.lld".into(),
            flag_with_path("-Lnative=", self.folder),
        ];
        let flags = self.abi.linker_flags();
        build.link_flags.extend(flags.iter().map(|flag| format!("-Clink-arg={flag}").into()));
        build
    }

    pub fn add_licences(toolchain: &Toolchain, licences: &mut Licences) -> Result<()> {
        licences.add_file("LLVM's libunwind", &toolchain.sysroot.join(UNWINDER).join("LICENSE.TXT"))
    }

    fn make_library(&self, library: &str, names: &[String]) -> Result<()> {
        let source = self.folder.join(library).with_extension("s");
        let labels: String =
            names.iter().map(|name| format!(".globl {name}\n{name}: nop\n")).collect();
        crate::save(&source, labels.as_bytes())?;
        let object = self.compile(&source, &mut Command::new("clang"))?;
        self.link(library, &["-shared", "-soname", library], &[object])
    }

    fn make_unwinder(&self, toolchain: &Toolchain) -> Result<()> {
        let source = toolchain.sysroot.join(UNWINDER);
        for header in HEADERS {
            crate::save(&self.folder.join(header).with_extension("h"), b"")?;
        }
        let compile = |name| {
            let mut clang = Command::new("clang");
            clang.args(["-O2", "-fPIC", "-ffreestanding", "-nostdlibinc", "-funwind-tables"]);
            clang.args(["-fno-exceptions", "-fno-rtti", "-fvisibility=hidden", "-DNDEBUG"]);
            clang.args(["-D_LIBUNWIND_IS_NATIVE_ONLY", "-D_LIBUNWIND_HIDE_SYMBOLS"]);
            clang.args(["-D_LIBUNWIND_USE_DLADDR=0", "-I.", "-I"]).arg(source.join("include"));
            clang.arg("-include").arg(toolchain.checkout.packaging("android/bionic.h"));
            self.compile(&source.join("src").join(name), &mut clang)
        };
        let objects = UNWINDER_SOURCES.into_iter().map(compile).collect::<Result<Vec<_>>>()?;
        // The linker goes by a file's contents, so one merged object serves as an archive.
        self.link("libunwind.a", &["--relocatable"], &objects)
    }

    fn compile(&self, source: &Path, clang: &mut Command) -> Result<PathBuf> {
        let object = self.folder.join(source.file_name().unwrap_or_default()).with_extension("o");
        clang.current_dir(&self.folder).arg(self.abi.clang_flag());
        program::run(clang.arg("-c").arg(source).arg("-o").arg(&object))?;
        Ok(object)
    }

    fn link(&self, name: &str, flags: &[&str], objects: &[PathBuf]) -> Result<()> {
        let mut linker = Command::new(&self.linker);
        linker.args(["-flavor", "gnu"]).args(flags).args(objects);
        program::run(linker.arg("-o").arg(self.folder.join(name))).map(drop)
    }
}
