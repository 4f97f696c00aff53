//! The screens. Each is one function that paints itself with the [`Kit`] and says what it wants.

mod bindings;
mod breakout;
mod calibration;
mod card;
mod credits;
mod guide;
mod lesson;
mod paper;
mod pause;
mod race;
mod replace;
mod results;
mod settings;
mod stages;
mod state;
mod summary;
mod test_report;
mod title;

use sockeye_art::Creature;
use sockeye_audio::SongTime;
use sockeye_saves::{Move, SaveStore, Settings, Stored};
use sockeye_stages::Leg;

pub(crate) use self::state::State;
use crate::breakout::Breakout;
use crate::kit::Kit;
use crate::run::Run;
use crate::session::Session;
use crate::ui::{Rect, captions};
use crate::{Device, Film, Thumb};
use sockeye_app::KeyboardLayout;

/// What the game shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The salmon on its course, with the HUD or the results.
    #[default]
    Race,
    /// The escape from the fish farm.
    Breakout,
    /// A film.
    Film(Film),
    /// The book's cover.
    Title,
    /// The globe, from which a run starts.
    Globe,
    /// The globe, from which any stage can be practised.
    Practice,
    /// The pause menu.
    Pause,
    /// How each move is made on the device in hand.
    Moves,
    /// A run, stage by stage.
    Summary,
    /// The settings.
    Settings,
    /// The keys and the pad's controls.
    Bindings,
    /// Tapping along, to measure the audio delay.
    Calibration,
    /// The water lab.
    Lab,
    /// What the one-minute test found.
    TestReport,
    /// Who made what.
    Credits,
    /// A creature's page of the field guide.
    Guide(Creature),
    /// Asks whether to leave the game.
    Leave,
    /// Asks whether a new run may replace the one that is under way.
    Replace,
}

impl Screen {
    /// What logs and commands call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Breakout => "breakout",
            Self::Film(film) => film.name(),
            Self::Title => "title",
            Self::Globe => "globe",
            Self::Practice => "practice",
            Self::Pause => "pause",
            Self::Moves => "moves",
            Self::Summary => "summary",
            Self::Settings => "settings",
            Self::Bindings => "bindings",
            Self::Calibration => "calibration",
            Self::Lab => "lab",
            Self::TestReport => "test-report",
            Self::Credits => "credits",
            Self::Guide(_) => "guide",
            Self::Leave => "leave",
            Self::Replace => "replace",
        }
    }

    /// Whether the player steers on it, and can pause it.
    pub(crate) fn is_play(self) -> bool {
        matches!(self, Self::Race | Self::Breakout)
    }

    /// Whether it only waits for the player, with nothing on it to follow or to keep time with.
    pub(crate) fn can_idle(self) -> bool {
        !self.is_play() && !matches!(self, Self::Film(_) | Self::Calibration | Self::Lab)
    }
}

/// What a screen wants of the game.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// To put a screen over this one.
    Open(Screen),
    /// To put one in this one's place.
    Turn(Screen),
    Back,
    Title,
    Quit,
    NewRun(Leg),
    ResumeRun,
    Practise(Leg),
    Train,
    SkipLesson,
    Watch(Stored),
    Continue,
    /// To start the Breakout afresh.
    BreakOut,
    /// To do this in it, and to leave its pause menu.
    Flop(sockeye_breakout::Action),
    /// Tester mode's leap to its next room.
    SkipRoom,
    /// To start the one-minute test.
    Checkup,
    ShareReport,
    /// Tester mode's leap to a stage's end.
    SkipStage {
        goal_met: bool,
    },
}

/// What a screen can see and change.
pub(crate) struct Context<'a> {
    pub(crate) run: &'a Run,
    pub(crate) breakout: &'a Breakout,
    pub(crate) session: &'a Session,
    pub(crate) saves: &'a mut SaveStore,
    /// A copy, which is saved if a screen changes it.
    pub(crate) settings: &'a mut Settings,
    pub(crate) state: &'a mut State,
    pub(crate) device: Device,
    pub(crate) layout: &'a KeyboardLayout,
    pub(crate) thumb: Option<Thumb>,
    /// The time of the input that is being answered, or else of the frame.
    pub(crate) at: SongTime,
    /// Since the screen came up, or its card last changed.
    pub(crate) seconds: f32,
    /// Whether a race lies under the menus.
    pub(crate) over_race: bool,
    pub(crate) has_postcards: bool,
    pub(crate) has_sound: bool,
    /// Where the sound is going, which the audio delay is kept under.
    pub(crate) output: &'static str,
    pub(crate) is_phone: bool,
}

impl Context<'_> {
    /// How `the_move` is made on the device in hand.
    fn prompt(&self, the_move: Move) -> &str {
        self.device.prompt(the_move, &self.settings.bindings, self.layout)
    }
}

/// Returns the room that the screen leaves for a creature, if it shows one.
pub(crate) fn show(
    screen: Screen,
    kit: &mut Kit,
    context: &mut Context,
) -> Option<(Creature, Rect)> {
    let is_breaking_out = context.breakout.attempt().is_some();
    match screen {
        Screen::Title => return Some((Creature::Spawner, title::show(kit, context))),
        Screen::Guide(creature) => return Some((creature, guide::show(kit, creature))),
        Screen::Race => race::show(kit, context),
        Screen::Breakout => breakout::show(kit, context),
        Screen::Film(film) => {
            film.at(context.seconds)
                .into_iter()
                .for_each(|take| captions::paint(&mut kit.painter, take));
        }
        Screen::Globe => stages::new_run(kit, context),
        Screen::Practice => stages::practice(kit, context),
        Screen::Pause if is_breaking_out => breakout::pause(kit, context),
        Screen::Moves if is_breaking_out => breakout::moves(kit, context),
        Screen::Pause => pause::show(kit, context),
        Screen::Moves => pause::moves(kit, context),
        Screen::Summary => summary::show(kit, context),
        Screen::Settings => settings::show(kit, context),
        Screen::Bindings => bindings::show(kit, context),
        Screen::Calibration => calibration::show(kit, context),
        Screen::Lab => context.state.lab.show(kit, context.layout),
        Screen::TestReport => test_report::show(kit, context),
        Screen::Credits => credits::show(kit),
        Screen::Leave => title::leave(kit, context),
        Screen::Replace => replace::show(kit, context),
    }
    None
}
