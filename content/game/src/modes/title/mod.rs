//! The title, with the autopilot's swim behind it, the field guide and the credits.

mod cover;
mod credits;
mod exhibit;
mod guide;

use std::convert::Infallible;
use std::sync::Arc;

use sockeye_art::Creature;
use sockeye_audio::SongTime;
use sockeye_draw::Frame;
use sockeye_sound::GameMix;
use sockeye_stages::Direction;
use sockeye_time::HostTime;
use sockeye_ui::MenuIntent;

use crate::context::{Context, LastSeen};
use crate::mode::{Mode, Role, Screens};
use crate::request::{Reply, Request, Ui};
use crate::status::Readiness;
use crate::world::run::{Run, Swimmer};
use crate::world::{Staging, World};
use crate::{Coverage, Screen, Setup, effects};

/// How far a drag turns a model, in radians for each unit of the page.
const TURN_PER_UNIT: f32 = 0.015;
/// And how far up or down does.
const TURN_PER_PRESS: f32 = 0.2;

/// How far the swim behind the title has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AttractMode {
    /// It is held at the start of the last stage that was seen, until the title itself is.
    Parked {
        is_worth_showing: bool,
    },
    /// It is waiting for its water.
    Cued,
    Swimming,
}

pub(super) struct Title {
    world: World,
    attract_mode: AttractMode,
    /// Whether the swim is in the picture, in place of the still model.
    shows_the_swim: bool,
    /// How far the player has turned a model in radians, after the page that it is on and when that came up.
    turned: Option<((Screen, SongTime), f32)>,
}

impl Title {
    pub(super) fn new(setup: &Setup) -> Self {
        let world = World::new(Run::for_show(setup));
        Self { world, attract_mode: AttractMode::Cued, shows_the_swim: false, turned: None }
    }

    fn start_at_sea(&mut self, cx: &Context) {
        let (ocean, seed) = (self.world.run.map().ocean(), self.world.run.seed());
        self.world.restart(ocean, seed, Swimmer::Autopilot, cx);
        self.attract_mode = AttractMode::Cued;
    }

    /// How far the model has turned from side on, in radians. Left alone, it turns by itself.
    fn model_turn(&self, cx: &Context) -> f32 {
        let seconds = if cx.settings.reduced_motion { 0.0 } else { cx.screen_seconds() };
        let turned = self.turned.filter(|(page, _)| *page == (cx.screens.top(), cx.screens.since));
        match cx.screens.top() {
            Screen::Guide(_) => turned.map_or(0.35 * seconds, |(_, turn)| turn),
            _ => 0.3 + 0.2 * (0.5 * seconds).sin(),
        }
    }

    fn turn_model(&mut self, by: f32, cx: &Context) {
        self.turned = Some(((cx.screens.top(), cx.screens.since), self.model_turn(cx) + by));
    }
}

/// Whether the swim would be seen.
fn is_on_show(cx: &Context) -> bool {
    cx.screens.top() == Screen::Title && !cx.settings.reduced_motion
}

impl Screens for Title {
    type Action = Infallible;

    fn show(&self, screen: Screen, ui: &mut Ui<Infallible>, cx: &Context) {
        match screen {
            Screen::Guide(creature) => guide::show(ui, creature),
            Screen::Credits => credits::show(ui),
            Screen::Leave => cover::leave(ui, cx),
            _ => cover::show(ui, cx),
        }
    }

    fn act(&mut self, action: Infallible, _: &mut Context) -> Reply {
        match action {}
    }
}

impl Mode for Title {
    fn role(&self, screen: Screen) -> Option<Role> {
        match screen {
            Screen::Title => Some(Role::Home),
            Screen::Guide(_) | Screen::Credits | Screen::Leave => Some(Role::Menu),
            _ => None,
        }
    }

