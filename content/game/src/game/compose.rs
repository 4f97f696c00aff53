//! A frame's picture: the scene, and the screen over it.

use glam::Vec2;
use sockeye_art::Creature;
use sockeye_audio::SongTime;
use sockeye_draw::{Extent, Frame, Overlay};
use sockeye_profile::zone;

use super::Game;
use crate::kit::{Kit, Use};
use crate::scene::{self, Staging};
use crate::screens::{self, Context, Request};
use crate::session::Mode;
use crate::ui::{Painter, Rect, notices};
use crate::{Screen, Survey};

/// What came of running the top screen.
#[derive(Default)]
pub(super) struct Shown {
    pub(super) request: Option<Request>,
    /// A creature, and the room for it.
    plate: Option<(Creature, Rect)>,
}

impl Game {
    /// Describes the picture, unless what it needs has yet to arrive.
    pub(super) fn compose(
        &mut self,
        extent: Extent,
        reach_m: f32,
        frame: &mut Frame,
    ) -> Option<()> {
        let settings = self.settings();
        let quality =
            self.governed.filter(|_| self.requests().is_governed).unwrap_or(settings.quality);
        let shows_the_cover = self.shows_the_cover();
        let Self { run, streamer, scene, stack, saves, session, .. } = self;
        let (common, seconds) = (streamer.common()?, stack.seconds(run.now()));
        let (waters, viewpoint) = (self.screens.lab.waters(), self.screens.lab.viewpoint());
        let staging = Staging {
            extent,
            reach_m,
            quality,
            calm: settings.reduced_motion,
            ghost: None,
            waters,
            viewpoint,
        };
        match stack.bottom() {
            // While another stage is on its way, the panel stays up over the backdrop.
            _ if shows_the_cover || viewpoint.is_some() && !self.loading => {
                scene.compose(run, streamer, common, staging, frame)?;
            }
            Screen::Race => {
                let ghost = match saves.replay() {
                    std::task::Poll::Ready(Some(best))
                        if matches!(session.mode, Mode::Practice) =>
                    {
                        Some(&**best)
                    }
                    _ => None,
                };
                let staging = Staging { ghost, ..staging };
                self.screens.on_screen = scene.compose(run, streamer, common, staging, frame)?;
            }
            Screen::Film(film) => {
                let Some((menagerie, set)) = streamer.menagerie().zip(streamer.set(film.set()))
                else {
                    stack.since = run.now();
                    return None;
                };
                let ambience = waters.ambience(run.here().segment.leg.stage());
                scene::shoot(film.at(seconds)?, ambience, (common, menagerie, set), extent, frame);
            }
            Screen::Breakout if self.breakout.is_supplied => {
                self.screens.on_screen.salmon =
                    scene.plant.compose(&self.breakout, (streamer, common), staging, frame)?;
            }
            _ => scene::backdrop(extent, frame),
        }

        let plate =
            self.show_screen(&mut frame.overlay, None, None).plate.filter(|_| !shows_the_cover);
        if let Some(((creature, room), menagerie)) = plate.zip(self.streamer.menagerie()) {
            let room = room.scaled(self.page.pixels_per_unit);
            let corners: [Vec2; 2] = [room.top_left(), room.bottom_right()];
            let turn = self.model_turn();
            scene::exhibit(
                creature,
                menagerie.of(creature),
                (seconds, turn),
                (extent, corners),
                frame,
            );
        }
        Some(())
    }

    /// How far a model has turned from side on, in radians. Left alone, it turns by itself.
    pub(super) fn model_turn(&self) -> f32 {
        let seconds = if self.page.calm { 0.0 } else { self.stack.seconds(self.run.now()) };
        match self.stack.top() {
            Screen::Guide(_) => self.screens.turned.unwrap_or(0.35 * seconds),
            _ => 0.3 + 0.2 * (0.5 * seconds).sin(),
        }
    }

    /// Runs the top screen, with what was done to one of its controls and when.
    pub(super) fn show_screen(
        &mut self,
        overlay: &mut Overlay,
        used: Option<((usize, Use), SongTime)>,
        survey: Option<&mut Survey>,
    ) -> Shown {
        zone!("interface");
        let mut settings = self.settings();
        let Some(common) = self.streamer.common() else { return Shown::default() };
        let (screen, now) = (self.stack.top(), self.run.now());
        let mut context = Context {
            run: &self.run,
            breakout: &self.breakout,
            session: &self.session,
            saves: &mut self.saves,
            settings: &mut settings,
            state: &mut self.screens,
            device: self.menus.device(),
            layout: self.menus.layout(),
            thumb: self.controls.thumb().or(self.joystick.thumb()),
            at: used.map_or(now, |(_, at)| at),
            seconds: self.stack.seconds(now),
            over_race: self.stack.bottom() == Screen::Race,
            has_postcards: self.streamer.menagerie().is_some(),
            has_sound: self.has_sound,
            output: self.output,
            is_phone: self.machine.is_phone,
        };
        let painter =
            Painter { page: self.page, overlay, glyphs: common.glyphs, opacity: 1.0, survey };
        let mut kit = Kit::new(painter, &mut self.stack.focus, used.map(|(used, _)| used));
        let plate = screens::show(screen, &mut kit, &mut context);
        if settings.frame_time_graph && screen.is_play() {
            self.frame_times.paint(&mut kit.painter);
        }
        if let Some((notice, _)) = &self.trouble {
            notices::trouble(&mut kit.painter, notice.as_str());
        }
        let request = kit.finish();
        self.overrides.change(settings, &mut self.saves);
        Shown { request, plate }
    }
}
