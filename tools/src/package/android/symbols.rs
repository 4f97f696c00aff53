//! The committed list of what the library may take from a phone.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::package::checkout::{Checkout, read_text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Symbols {
    /// By library: those that every phone has.
    required: BTreeMap<String, Vec<String>>,
    /// Those that may be missing, and so may be imported only weakly.
    optional: Vec<String>,
}

impl Symbols {
    pub const FILE: &str = "android/symbols.toml";

    pub fn read(checkout: &Checkout) -> Result<Self> {
        let file = checkout.packaging(Self::FILE);
        toml::from_str(&read_text(&file)?).with_context(|| file.display().to_string())
    }

    pub fn libraries(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.required.iter().map(|(library, names)| (library.as_str(), names.as_slice()))
    }

    pub fn allows(&self, name: &str, is_weak: bool) -> bool {
        let optional = self.optional.iter().filter(|_| is_weak);
        self.required.values().flatten().chain(optional).any(|listed| listed == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_phone_may_lack_is_allowed_only_as_a_weak_import() {
        let list = "optional = ['statx']\nrequired = { 'libc.so' = ['read'] }";
        let symbols: Symbols = toml::from_str(list).unwrap();
        let allowed = |name| [false, true].map(|is_weak| symbols.allows(name, is_weak));
        assert_eq!(["read", "statx", "fork"].map(allowed), [[true; 2], [false, true], [false; 2]]);
    }
}
