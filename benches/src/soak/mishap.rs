//! What is thrown at a run.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Serialize;
use sockeye_app::Input;
use sockeye_audio::FakeSpec;
use sockeye_draw::{Extent, Outcome};
use sockeye_game::Phase;
use sockeye_renderer::{Fault, HeadlessWindow};
use sockeye_runtime::{FRAME, Output};

use super::player::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mishap {
    Suspend,
    Resize,
    QualityChange,
    AudioLoss,
    SwapchainFault,
    DeviceLoss,
}

impl Mishap {
    /// Those that can come any number of times. The renderer gives up on a fourth lost device.
    pub const ORDINARY: [Self; 5] =
        [Self::Suspend, Self::Resize, Self::QualityChange, Self::AudioLoss, Self::SwapchainFault];

    /// Makes it happen, and sees the game through it. Returns false if it cannot happen just now.
    pub fn befall(self, player: &mut Player) -> Result<bool> {
        match self {
            Self::Suspend => suspend(player)?,
            Self::Resize => {
                let [width, height] = [(); 2].map(|()| 120 + player.dice.below(400));
                player.game.resize(Extent { width, height });
            }
            Self::QualityChange if player.game.status().phase == Phase::Racing => {
                player.back()?;
                player.change_quality()?;
                player.press("RESUME")?;
            }
            Self::AudioLoss => lose_audio(player)?,
            Self::SwapchainFault if player.has_window => {
                let faults = [Fault::OutOfDate, Fault::Suboptimal, Fault::Timeout];
                let fault = faults[player.dice.below(3) as usize];
                player.renderer().inject(fault);
            }
            Self::DeviceLoss => {
                let before = player.epoch;
                player.renderer().inject(Fault::DeviceLost);
                player.draw()?;
                ensure!(player.epoch != before, "the device was not lost");
            }
            Self::QualityChange | Self::SwapchainFault => return Ok(false),
        }
        player.draw()?;
        Ok(true)
    }
}

/// To the background for up to ten minutes, as on a phone.
fn suspend(player: &mut Player) -> Result<()> {
    let extent = player.game.extent();
    player.game.send(Input::FocusLost);
    player.speaker.supervisor.suspend(true);
    if !player.has_window {
        player.game.resize(Extent::default());
    } else if player.dice.below(2) == 0 {
        player.renderer().suspend();
    } else {
        // The window can die before the game is told.
        player.renderer().inject(Fault::SurfaceLost);
        player.step(FRAME, Output::Picture)?;
    }
    player.save()?;
    let away = Duration::from_secs_f32(player.dice.between(1.0, 600.0));
    let outcome = player.step(away, Output::Picture)?;
    ensure!(outcome != Outcome::Drawn, "a frame was drawn in the background");
    ensure!(player.speaker.device.streams().1 == 0, "a stream was open in the background");

    player.game.resize(extent);
    if player.has_window {
        player.renderer().resume(Arc::new(HeadlessWindow), extent)?;
    }
    player.speaker.supervisor.suspend(false);
    Ok(())
}

/// The device fails or falls silent, and the next is at another rate and may be slow to open.
fn lose_audio(player: &mut Player) -> Result<()> {
    let Player { dice, speaker, .. } = player;
    let rate_hz = [16_000, 44_100, 48_000][dice.below(3) as usize];
    let (opened, _) = speaker.device.streams();
    speaker.device.replace_with(FakeSpec { rate_hz, ..FakeSpec::default() }, dice.below(3));
    match dice.below(2) {
        0 => speaker.device.unplug(),
        _ => speaker.device.stall(Duration::from_secs(3600)),
    }
    let device = speaker.device.clone();
    player.until("another sound device", |_| device.streams() == (opened + 1, 1))
}
