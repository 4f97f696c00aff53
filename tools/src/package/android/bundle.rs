//! An app bundle, which is what Google Play takes.

use std::env;
use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use zip::ZipArchive;

use super::{Abi, LIBRARY};
use crate::package::archive::{self, Entry};
use crate::package::checkout::read;
use crate::package::program;

/// The library stays compressed, as in the APK, so no page size matters to how it is stored.
const CONFIG: &str = r#"{"optimizations": {"uncompressNativeLibraries": {"enabled": false}}}"#;
/// Play names the frames of a crash from what it finds here.
const SYMBOLS: &str = "com.android.tools.build.debugsymbols";

/// Google's program, or its jar.
pub struct Bundletool(Option<PathBuf>);

impl Bundletool {
    pub fn find() -> Result<Self> {
        let jar = env::var_os("BUNDLETOOL_JAR").filter(|jar| !jar.is_empty());
        let tool = Self(jar.map(std::path::absolute).transpose()?);
        program::run(tool.command().arg("version")).context(
            "an .aab is made by bundletool. Get it from https://github.com/google/bundletool/releases, \
             and set BUNDLETOOL_JAR to its jar or put it on the PATH",
        )?;
        Ok(tool)
    }

    fn command(&self) -> Command {
        let Some(jar) = &self.0 else { return Command::new("bundletool") };
        let mut java = Command::new("java");
        java.arg("-jar").arg(jar);
        java
    }

    /// `resources` are in aapt2's protocol-buffer form, and `entries` are named as in an APK. The
    /// bundle is not signed.
    pub fn build(
        &self,
        resources: &[u8],
        mut entries: Vec<Entry>,
        unstripped: &[(Abi, Vec<u8>)],
    ) -> Result<Vec<u8>> {
        let mut resources = ZipArchive::new(Cursor::new(resources))?;
        for index in 0..resources.len() {
            let (mut file, mut bytes) = (resources.by_index(index)?, Vec::new());
            file.read_to_end(&mut bytes)?;
            entries.push(Entry::data(file.name()?, bytes));
        }
        for Entry { name, .. } in &mut entries {
            match name.as_str() {
                "AndroidManifest.xml" => name.insert_str(0, "manifest/"),
                "classes.dex" => name.insert_str(0, "dex/"),
                _ => {}
            }
        }

        let scratch = tempfile::tempdir()?;
        let save = |name: &str, bytes: &[u8]| crate::save(&scratch.path().join(name), bytes);
        save("base.zip", &archive::zip(&entries)?)?;
        save("config.json", CONFIG.as_bytes())?;
        let mut tool = self.command();
        tool.current_dir(&scratch).arg("build-bundle");
        tool.args(["--modules=base.zip", "--config=config.json", "--output=game.aab"]);
        for (abi, library) in unstripped {
            save(&format!("{abi}.so"), library)?;
            tool.arg(format!("--metadata-file={SYMBOLS}/{abi}/{LIBRARY}.sym:{abi}.so"));
        }
        program::run(&mut tool)?;
        read(&scratch.path().join("game.aab"))
    }
}
