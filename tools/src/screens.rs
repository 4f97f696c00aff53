//! The screens that `shot` and `gallery` can draw, and how the game is brought to each.

use std::str::FromStr;
use std::time::Duration;

use anyhow::Result;
use sockeye::OffscreenGame;
use sockeye_app::{FrameCost, Heat, Input, Key, Pointer, PointerPhase};
use sockeye_game::{Creature, Film, Phase, Pilot, Screen, Setup};
use sockeye_runtime::Output;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Countdown,
    /// With a thumb on the stick.
    Hud,
    Pause,
    Results,
    Travel,
    Training,
    Ghost,
    Summary,
    TestReport,
    /// One that the game can open on.
    Opening(Screen),
}

impl Subject {
    pub fn all() -> impl Iterator<Item = Self> {
        use Screen::{
            Bindings, Calibration, Credits, Globe, Leave, Moves, Practice, Replace, Settings, Title,
        };
        let menus = [
            Title,
            Globe,
            Replace,
            Practice,
            Settings,
            Bindings,
            Moves,
            Calibration,
            Screen::LAB,
            Credits,
            Leave,
        ];
        let films = Film::ALL.map(Screen::Film).into_iter();
        let others = films.chain([Screen::BREAKOUT]).chain(Creature::ALL.map(Screen::Guide));
        let played = [
            Self::Countdown,
            Self::Hud,
            Self::Pause,
            Self::Results,
            Self::Travel,
            Self::Training,
            Self::Ghost,
            Self::Summary,
            Self::TestReport,
        ];
        menus.map(Self::Opening).into_iter().chain(played).chain(others.map(Self::Opening))
    }

    pub fn name(self) -> String {
        match self {
            Self::Countdown => "countdown".into(),
            Self::Hud => "hud".into(),
            Self::Training => "training".into(),
            Self::Ghost => "ghost".into(),
            Self::Summary => "summary".into(),
            Self::TestReport => Screen::TestReport.name().into(),
            Self::Pause => "pause".into(),
            Self::Results => "results".into(),
            Self::Travel => "travel".into(),
            Self::Opening(Screen::Guide(creature)) => format!("guide-{}", creature.id()),
            Self::Opening(screen) => screen.name().into(),
        }
    }

    /// The stage that it is seen on, unless another is asked for.
    pub fn usual_stage(self) -> &'static str {
        match self {
            Self::Opening(Screen::Film(Film::Spawning)) => "alpine-lake",
            Self::Opening(Screen::Film(Film::Captivity)) => "fish-farm",
            Self::Ghost => "hatchery",
            Self::Summary => "fish-farm",
            _ => "big-blue",
        }
    }

    /// Long enough for it to have settled.
    pub fn usual_seconds(self) -> f32 {
        if matches!(self, Self::Countdown | Self::Hud) { 0.9 } else { 2.0 }
    }

    /// A game in which it has just come up.
    pub fn open(
        self,
        mut setup: Setup,
        start: impl FnOnce(Setup) -> Result<OffscreenGame>,
    ) -> Result<OffscreenGame> {
        (setup.screen, setup.pilot) = match self {
            Self::Opening(screen) => (screen, setup.pilot),
            Self::Countdown | Self::Hud | Self::Pause => (Screen::Race, Pilot::Player),
            Self::Training => (Screen::Title, Pilot::Player),
            Self::TestReport => (Screen::Settings, Pilot::Player),
            Self::Ghost => (Screen::Practice, Pilot::Player),
            Self::Results | Self::Travel | Self::Summary => (Screen::Race, setup.pilot),
        };
        let mut game = start(setup)?;
        if self == Self::Opening(Screen::Calibration) {
            game = game.with_sound()?;
        }
        game.skip_until(|game| game.status().has_all_content)?;
        match self {
            Self::Hud => {
                game.skip_to(200.0)?;
                let at_px = game.extent().as_vec2() * glam::vec2(0.7, 0.75);
                for (phase, at_px) in [
                    (PointerPhase::Down, at_px),
                    (PointerPhase::Move, at_px.with_x(at_px.x + 40.0)),
                ] {
                    game.send(Input::Pointer { by: Pointer::Finger(0), phase, at_px });
                    game.wait(0.3)?;
                }
            }
            Self::Pause => {
                game.skip_to(200.0)?;
                game.send(Input::Back);
            }
            Self::Results => finish(&mut game)?,
            Self::Travel => {
                finish(&mut game)?;
                game.tap(Key::Enter);
            }
            Self::Training => {
                game.click("TRAINING")?;
                game.skip_to(100.0)?;
            }
            Self::Ghost => {
                game.click("SWIM")?;
                finish(&mut game)?;
                game.wait(1.0)?;
                game.click("RETRY")?;
                game.skip_until(|game| game.status().phase == Phase::Racing)?;
                // Dropping back and aside brings it into view.
                for key in [Key::S, Key::D] {
                    game.hold(key, true);
                    game.wait(0.35)?;
                    game.hold(key, false);
                }
            }
            Self::Summary => {
                while game.status().screen != Screen::Summary {
                    if game.status().screen == Screen::Race {
                        finish(&mut game)?;
                    }
                    game.tap(Key::Enter);
                    game.wait(0.1)?;
                    game.skip_until(|game| game.status().phase != Phase::Travel)?;
                }
            }
            Self::TestReport => run_the_test(&mut game)?,
            Self::Opening(_) | Self::Countdown => {}
        }
        Ok(game)
    }
}

/// Off screen the clock is stepped, so the report gives that step and no real times.
fn run_the_test(game: &mut OffscreenGame) -> Result<()> {
    const BUTTON: &str = "ONE-MINUTE TEST";
    const STEP: Duration = Duration::from_millis(50);
    // It is on the last page, or the one before.
    for _ in 0..2 {
        if game.engine.app.survey().control(BUTTON).is_none() {
            game.click("Previous")?;
        }
    }
    game.click(BUTTON)?;
    while game.status().screen != Screen::TestReport {
        game.engine.app.settle();
        game.step(STEP, Output::UploadsOnly)?;
        let cost = FrameCost { interval: STEP, work: Duration::ZERO, gpu: None };
        game.engine.note_frame(cost, Heat::Cool, STEP.as_secs_f32().recip());
    }
    Ok(())
}

fn finish(game: &mut OffscreenGame) -> Result<()> {
    game.skip_to(game.engine.app.course().length_m())?;
    game.skip_until(|game| game.status().phase == Phase::Results)
}

impl FromStr for Subject {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let names = || Vec::from_iter(Self::all().map(Self::name)).join(", ");
        Self::all()
            .find(|subject| subject.name() == name)
            .ok_or_else(|| format!("use one of {}", names()))
    }
}
