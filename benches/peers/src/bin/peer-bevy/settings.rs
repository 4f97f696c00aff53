//! The two ways in which Bevy is set up. All that differs between them is chosen here.

use std::sync::Arc;

use bevy::app::TaskPoolThreadAssignmentPolicy as Policy;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::log::{Level, LogPlugin};
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_asset::RenderAssetBytesPerFrame;
use bevy::render::settings::{Backends, InstanceFlags, MemoryHints, WgpuSettings};
use bevy::render::view::NoIndirectDrawing;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::ExitCondition;

use crate::flat::{Flat, FlatPlugin};
use crate::stream::{Paints, StreamPlugin};
use crate::{shapes, threads};

/// The game's own allowance for a frame.
const UPLOAD_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Settings {
    /// For the least CPU time in the worst frame, and the least memory
    Tuned,
    /// As Bevy comes, with its standard material
    Defaults,
}

impl Settings {
    /// An app with no window, whose plugins are yet to be finished.
    pub fn app(self) -> App {
        let mut pools = TaskPoolOptions::default();
        for Policy { on_thread_spawn, .. } in [&mut pools.compute, &mut pools.io] {
            *on_thread_spawn = Some(Arc::new(threads::enlist));
        }
        let mut wgpu = WgpuSettings { backends: Some(Backends::VULKAN), ..default() };
        let plugins = DefaultPlugins
            .set(LogPlugin { level: Level::WARN, filter: "wgpu=error".into(), ..default() })
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            });
        let mut app = App::new();
        let plugins = match self {
            Self::Defaults => plugins,
            Self::Tuned => {
                // Handing work from thread to thread costs CPU time, which is what is measured.
                pools.compute.max_threads = 1;
                wgpu.instance_flags = InstanceFlags::DISCARD_HAL_LABELS;
                wgpu.memory_hints = MemoryHints::MemoryUsage;
                plugins.disable::<PipelinedRenderingPlugin>().set(PbrPlugin {
                    prepass_enabled: false,
                    add_default_deferred_lighting_plugin: false,
                    ..default()
                })
            }
        };
        app.add_plugins(
            plugins
                .set(TaskPoolPlugin { task_pool_options: pools })
                .set(RenderPlugin { render_creation: wgpu.into(), ..default() }),
        );
        match self {
            Self::Defaults => {
                let paint = |alpha_mode| StandardMaterial { alpha_mode, ..default() };
                let paints = Paints::new(app.world_mut(), paint);
                app.add_plugins(StreamPlugin {
                    paints,
                    shape: shapes::standard,
                    pieces: usize::MAX,
                });
            }
            Self::Tuned => {
                app.add_plugins(FlatPlugin);
                let paints = Paints::new(app.world_mut(), |alpha_mode| Flat { alpha_mode });
                // Bevy's upload limit puts off drawing a mesh, but not copying it to the GPU.
                app.add_plugins(StreamPlugin { paints, shape: shapes::packed, pieces: 1 });
            }
        }
        app
    }

    /// What can be set only once the plugins are finished.
    pub fn finish(self, app: &mut App, camera: Entity) {
        if self == Self::Defaults {
            return;
        }
        let world = app.world_mut();
        world.resource_mut::<GlobalClusterSettings>().gpu_clustering = None;
        world.entity_mut(camera).insert((
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
            ClusterConfig::None,
            NoIndirectDrawing,
        ));
        keep_to_one_thread(world);
        keep_to_one_thread(app.sub_app_mut(RenderApp).world_mut());
    }

    /// What would only slow the loading.
    pub fn begin_play(self, app: &mut App) {
        if self == Self::Tuned {
            app.insert_resource(RenderAssetBytesPerFrame::new(UPLOAD_BYTES));
        }
    }
}

fn keep_to_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
