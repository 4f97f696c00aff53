//! One frame of the game, from input to picture.

mod compose;
mod cover;
mod flop;
mod handle_request;
mod listen;
mod play;
mod tell;
mod testing;

use std::io;
use std::time::Duration;

use sockeye_app::{FrameInput, HostRequests, Monitor, Pulse, Quality, RenderScale};
use sockeye_audio::{BeatClock, Delay, MixerHandle, SongTime};
use sockeye_draw::{Epoch, Extent, Feedback, Frame, Outcome};
use sockeye_input::{Controls, Joystick, MenuReader};
use sockeye_jobs::JobError;
use sockeye_profile::plot;
use sockeye_saves::{SaveStore, SavedRun, Settings};
use sockeye_sound::Effect;
use sockeye_stages::{Course, Leg, Seed, Way};
use sockeye_storage::Notice;
use sockeye_time::HostTime;

use self::tell::News;
use crate::breakout::Breakout;
use crate::preferences::Overrides;
use crate::run::Run;
use crate::scene::{self, Scene};
use crate::screens::State;
use crate::session::{Mode, Session};
use crate::sound::{self, Sound};
use crate::stack::ScreenStack;
use crate::stream::Streamer;
use crate::ui::graph::FrameTimes;
use crate::ui::{self, Page};
use crate::{Coverage, Device, Film, Machine, Phase, Pilot, Screen, Setup, Status, Survey, lab};

/// If the water is about to end this near, the song waits for the workers.
const LEAST_REACH_M: f32 = 30.0;
/// A menu is idle once it has been left alone for this long.
const IDLE_TIME: Duration = Duration::from_secs(10);

