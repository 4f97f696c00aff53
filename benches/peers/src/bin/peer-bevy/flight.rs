//! Drives the app a frame at a time. Each frame runs alone and to its end, and content arrives in
//! the frame after it is ordered, so every pass has the same frames.

use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use bevy::app::PluginsState;
use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PollType};
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::render::{Render, RenderApp, RenderSystems};
use sockeye_peers::pass::{Pass, Sample};
use sockeye_peers::pictures;
use sockeye_peers::plan::{Cue, Plan};

use crate::camera::{self, Now};
use crate::content::Triangles;
use crate::settings::Settings;
use crate::stream::Stream;
use crate::threads;

/// Anything that is waited for and has not happened by now never will.
const PATIENCE: Duration = Duration::from_secs(600);
const GLANCE: Duration = Duration::from_micros(200);

/// The render world's word that a frame is submitted.
struct Submitted {
    /// Whether a pipeline is still being compiled, so that something was not drawn.
    is_compiling: bool,
}

#[derive(Resource)]
struct Reports(Sender<Submitted>);

/// It is exclusive, so it runs on the render thread, if there is one.
fn report(world: &mut World) {
    threads::enlist();
    let is_compiling = (world.resource::<PipelineCache>().pipelines())
        .any(|pipeline| !matches!(pipeline.state, CachedPipelineState::Ok(_)));
    _ = world.resource::<Reports>().0.send(Submitted { is_compiling });
}

pub struct Flight {
    app: App,
    submitted: Receiver<Submitted>,
    target: Handle<Image>,
}

impl Flight {
    fn new(settings: Settings, plan: &Plan) -> Result<Self> {
        threads::enlist();
        let (mut app, (reports, submitted)) = (settings.app(), channel());
        app.insert_resource(Stream::new(plan)?);
        let render = app.get_sub_app_mut(RenderApp).context("Bevy has no renderer")?;
        render.insert_resource(Reports(reports));
        render.add_systems(Render, report.after(RenderSystems::PostCleanup));
        let (camera, target) = camera::spawn(&mut app);
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        settings.finish(&mut app, camera);
        app.cleanup();
        Ok(Self { app, submitted, target })
    }

    /// Returns the frame's cost, and whether all that is near was there to be drawn.
    fn frame(&mut self, cue: &Cue) -> Result<(Sample, bool)> {
        while self.stream().is_building() {
            std::thread::sleep(GLANCE);
        }
        self.app.insert_resource(Now(cue.clone()));
        let began = threads::cpu_time()?;
        self.app.update();
        let submitted = self.submitted.recv_timeout(PATIENCE).context("Bevy drew no frame")?;
        self.app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely())?;
        let cpu = threads::cpu_time()? - began;
        ensure!(self.app.should_exit().is_none(), "Bevy gave up");

        let is_whole = cue.tiles.iter().all(|tile| !tile.is_near || self.stream().holds(tile));
        let world = self.app.world_mut();
        let triangles = (world.query::<(&ViewVisibility, &Triangles)>().iter(world))
            .filter_map(|(visibility, triangles)| visibility.get().then_some(triangles.0))
            .sum();
        Ok((Sample { cpu, triangles, ..default() }, is_whole && !submitted.is_compiling))
    }

    fn stream(&self) -> &Stream {
        self.app.world().resource()
    }

    /// Repeats `cue` until `done`, which is told whether the picture was whole.
    fn hover(&mut self, cue: &Cue, mut done: impl FnMut(bool) -> bool) -> Result<()> {
        let began = Instant::now();
        while !done(self.frame(cue)?.1) {
            ensure!(began.elapsed() < PATIENCE, "Bevy never finished a picture");
        }
        Ok(())
    }

    /// Asks for the next frame's pixels, which come some frames later.
    fn photograph(&mut self, number: usize, to: Sender<(usize, Option<Vec<u8>>)>) {
        let send =
            move |taken: On<ScreenshotCaptured>| _ = to.send((number, taken.image.data.clone()));
        self.app.world_mut().spawn(Screenshot::image(self.target.clone())).observe(send);
    }
}

/// Gets as far as the first whole picture.
pub fn start(settings: Settings, plan: &Plan) -> Result<(Flight, Pass)> {
    let began = Instant::now();
    let mut flight = Flight::new(settings, plan)?;
    // A pipeline is asked for a frame after its mesh arrives.
    let mut was_whole = false;
    flight
        .hover(&plan.lead[0], |is_whole| std::mem::replace(&mut was_whole, is_whole) && is_whole)?;
    let device = flight.app.world().resource::<RenderAdapterInfo>().name.clone();
    Ok((flight, Pass::started(device, began)))
}

pub fn pass(settings: Settings, plan: Plan, pictures: Option<&Path>) -> Result<Pass> {
    let (mut flight, mut pass) = start(settings, &plan)?;
    settings.begin_play(&mut flight.app);
    plan.lead.iter().try_for_each(|cue| flight.frame(cue).map(drop))?;
    let (send, taken) = channel();
    for (frame, cue) in plan.descent.iter().enumerate() {
        if let Some(number) = pictures.and(pictures::number(frame, plan.descent.len())) {
            flight.photograph(number, send.clone());
        }
        let (sample, is_whole) = flight.frame(cue)?;
        // A picture's own pipeline is compiled when the first is asked for.
        ensure!(is_whole || pictures.is_some(), "frame {frame} lacked a chunk or a pipeline");
        pass.frames.push(sample);
    }

    if let Some((start, last)) = pictures.zip(plan.descent.last()) {
        let mut all = Vec::new();
        flight.hover(last, |_| {
            all.extend(taken.try_iter());
            all.len() == pictures::COUNT
        })?;
        for (number, rgba) in all {
            let Some(rgba) = rgba else { bail!("a picture of Bevy's had no pixels") };
            pictures::save(&pictures::path(start, number), &rgba)?;
        }
    }
    Ok(pass)
}
