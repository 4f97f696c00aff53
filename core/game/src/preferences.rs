//! The settings in force: those that are saved, under any that a flag overrules.

use sockeye_saves::{Notice, Quality, Settings, Vault};

use crate::Setup;

/// A flag holds until the player changes that setting, and is never saved.
pub(crate) struct Overrides {
    pub(crate) quality: Option<Quality>,
    full_screen: bool,
    retro: Option<sockeye_draw::Retro>,
}

impl Overrides {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self { quality: setup.quality, full_screen: setup.full_screen, retro: setup.retro }
    }

    pub(crate) fn in_force(&self, vault: &Vault) -> Settings {
        let saved = *vault.settings();
        let quality = self.quality.unwrap_or(saved.quality);
        Settings { quality, full_screen: self.full_screen || saved.full_screen, ..saved }
    }

    /// Saves whatever `wanted` changes of the settings in force.
    pub(crate) fn change(&mut self, mut wanted: Settings, vault: &mut Vault) {
        let (before, saved) = (self.in_force(vault), vault.settings());
        if wanted == before {
            return;
        }
        self.quality.take_if(|quality| *quality != wanted.quality);
        self.retro.take_if(|_| wanted.retro != before.retro);
        self.full_screen &= wanted.full_screen;
        if self.quality.is_some() {
            wanted.quality = saved.quality;
        }
        if self.full_screen {
            wanted.full_screen = saved.full_screen;
        }
        *vault.settings_mut() = wanted;
    }

    pub(crate) fn retro(&self, settings: &Settings) -> sockeye_draw::Retro {
        let mut retro = sockeye_draw::Retro::from(settings.retro);
        retro.wobble *= f32::from(!settings.reduced_motion);
        self.retro.unwrap_or(retro)
    }
}

/// Lowers the saved quality after a crash. Returns what to tell the player, if that changed it.
pub(crate) fn make_safe(vault: &mut Vault) -> Option<Notice> {
    (vault.settings().quality != Quality::Low).then(|| {
        vault.settings_mut().quality = Quality::Low;
        Notice::new("The game stopped while it was starting, so the quality is now Low.")
    })
}