/// Why the game cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The system refused a thread, or the [`Setup`] asks for none.
    #[error("the game's threads could not be started: {0}")]
    Threads(#[from] io::Error),
    /// Building part of a stage failed.
    #[error("part of the stage could not be built, which is a bug; please report it: {0}")]
    Build(#[from] JobError),
}

/// The game. Each frame, call [`Self::update`], draw the frame, then call [`Self::end_frame`].
pub struct Game {
    clock: BeatClock,
    controls: Controls,
    joystick: Joystick,
    menus: MenuReader,
    run: Run,
    breakout: Breakout,
    session: Session,
    streamer: Streamer,
    scene: Scene,
    stack: ScreenStack,
    screens: State,
    sound: Option<Sound>,
    saves: SaveStore,
    overrides: Overrides,
    pilot: Pilot,
    /// For the next run, or for a stage that has no best yet.
    fresh_seed: Seed,
    /// Once it has been asked for.
    training_course: Option<Leg>,
    /// The detail that the governor allows.
    governed: Option<Quality>,
    frame_times: FrameTimes,
    /// What the player is being told, and until when.
    trouble: Option<(Notice, HostTime)>,
    /// What they are to be told as soon as there is a picture.
    news: News,
    /// When the count after a pause ends.
    resumes: Option<HostTime>,
    /// Where the pointer that is turning a model last was.
    dragged_from_px: Option<f32>,
    /// When the player last did something, or last had something to keep up with.
    stirred: HostTime,
    now: HostTime,
    page: Page,
    extent: Extent,
    machine: Machine,
    has_sound: bool,
    /// Where the sound is going.
    output: &'static str,
    pulse: Option<Pulse>,
    share_report: bool,
    keep_awake: bool,
    quit: bool,
    /// Whether the autopilot has taken the run over, to swim behind the title.
    has_cover: bool,
    epoch: Epoch,
    loading: bool,
    status: Status,
}

impl Game {
    /// Starts its threads. The first frames are [`Phase::Loading`].
    pub fn new(setup: Setup) -> Result<Self, GameError> {
        let (run, streamer, scene) =
            (Run::new(&setup), Streamer::new(&setup)?, Scene::new(&setup)?);
        let (mut overrides, breakout) = (Overrides::new(&setup), Breakout::new(&setup));
        let Setup { map, first, seed, pilot, screen, storage, replay, saves_everything, .. } =
            setup;
        let mut saves = SaveStore::open(storage, &map)?;
        saves.tidy();
        let safety = setup.after_crash.then(|| overrides.make_safe(&saves)).flatten();
        let news = News::new(safety.into_iter().chain(lab::doubt(saves.presets())));
        let device = if setup.machine.is_phone { Device::Touch } else { Device::default() };
        let mode = if replay.is_some() {
            Mode::Watching(None)
        } else {
            Mode::Run { saved: saves_everything }
        };
        let mut game = Self {
            clock: BeatClock::default(),
            controls: Controls::default(),
            joystick: Joystick::default(),
            menus: MenuReader::new(device),
            run,
            breakout,
            session: Session::new(mode, SavedRun::new(seed, &first)),
            streamer,
            scene,
            stack: ScreenStack::new(screen, SongTime::default()),
            screens: State::new(&map, &first, &saves),
            sound: None,
            page: Page::new(Extent::default(), Monitor::default(), saves.settings()),
            saves,
            overrides,
            pilot,
            fresh_seed: seed,
            training_course: None,
            governed: None,
            frame_times: FrameTimes::default(),
            trouble: None,
            news,
            resumes: None,
            dragged_from_px: None,
            stirred: HostTime::default(),
            now: HostTime::default(),
            extent: Extent::default(),
            machine: setup.machine,
            has_sound: false,
            output: sound::UNNAMED_OUTPUT,
            pulse: None,
            share_report: false,
            keep_awake: false,
            quit: false,
            has_cover: false,
            epoch: Epoch::default(),
            loading: true,
            status: Status::default(),
        };
        if screen == Screen::Breakout {
            game.break_out();
        }
        Ok(game)
    }

    /// Plays through `remote` from now on. Until then the game is silent.
    pub fn connect_sound(&mut self, remote: MixerHandle) {
        self.sound = Some(Sound::new(remote, &self.run));
    }

    /// Moves on to `moment` and describes its picture in `frame`, which must be the same one each
    /// time, since it holds the transfers that are yet to be taken.
    pub fn update(&mut self, moment: FrameInput, frame: &mut Frame) -> Result<(), GameError> {
        let settings = self.settings();
        (self.now, self.has_sound, self.pulse) = (moment.now, moment.heard.is_some(), None);
        (self.extent, self.share_report) = (moment.extent, false);
        self.page = Page::new(moment.extent, moment.monitor, &settings);
        self.controls.configure(&settings, moment.monitor);
        self.joystick.configure(&settings, moment.monitor);
        self.play(moment, &mut frame.overlay);
        if !moment.inputs.is_empty() || !self.stack.top().can_idle() {
            self.stirred = moment.now;
        }
        self.tell_the_next();

        let film = if let Screen::Film(film) = self.stack.top() {
            Some(film)
        } else {
            Film::due(&self.run)
        };
        self.streamer.supply(&mut self.breakout, self.run.here().segment.course());
        let (waters, set) = (self.screens.lab.waters(), film.map(Film::set));
        self.streamer.update(&self.run, waters, set, self.loading, &mut frame.transfers)?;
        if self.run.next().is_some_and(|next| self.streamer.is_ready(next)) {
            self.run.fix_join();
        }
        let settings = self.settings();
        if let Some(sound) = &mut self.sound {
            let metronome = self.screens.calibration.as_mut();
            let playing = (&self.run, &self.breakout, self.stack.bottom());
            sound.update(playing, self.clock.playback(), &settings, metronome);
        }

        let reach = self.streamer.reach(&self.run);
        let coverage = reach.coverage(scene::wanted_view_m(&self.run));
        let has_kit = self
            .streamer
            .kit(self.run.here().segment.id)
            .and(self.streamer.salmon(&self.run))
            .is_some();
        let common = self.streamer.common().filter(|_| has_kit && reach.any_m > 0.0);
        let enough =
            if self.loading { coverage == Coverage::Whole } else { reach.any_m > LEAST_REACH_M };
        self.loading = common.is_none() || !enough;

        frame.clear();
        frame.retro = self.overrides.retro(&settings);
        let has_begun = !self.loading || self.run.now() > SongTime::default();
        // A menu needs none of the stage.
        let can_draw = common.is_some() || self.stack.bottom() == Screen::Title;
        if !(can_draw && has_begun) || self.compose(moment.extent, reach.any_m, frame).is_none() {
            ui::paint_blank(moment.extent, &mut frame.overlay);
        }
        self.take_stock(coverage);
        self.keep_awake = crate::status::keeps_awake(self.status, &self.machine, self.keep_awake);
        plot!("upload bytes", frame.transfers.pending().bytes as f64);
        plot!("queue depth", self.status.queue_depth as f64);
        plot!("resident chunks", self.status.resident_chunks as f64);
        Ok(())
    }

    /// Takes the renderer's answer to the frame.
    pub fn end_frame(&mut self, feedback: &Feedback) {
        if feedback.epoch != self.epoch {
            self.streamer.forget_device();
            (self.epoch, self.loading) = (feedback.epoch, true);
        }
        if feedback.outcome == Outcome::Hidden {
            self.interrupt();
        }
        // Only now, so that on a single core the workers wake when the frame is done with it.
        self.streamer.flush();
        self.saves.flush();
    }

    /// The state of the last frame.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The course that is being swum.
    pub fn course(&self) -> &Course {
        self.run.here().segment.course()
    }

    /// The seed that it was laid out from.
    pub fn seed(&self) -> Seed {
        self.run.seed()
    }

    /// Has the autopilot leave each stage that it begins from now on by `way`, if that is open.
    pub fn prefer_way(&mut self, way: Way) {
        self.run.prefer_way(way);
    }

    /// Tells the player `words`, as soon as there is a picture.
    pub fn announce(&mut self, words: &str) {
        self.news.add(Notice::new(words));
    }

    /// Waits for the workers, so that content arrives on fixed frames. For replays, never for play.
    pub fn settle(&mut self) {
        self.streamer.settle();
    }

    /// Stops the workers from starting jobs, or lets them again: for trying out a starved device.
    pub fn hold_workers(&mut self, held: bool) {
        self.streamer.hold(held);
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        self.overrides.in_force(&self.saves)
    }

    /// What it wants of its host, after the last frame.
    pub fn requests(&self) -> HostRequests {
        let settings = self.settings();
        let is_governed = settings.adaptive_quality && self.overrides.quality.is_none();
        HostRequests {
            quit: self.quit,
            full_screen: settings.full_screen,
            frame_cap: settings.frame_cap,
            is_idle: self.now.0.saturating_sub(self.stirred.0) >= IDLE_TIME,
            quality: settings.quality,
            is_governed,
            keep_awake: self.keep_awake,
            pulse: self.pulse.filter(|_| settings.haptics),
            share_text: self.share_report,
        }
    }

    /// What the host's [`PlaybackClock`](sockeye_audio::PlaybackClock) should allow for. It is nothing while it is being
    /// measured.
    pub fn audio_delay(&self) -> Delay {
        let ms = self.saves.settings().audio_delay.get(self.output).get() as u64;
        Delay::new(Duration::from_millis(if self.screens.calibration.is_some() { 0 } else { ms }))
    }

    /// Draws no more detail than the governor allows.
    pub fn govern(&mut self, picture: RenderScale) {
        self.governed = Some(picture.quality);
    }

    /// Says where the sound is going, such as `speaker`. Each output has an audio delay of its own.
    pub fn name_output(&mut self, output: &'static str) {
        self.output = output;
    }

    /// Waits at most `patience` for every change to be on the disk, and returns whether it is.
    pub fn save_now(&mut self, patience: Duration) -> bool {
        self.screens.lab.save(&mut self.saves);
        self.saves.save_now(patience)
    }

    /// The text and the controls of the last frame. It allocates, so it is for tests and tools.
    pub fn survey(&mut self) -> Survey {
        let mut survey = Survey::default();
        self.show_screen(&mut Default::default(), None, Some(&mut survey));
        survey
    }

    fn click(&mut self, effect: Effect) {
        self.sound.iter_mut().for_each(|sound| sound.play(effect));
    }

    fn is_paused(&self) -> bool {
        self.stack.is_paused() || self.resumes.is_some()
    }

    fn take_stock(&mut self, coverage: Coverage) {
        let (run, here) = (&self.run, self.run.here().segment);
        self.status = Status {
            phase: match self.stack.bottom() {
                _ if self.loading => Phase::Loading,
                Screen::Race => run.phase(),
                Screen::Film(_) => Phase::Film,
                Screen::Breakout => Phase::Breakout,
                _ => Phase::Menu,
            },
            screen: self.stack.top(),
            paused: self.is_paused(),
            spot: run.spot(),
            points: here.swim.score().points,
            descending: run.next().is_some()
                || run.trip().is_some()
                || self.streamer.holds_older_than(here),
            travel: run.trip().map(|trip| trip.time(run.now())),
            coverage: match self.stack.bottom() {
                Screen::Breakout if !self.breakout.is_supplied => Coverage::Missing,
                _ => coverage,
            },
            has_all_content: self.streamer.has_all_content()
                && self.breakout.is_supplied == self.breakout.attempt().is_some(),
            sightings: self.scene.sightings(),
            resident_chunks: self.streamer.resident_chunks(),
            queue_depth: self.streamer.queue_depth(),
        };
    }
}

impl Drop for Game {
    /// Keeps the work in hand. The save store then saves as it is dropped.
    fn drop(&mut self) {
        self.screens.lab.save(&mut self.saves);
    }
}
