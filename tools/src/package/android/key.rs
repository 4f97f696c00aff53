//! Signing, with the user's key or a debug one.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs};

use anyhow::{Context, Result, bail, ensure};

use super::Format;
use crate::package::checkout::read;
use crate::package::passwords::{KEY_PASSWORD, STORE_PASSWORD};
use crate::package::program;

/// Android's own tools use the same file, alias and password.
const DEBUG_ALIAS: &str = "androiddebugkey";
const DEBUG_PASSWORD: &str = "android";

#[derive(clap::Args)]
pub struct KeyFlags {
    /// Sign the package with this, whose password is in SOCKEYE_KEYSTORE_PASSWORD [default: SOCKEYE_KEYSTORE, or a debug key]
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

    /// The user's own, by the flag or else by the environment.
    pub fn store(&self) -> Option<PathBuf> {
        self.keystore.clone().or_else(|| Some(variable("SOCKEYE_KEYSTORE")?.into()))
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
        let (store, alias) =
            (flags.store(), flags.key_alias.or_else(|| variable("SOCKEYE_KEY_ALIAS")));
        let Some(store) = store else {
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

    /// Returns `package`, signed.
    pub fn sign(&self, package: &[u8], format: Format) -> Result<Vec<u8>> {
        if let Self::Debug { store } = self
            && !store.exists()
        {
            make_debug_key(store).context("cannot make a debug key")?;
        }
        let scratch = tempfile::tempdir()?;
        let file = scratch.path().join("sockeye.zip");
        crate::save(&file, package)?;
        match format {
            Format::Apk => self.sign_apk(&file),
            Format::Bundle => self.sign_bundle(&file),
        }?;
        read(&file)
    }

    fn sign_apk(&self, file: &Path) -> Result<()> {
        let mut signer = Command::new("apksigner");
        // Every phone that the game runs on reads the later kinds of signature.
        signer.args(["sign", "--v1-signing-enabled", "false"]).arg("--ks").arg(self.store());
        signer.args(["--ks-pass", &format!("env:{STORE_PASSWORD}")]);
        signer.args(["--key-pass", &format!("env:{}", self.key_password())]);
        signer.args(self.alias().iter().flat_map(|alias| ["--ks-key-alias".as_ref(), *alias]));
        self.run(signer.arg(file)).map(drop)
    }

    fn sign_bundle(&self, file: &Path) -> Result<()> {
        let alias = self.alias().map_or_else(|| self.only_alias(), |alias| Ok(alias.into()))?;
        let mut signer = Command::new("jarsigner");
        signer.arg("-keystore").arg(self.store());
        signer.args(["-storepass:env", STORE_PASSWORD, "-keypass:env", self.key_password()]);
        self.run(signer.arg(file).arg(alias)).map(drop)
    }

    /// Unlike apksigner, jarsigner must be told which key even of one.
    fn only_alias(&self) -> Result<OsString> {
        let mut keytool = Command::new("keytool");
        keytool.args(["-J-Duser.language=en", "-list", "-v", "-storepass:env", STORE_PASSWORD]);
        let listing = self.run(keytool.arg("-keystore").arg(self.store()))?;
        let aliases = listing.lines().filter_map(|line| line.strip_prefix("Alias name: "));
        match Vec::from_iter(aliases)[..] {
            [only] => Ok(only.into()),
            ref all => bail!("{self} holds {} keys; choose one with --key-alias", all.len()),
        }
    }

    fn store(&self) -> &Path {
        let (Self::Own { store, .. } | Self::Debug { store }) = self;
        store
    }

    fn alias(&self) -> Option<&OsStr> {
        match self {
            Self::Own { alias, .. } => alias.as_deref(),
            Self::Debug { .. } => Some(DEBUG_ALIAS.as_ref()),
        }
    }

    /// The variable that holds it.
    fn key_password(&self) -> &'static str {
        let has_its_own = matches!(self, Self::Own { .. }) && variable(KEY_PASSWORD).is_some();
        if has_its_own { KEY_PASSWORD } else { STORE_PASSWORD }
    }

    /// Runs a program that opens the store, and returns its standard output.
    fn run(&self, command: &mut Command) -> Result<String> {
        if let Self::Debug { .. } = self {
            command.env(STORE_PASSWORD, DEBUG_PASSWORD);
        }
        let name = command.get_program().display().to_string();
        let output = command.stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("{name} is needed, and cannot be run"))?;
        let [said, complaint] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        // Their reasons come with Java's stack traces, whose lines are indented.
        let reasons = complaint.lines().chain(said.lines()).filter(|line| !line.starts_with('\t'));
        let reasons = Vec::from_iter(reasons.take(2)).join(": ");
        ensure!(output.status.success(), "cannot sign with {self}: {reasons}");
        Ok(said.into_owned())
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
