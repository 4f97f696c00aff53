//! What phone this is, as the test's first line has said.

use std::sync::OnceLock;

use crate::protocol::Boot;

static BOOT: OnceLock<Boot> = OnceLock::new();

pub fn start(boot: Boot) -> &'static Boot {
    BOOT.get_or_init(|| boot)
}

pub fn get() -> &'static Boot {
    BOOT.get().expect("it is the first line")
}