    fn enter(&mut self, cx: &mut Context) -> Option<Request> {
        let (LastSeen { leg, seed, is_unswum }, own) =
            (cx.last_seen.clone(), self.world.last_seen());
        let is_worth_showing = is_unswum && leg.direction == Direction::Up;
        if !(own.is_unswum && own.seed == seed && Arc::ptr_eq(own.leg.stage(), leg.stage())) {
            self.world.restart(leg, seed, Swimmer::Autopilot, cx);
        }
        self.attract_mode = AttractMode::Parked { is_worth_showing };
        None
    }

    fn leave(&mut self, cx: &mut Context) {
        self.world.run.cut(cx.song);
        cx.last_seen = self.world.last_seen();
    }

    fn take_intent(&mut self, intent: MenuIntent, cx: &Context) -> Option<Reply> {
        match (intent, cx.screens.top()) {
            (MenuIntent::Back, Screen::Title) => {
                return Some(Reply {
                    request: Some(Request::Open(Screen::Leave)),
                    ..Request::Back.into()
                });
            }
            (MenuIntent::Up, Screen::Guide(_)) => self.turn_model(TURN_PER_PRESS, cx),
            (MenuIntent::Down, Screen::Guide(_)) => self.turn_model(-TURN_PER_PRESS, cx),
            _ => return None,
        }
        Some(Reply::SILENT)
    }

    fn drag(&mut self, by: f32, cx: &Context) {
        self.turn_model(TURN_PER_UNIT * by, cx);
    }

    fn advance(&mut self, _: HostTime, cx: &mut Context) {
        match self.attract_mode {
            AttractMode::Swimming => self.world.swim_to(cx.song),
            _ => self.world.run.wait_until(cx.song),
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        match self.attract_mode {
            AttractMode::Parked { .. } if !is_on_show(cx) => {}
            AttractMode::Parked { is_worth_showing: true } => self.attract_mode = AttractMode::Cued,
            AttractMode::Parked { .. } => self.start_at_sea(cx),
            _ if self.world.run.film_due().is_some() => self.start_at_sea(cx),
            _ => self.world.run.press_continue(),
        }
        None
    }

    fn want(&mut self, _: Screen, cx: &mut Context) {
        self.world.want(&mut cx.assets);
    }

    fn animate(&mut self, cx: &mut Context) -> Readiness {
        let water = self.world.take_stock(cx);
        if self.attract_mode == AttractMode::Cued && !water.is_loading {
            self.attract_mode = AttractMode::Swimming;
        }
        let is_swimming = self.attract_mode == AttractMode::Swimming;
        self.shows_the_swim = is_swimming && !water.is_loading && is_on_show(cx);
        if self.shows_the_swim {
            self.world.animate(Staging::default(), cx);
        }
        // The menus need no water, so only the first picture and a swim that is under way wait for it.
        let (is_first, has_common) = (cx.song == SongTime::default(), cx.assets.common().is_some());
        let is_loading = !has_common || water.is_loading && (is_swimming || is_first);
        Readiness {
            is_loading,
            has_picture: has_common && !(is_loading && is_first),
            coverage: if is_swimming { water.coverage } else { Coverage::Whole },
        }
    }

    fn mix(&mut self, cx: &mut Context) -> GameMix {
        self.world.mix_for_show(cx)
    }

    fn draw(&self, cx: &Context, frame: &mut Frame) {
        if self.shows_the_swim {
            return self.world.draw(cx, frame);
        }
        effects::backdrop(cx.display.extent, frame);
        if let Some((room, menagerie)) = cx.screens.placement.viewport_px.zip(cx.assets.menagerie())
        {
            let creature = if let Screen::Guide(creature) = cx.screens.top() {
                creature
            } else {
                Creature::Spawner
            };
            let (pose, corners) = (
                (cx.screen_seconds(), self.model_turn(cx)),
                [room.top_left(), room.bottom_right()],
            );
            exhibit::exhibit(
                creature,
                menagerie.of(creature),
                pose,
                (cx.display.extent, corners),
                frame,
            );
        }
    }

    fn world(&self) -> Option<&World> {
        Some(&self.world)
    }
}
