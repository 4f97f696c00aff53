//! Signing, with the user's key or a debug one.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};

use crate::package::checkout::read;
use crate::package::program;

const STORE_PASSWORD: &str = "SOCKEYE_KEYSTORE_PASSWORD";
const KEY_PASSWORD: &str = "SOCKEYE_KEY_PASSWORD";
/// Passwords travel in the environment alone, since every user can read a command line.
pub const PASSWORD_VARIABLES: [&str; 2] = [STORE_PASSWORD, KEY_PASSWORD];

/// Android's own tools use the same file, alias and password.
const DEBUG_ALIAS: &str = "androiddebugkey";
const DEBUG_PASSWORD: &str = "android";

#[derive(clap::Args)]
pub struct KeyFlags {
    /// Sign the APK with this, whose password is in SOCKEYE_KEYSTORE_PASSWORD [default: SOCKEYE_KEYSTORE, or a debug key]
    #[arg(long, value_name = "FILE")]
    keystore: Option<PathBuf>,
    /// Which key, if it holds several. One with its own password takes SOCKEYE_KEY_PASSWORD [default: SOCKEYE_KEY_ALIAS]
    #[arg(long, value_name = "NAME")]
    key_alias: Option<OsString>,
}

impl KeyFlags {
    pub fn is_given(&self) -> bool {
        self.keystore.is_some() || self.key_alias.is_some()
    }
}

pub enum Key {
    Own { store: PathBuf, alias: Option<OsString> },
    Debug { store: PathBuf },
}

/// A workflow sets a secret that is missing to nothing.
fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

impl Key {
    pub fn choose(flags: KeyFlags) -> Result<Self> {
        let alias = flags.key_alias.or_else(|| variable("SOCKEYE_KEY_ALIAS"));
        let Some(store) = flags.keystore.or_else(|| Some(variable("SOCKEYE_KEYSTORE")?.into()))
        else {
            ensure!(alias.is_none(), "a key's alias was given, but no --keystore");
            let folder = variable("ANDROID_USER_HOME").map(PathBuf::from);
            let folder = folder.or_else(|| Some(env::home_dir()?.join(".android")));
            let folder =
                folder.context("there is no home folder for a debug key; use --keystore")?;
            return Ok(Self::Debug { store: std::path::absolute(folder.join("debug.keystore"))? });
        };
        ensure!(store.is_file(), "there is no keystore at {}", store.display());
        ensure!(
            variable(STORE_PASSWORD).is_some(),
            "set {STORE_PASSWORD} to the keystore's password"
        );
        Ok(Self::Own { store: std::path::absolute(store)?, alias })
    }

    pub fn sign(&self, apk: &[u8]) -> Result<Vec<u8>> {
        let scratch = tempfile::tempdir()?;
        let file = scratch.path().join("sockeye.apk");
        crate::save(&file, apk)?;

        let mut signer = Command::new("apksigner");
        // Every phone that the game runs on reads the later kinds of signature.
        signer.args(["sign", "--v1-signing-enabled", "false"]);
        signer.args(["--ks-pass", &format!("env:{STORE_PASSWORD}")]);
        match self {
            Self::Own { store, alias } => {
                let password = variable(KEY_PASSWORD).map_or(STORE_PASSWORD, |_| KEY_PASSWORD);
                signer.arg("--ks").arg(store).args(["--key-pass", &format!("env:{password}")]);
                signer.args(alias.iter().flat_map(|alias| ["--ks-key-alias".as_ref(), &**alias]));
            }
            Self::Debug { store } => {
                if !store.exists() {
                    make_debug_key(store).context("cannot make a debug key")?;
                }
                signer.arg("--ks").arg(store).args(["--ks-key-alias", DEBUG_ALIAS]);
                signer.env(STORE_PASSWORD, DEBUG_PASSWORD);
            }
        }
        let output = signer.arg(&file).stdin(Stdio::null()).output();
        let output = output.context("apksigner is needed, and cannot be run")?;
        // Its reasons come with Java's stack traces, whose lines are indented.
        let complaint = String::from_utf8_lossy(&output.stderr);
        let reasons =
            Vec::from_iter(complaint.lines().filter(|line| !line.starts_with('\t')).take(2));
        ensure!(output.status.success(), "cannot sign with {self}: {}", reasons.join(": "));
        read(&file)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Own { store, .. } => write!(out, "the keystore {}", store.display()),
            Self::Debug { store } => write!(out, "the debug key in {}", store.display()),
        }
    }
}

fn make_debug_key(store: &Path) -> Result<()> {
    fs::create_dir_all(store.with_file_name(""))?;
    let mut keytool = Command::new("keytool");
    keytool.args(["-genkeypair", "-keyalg", "RSA", "-keysize", "2048", "-validity", "10950"]);
    keytool.args(["-alias", DEBUG_ALIAS, "-dname", "CN=Android Debug, O=Android, C=US"]);
    keytool.args(["-storepass:env", STORE_PASSWORD, "-keypass:env", STORE_PASSWORD]);
    program::run(keytool.arg("-keystore").arg(store).env(STORE_PASSWORD, DEBUG_PASSWORD)).map(drop)
}
