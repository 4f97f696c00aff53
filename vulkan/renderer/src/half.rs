//! Makes `mediump` mean 16 bits on any GPU, as it does on a phone.

use std::collections::HashSet;

use crate::spirv::{HEADER_WORDS, Module, decoration, op};

/// The header's word that is one more than the highest id.
const BOUND: usize = 3;

/// The words of `exact`, with every result that may be 16 bits rounded to them.
pub(crate) fn rounded(exact: &Module) -> Vec<u32> {
    let mut module = exact.words[..HEADER_WORDS].to_vec();
    let (mut floats, mut relaxed, mut is_code) = (HashSet::new(), HashSet::new(), false);
    for instruction in exact.instructions() {
        let start = module.len();
        module.extend(instruction);
        match (instruction[0] & 0xffff, &instruction[1..]) {
            (op::DECORATE, &[id, decoration::RELAXED_PRECISION]) => _ = relaxed.insert(id),
            (op::TYPE_FLOAT, &[id, ..]) => _ = floats.insert(id),
            (op::TYPE_VECTOR, &[id, part, _]) if floats.contains(&part) => _ = floats.insert(id),
            (op::FUNCTION, _) => is_code = true,
            // These must stay together at the head of their block, and pass on what is already rounded.
            (op::PHI, _) => {}
            (_, &[kind, id, ..]) if is_code && floats.contains(&kind) && relaxed.contains(&id) => {
                let unrounded = module[BOUND];
                module[BOUND] += 1;
                module[start + 2] = unrounded;
                module.extend([4 << 16 | op::QUANTIZE_TO_F16, kind, id, unrounded]);
            }
            _ => {}
        }
    }
    module
}
