//! The committed list of what the library may take from a phone.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Abi;
use crate::package::checkout::{Checkout, read_text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Symbols {
    /// By library: those that every phone has.
    required: BTreeMap<String, Vec<String>>,
    /// By library: those that only 32-bit phones need have.
    #[serde(rename = "armeabi-v7a")]
    armv7: BTreeMap<String, Vec<String>>,
    /// Those that may be missing, and so may be imported only weakly.
    optional: Vec<String>,
}

impl Symbols {
    pub const FILE: &str = "android/symbols.toml";

    pub fn read(checkout: &Checkout) -> Result<Self> {
        let file = checkout.packaging(Self::FILE);
        toml::from_str(&read_text(&file)?).with_context(|| file.display().to_string())
    }

    /// Each library, with its names on `abi`.
    pub fn libraries(&self, abi: Abi) -> impl Iterator<Item = (&str, Vec<&String>)> {
        self.required.iter().map(move |(library, names)| {
            let more = self.armv7.get(library).filter(|_| abi == Abi::Armv7);
            (library.as_str(), names.iter().chain(more.into_iter().flatten()).collect())
        })
    }

    pub fn allows(&self, abi: Abi, name: &str, is_weak: bool) -> bool {
        let optional = self.optional.iter().filter(|_| is_weak);
        self.libraries(abi).flat_map(|(_, names)| names).chain(optional).any(|it| it == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_phone_may_lack_is_allowed_only_as_a_weak_import() {
        let list = "optional = ['statx']\nrequired = { 'libc.so' = ['read'] }\n\
            armeabi-v7a = { 'libc.so' = ['mmap64'] }";
        let symbols: Symbols = toml::from_str(list).unwrap();
        let allowed = |name| [false, true].map(|weak| symbols.allows(Abi::Arm64, name, weak));
        assert_eq!(["read", "statx", "fork"].map(allowed), [[true; 2], [false, true], [false; 2]]);
        assert_eq!(Abi::PHONES.map(|abi| symbols.allows(abi, "mmap64", false)), [false, true]);
    }
}
