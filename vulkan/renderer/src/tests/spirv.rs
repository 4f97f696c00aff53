//! Just enough of SPIR-V to lint the shaders that are built in.

use crate::programs::Program;

pub mod op {
    pub const EXTENSION: u32 = 10;
    pub const ENTRY_POINT: u32 = 15;
    pub const CAPABILITY: u32 = 17;
    pub const VARIABLE: u32 = 59;
    pub const DECORATE: u32 = 71;
    pub const MEMBER_DECORATE: u32 = 72;
    /// With an implicit level of detail, and with an explicit one.
    pub const IMAGE_SAMPLES: [u32; 2] = [87, 88];
    pub const KILL: u32 = 252;
}

pub mod decoration {
    pub const RELAXED_PRECISION: u32 = 0;
    pub const BUILT_IN: u32 = 11;
    pub const LOCATION: u32 = 30;
    pub const BINDING: u32 = 33;
    pub const DESCRIPTOR_SET: u32 = 34;
    pub const OFFSET: u32 = 35;
}

pub struct Module {
    /// Its program and stage, for messages.
    pub name: String,
    pub words: Vec<u32>,
}

impl Module {
    /// A program's vertex and fragment shaders.
    pub fn of(program: Program) -> [Self; 2] {
        let [vertex, fragment] = program.desc().shaders;
        [("vertex", vertex), ("fragment", fragment)].map(|(stage, bytes)| Self {
            name: format!("{program:?} {stage}"),
            words: bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect(),
        })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Program::ALL.into_iter().flat_map(Self::of)
    }

    /// The operands of each instruction with this opcode.
    pub fn operands(&self, opcode: u32) -> impl Iterator<Item = &[u32]> {
        const HEADER_WORDS: usize = 5;
        let mut rest = &self.words[HEADER_WORDS..];
        std::iter::from_fn(move || rest.split_off(..(rest.first()? >> 16) as usize))
            .filter(move |instruction| instruction[0] & 0xffff == opcode)
            .map(|instruction| &instruction[1..])
    }

    /// The values that one kind of decoration has.
    pub fn decorations(&self, kind: u32) -> impl Iterator<Item = u32> {
        self.operands(op::DECORATE).filter(move |words| words[1] == kind).map(|words| words[2])
    }
}
