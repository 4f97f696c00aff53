//! The shaders that the tests lint: the renderer's, and every game's in the workspace.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::programs::Program;
use crate::spirv::{self, Module};

pub mod op {
    pub use crate::spirv::op::*;

    pub const EXTENSION: u32 = 10;
    pub const LOAD: u32 = 61;
    /// With an implicit level of detail, and with an explicit one.
    pub const IMAGE_SAMPLES: [u32; 2] = [87, 88];
    pub const KILL: u32 = 252;
}

pub mod decoration {
    pub use crate::spirv::decoration::*;

    pub const BUILT_IN: u32 = 11;
}

/// The renderer's own shaders.
pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders")
}

/// The script that compiles them all.
pub fn build() -> Command {
    let mut sh = Command::new("sh");
    sh.arg(folder().join("build"));
    sh
}

/// The vertex shader of `program`.
pub(crate) fn vertex_shader(program: Program) -> Module {
    Module::parse(program.shaders[0]).unwrap()
}

/// A committed file of SPIR-V.
pub(crate) struct Shader {
    pub file: PathBuf,
    /// The name of its source, such as `sky.frag`.
    pub name: String,
    pub source: String,
    module: Module,
}

impl Shader {
    pub fn all() -> Vec<Self> {
        let listed = String::from_utf8(build().arg("--list").output().unwrap().stdout).unwrap();
        assert!(listed.lines().count() > 1, "no shader was found beyond the renderer's: {listed}");
        let files =
            listed.lines().flat_map(|folder| fs::read_dir(Path::new(folder).join("spv")).unwrap());
        files.map(|entry| Self::read(entry.unwrap().path())).collect()
    }

    fn read(file: PathBuf) -> Self {
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        let source = fs::read_to_string(file.ancestors().nth(2).unwrap().join(&name)).expect(&name);
        let module = Module::parse(&fs::read(&file).unwrap()).expect(&name);
        Self { file, name, source, module }
    }

    /// The values that one kind of decoration has.
    pub fn decorations(&self, kind: u32) -> impl Iterator<Item = u32> {
        self.operands(spirv::op::DECORATE)
            .filter(move |words| words[1] == kind)
            .map(|words| words[2])
    }
}

impl Deref for Shader {
    type Target = Module;

    fn deref(&self) -> &Module {
        &self.module
    }
}
