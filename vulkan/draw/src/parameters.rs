use bytemuck::NoUninit;

use crate::{MAX_MATERIALS, Material};

/// The size of a material's block of parameters.
pub const PARAMETER_BYTES: usize = 128;

/// The block that each material's shaders read.
#[derive(Clone, Debug)]
pub(crate) struct Parameters(Vec<(Material, [u8; PARAMETER_BYTES])>);

impl Default for Parameters {
    fn default() -> Self {
        Self(Vec::with_capacity(MAX_MATERIALS))
    }
}

impl Parameters {
    pub fn set<T: NoUninit>(&mut self, material: Material, value: &T) {
        const { assert!(size_of::<T>() <= PARAMETER_BYTES, "too many bytes of parameters") };
        let mut block = [0; PARAMETER_BYTES];
        block[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(value));
        match self.0.iter_mut().find(|entry| entry.0 == material) {
            Some(entry) => entry.1 = block,
            None => self.0.push((material, block)),
        }
    }

    pub fn take_from(&mut self, other: &Self) {
        other.0.iter().for_each(|(material, block)| self.set(*material, block));
    }

    pub fn get(&self, material: Material) -> &[u8; PARAMETER_BYTES] {
        let entry = self.0.iter().find(|entry| entry.0 == material);
        entry.map_or(&[0; PARAMETER_BYTES], |entry| &entry.1)
    }
}
