//! Reads just enough of SPIR-V to see what a shader asks of its pipeline.

pub(crate) mod op {
    pub const ENTRY_POINT: u32 = 15;
    pub const CAPABILITY: u32 = 17;
    pub const TYPE_FLOAT: u32 = 22;
    pub const TYPE_VECTOR: u32 = 23;
    pub const TYPE_MATRIX: u32 = 24;
    pub const TYPE_ARRAY: u32 = 28;
    pub const TYPE_STRUCT: u32 = 30;
    pub const TYPE_POINTER: u32 = 32;
    pub const CONSTANT: u32 = 43;
    pub const FUNCTION: u32 = 54;
    pub const VARIABLE: u32 = 59;
    pub const DECORATE: u32 = 71;
    pub const MEMBER_DECORATE: u32 = 72;
    pub const QUANTIZE_TO_F16: u32 = 116;
    pub const PHI: u32 = 245;
}

pub(crate) mod decoration {
    pub const RELAXED_PRECISION: u32 = 0;
    pub const LOCATION: u32 = 30;
    pub const BINDING: u32 = 33;
    pub const DESCRIPTOR_SET: u32 = 34;
    pub const OFFSET: u32 = 35;
}

pub(crate) mod storage {
    pub const INPUT: u32 = 1;
    pub const OUTPUT: u32 = 3;
}

pub(crate) const HEADER_WORDS: usize = 5;
const MAGIC: u32 = 0x0723_0203;
const VERSION_1_0: u32 = 0x1_0000;
/// In std140, a matrix's columns and an array's elements are each padded to a multiple of this.
const ROW_BYTES: u32 = 16;
/// No real block nests deeper, and a damaged one could nest for ever.
const MAX_NESTING: u32 = 8;

/// One shader, whose instructions are all whole.
pub(crate) struct Module {
    pub words: Vec<u32>,
}

/// A descriptor that a shader declares.
pub(crate) struct Resource {
    pub set: u32,
    pub binding: u32,
    /// Its size, if it is a uniform block.
    pub block_bytes: Option<u32>,
}

impl Module {
    /// `None` unless `bytes` have the form of SPIR-V 1.0.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let (words, []) = bytes.as_chunks() else { return None };
        let module = Self { words: words.iter().copied().map(u32::from_le_bytes).collect() };
        let is_whole = module.words.starts_with(&[MAGIC, VERSION_1_0])
            && HEADER_WORDS + module.instructions().flatten().count() == module.words.len();
        is_whole.then_some(module)
    }

    /// Each instruction, with its first word.
    pub fn instructions(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = self.words.get(HEADER_WORDS..).unwrap_or_default();
        std::iter::from_fn(move || {
            let length = (rest.first()? >> 16) as usize;
            rest.split_off(..length).filter(|_| length > 0)
        })
    }

    /// The operands of each instruction with this opcode.
    pub fn operands(&self, opcode: u32) -> impl Iterator<Item = &[u32]> {
        (self.instructions().filter(move |instruction| instruction[0] & 0xffff == opcode))
            .map(|instruction| &instruction[1..])
    }

    /// The locations of its inputs or of its outputs.
    pub fn locations(&self, storage: u32) -> impl Iterator<Item = u32> {
        self.operands(op::VARIABLE).filter_map(move |operands| match *operands {
            [_, id, class, ..] if class == storage => self.decoration(id, decoration::LOCATION),
            _ => None,
        })
    }

    pub fn resources(&self) -> impl Iterator<Item = Resource> {
        self.operands(op::VARIABLE).filter_map(|operands| {
            let &[pointer, id, ..] = operands else { return None };
            let &pointee = self.definition(op::TYPE_POINTER, pointer)?.last()?;
            let is_block = self.definition(op::TYPE_STRUCT, pointee).is_some();
            Some(Resource {
                set: self.decoration(id, decoration::DESCRIPTOR_SET)?,
                binding: self.decoration(id, decoration::BINDING)?,
                block_bytes: is_block.then(|| self.size_of(pointee, 0).unwrap_or(u32::MAX)),
            })
        })
    }

    fn decoration(&self, id: u32, kind: u32) -> Option<u32> {
        let mut all = self.operands(op::DECORATE);
        all.find_map(|operands| operands.strip_prefix(&[id, kind])?.first().copied())
    }

    /// The operands that define the type `id`, if `opcode` does.
    fn definition(&self, opcode: u32, id: u32) -> Option<&[u32]> {
        self.operands(opcode).find_map(|operands| operands.strip_prefix(&[id]))
    }

    /// The bytes that a type takes in std140.
    fn size_of(&self, id: u32, nesting: u32) -> Option<u32> {
        let size_of = |part| (nesting < MAX_NESTING).then(|| self.size_of(part, nesting + 1))?;
        if let Some(&[_, parts]) = self.definition(op::TYPE_VECTOR, id) {
            parts.checked_mul(4)
        } else if let Some(&[_, columns]) = self.definition(op::TYPE_MATRIX, id) {
            columns.checked_mul(ROW_BYTES)
        } else if let Some(&[element, length]) = self.definition(op::TYPE_ARRAY, id) {
            let mut constants = self.operands(op::CONSTANT);
            let length = constants.find(|operands| operands.get(1) == Some(&length))?.get(2)?;
            size_of(element)?.checked_next_multiple_of(ROW_BYTES)?.checked_mul(*length)
        } else if let Some([earlier @ .., last]) = self.definition(op::TYPE_STRUCT, id) {
            let about_last = [id, earlier.len() as u32, decoration::OFFSET];
            let mut all = self.operands(op::MEMBER_DECORATE);
            let offset = all.find_map(|operands| operands.strip_prefix(&about_last)?.first())?;
            offset.checked_add(size_of(*last)?)
        } else {
            Some(4)
        }
    }
}
