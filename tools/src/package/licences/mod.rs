//! The licences of everything in a package.

mod crates;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::archive::Entry;
use super::checkout::{read, read_text};
use super::toolchain::{Build, Toolchain};

const RUST_NOTICES: &str = "LICENCES-rust.html";
const OUR_OWN: [(&str, &str); 2] = [
    ("Sockeye, under this licence or Apache-2.0, as you choose", "LICENSE-MIT"),
    ("Sockeye, under this licence or MIT, as you choose", "LICENSE-APACHE"),
];

pub struct Licences {
    /// The name of what is packed.
    title: String,
    /// Each text stands once, with all that it covers.
    sections: Vec<(BTreeSet<String>, String)>,
    /// Rust comes with the standard texts of the common licences, named by their SPDX ids.
    standard_texts: PathBuf,
    rust_notices: Vec<u8>,
}

impl Licences {
    /// Those of Sockeye, of Rust's standard library, and of the crates of these builds and their art.
    pub fn gather(toolchain: &Toolchain, title: &str, builds: &[&Build]) -> Result<Self> {
        let documents = toolchain.sysroot.join("share/doc/rust");
        let rust_notices = read(&documents.join("COPYRIGHT-library.html"))
            .context("this Rust came without its licences; use one from rustup or conda-forge")?;
        let standard_texts = documents.join("licenses");
        let mut licences =
            Self { title: title.into(), sections: Vec::new(), standard_texts, rust_notices };
        for (covered, file) in OUR_OWN {
            licences.add_file(covered, &toolchain.checkout.root.join(file))?;
        }
        let library = format!("Rust's standard library, as {RUST_NOTICES} sets out");
        licences.add_standard(&library, &["MIT", "Apache-2.0", "Unicode-3.0"])?;
        for build in builds {
            crates::add(&mut licences, toolchain, build)?;
        }
        Ok(licences)
    }

    pub fn add_file(&mut self, covered: &str, file: &Path) -> Result<()> {
        self.add(covered, &read_text(file)?);
        Ok(())
    }

    pub fn add_standard(&mut self, covered: &str, ids: &[&str]) -> Result<()> {
        ids.iter().try_for_each(|id| self.add_file(covered, &self.standard_text(id)))
    }

    fn standard_text(&self, id: &str) -> PathBuf {
        self.standard_texts.join(format!("{id}.txt"))
    }

    fn add(&mut self, covered: &str, text: &str) {
        let is_same = |known: &str| known.split_whitespace().eq(text.split_whitespace());
        match self.sections.iter_mut().find(|(_, known)| is_same(known)) {
            Some((all_covered, _)) => _ = all_covered.insert(covered.to_owned()),
            None => self.sections.push(([covered.to_owned()].into(), text.replace('\r', ""))),
        }
    }

    pub fn into_entries(self, folder: &str) -> Vec<Entry> {
        let mut file = format!("The licences of {} and of everything in it.\n", self.title);
        let (thick, thin) = ("=".repeat(80), "-".repeat(80));
        for (covered, text) in self.sections {
            let covered = Vec::from_iter(covered).join("\n");
            let _ = write!(file, "\n{thick}\n{covered}\n{thin}\n\n{}\n", text.trim_end());
        }
        vec![
            Entry::data(format!("{folder}/LICENCES.txt"), file),
            Entry::data(format!("{folder}/{RUST_NOTICES}"), self.rust_notices),
        ]
    }
}
