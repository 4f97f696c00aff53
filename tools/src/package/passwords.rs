//! The variables that hold a signing key's passwords. Those travel in the environment alone, since
//! every user can read a command line.

pub const STORE_PASSWORD: &str = "SOCKEYE_KEYSTORE_PASSWORD";
pub const KEY_PASSWORD: &str = "SOCKEYE_KEY_PASSWORD";
