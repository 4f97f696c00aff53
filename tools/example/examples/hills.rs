//! The engine without the game. It flies over endless hills, which are built on the background lane
//! and uploaded a little each frame, and saves its last frame as `hills.png`.

#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::fs::File;

use anyhow::{Context, Result};
use glam::{Quat, Vec3, vec2, vec3};
use sockeye_draw::{Extent, Frame, Instance, Layer, Mesh, MeshId, MeshIds, Rgba, Transfer, Vertex};
use sockeye_jobs::{BackgroundConfig, BackgroundLane, Job, Priority};
use sockeye_renderer::{Config, Picture, Renderer};

/// A chunk is this many metres long, and this many squares of 4 m wide.
const LENGTH_M: i16 = 32;
const COLUMNS: i16 = 64;
const CHUNKS_AHEAD: u32 = 9;
/// A frame uploads no more, so a chunk of 54 KiB takes four.
const UPLOAD_BYTES: usize = 16 << 10;

/// Builds the chunk of this index, in its own coordinates.
struct Hills(u32);

impl Job for Hills {
    type Output = (u32, Mesh);

    fn run(self) -> (u32, Mesh) {
        let point = |x: i16, z: i16| {
            let (x, z, along) = (f32::from(x), f32::from(z), self.0 as f32 * f32::from(LENGTH_M));
            let swell =
                (x / 17.0).sin() * ((along - z) / 23.0).cos() + ((along - z + x) / 9.0).sin() / 4.0;
            vec3(x, 8.0 * swell + x * x / 300.0, z)
        };
        let mut vertices = Vec::new();
        for x in (-2 * COLUMNS..2 * COLUMNS).step_by(4) {
            for z in (-LENGTH_M..0).step_by(4) {
                let [a, b, c, d] =
                    [(0, 0), (0, 4), (4, 4), (4, 0)].map(|to| point(x + to.0, z + to.1));
                for [a, b, c] in [[a, b, c], [a, c, d]] {
                    let normal = ((b - a).cross(c - a).normalize() * 127.0).as_i8vec3().into();
                    let colour = Rgba::hex(if a.y > 14.0 { 0xe8eef2 } else { 0x4f9a48 });
                    let flat = Vertex { normal, colour, ..Vertex::default() };
                    vertices.extend(
                        [a, b, c]
                            .map(|at| Vertex { position: (at * 16.0).as_i16vec3().into(), ..flat }),
                    );
                }
            }
        }
        let indices = Vec::from_iter(0..vertices.len() as u16);
        (self.0, Mesh::new(&vertices, indices.as_chunks().0, 1.0 / 16.0))
    }
}

/// A chunk that is on the GPU, or on its way.
struct Chunk {
    index: u32,
    id: MeshId,
    mesh: Mesh,
    sent_bytes: usize,
}

fn fly(frames: u32, extent: Extent) -> Result<Picture> {
    let mut renderer = Renderer::for_image(Config::default(), extent)?;
    let mut lane = BackgroundLane::new(BackgroundConfig { workers: 1, capacity: 64, slowdown: 1 })?;
    let (mut frame, mut ids, mut chunks, mut ordered) =
        (Frame::default(), MeshIds::default(), VecDeque::new(), 0);
    (frame.camera.eye, frame.camera.rotation) =
        (vec3(0.0, 24.0, 0.0), Quat::from_rotation_x(-0.15));
    frame.camera.tan_half_fov = vec2(0.8, 0.45);
    let sky = &mut frame.atmosphere;
    (sky.zenith, sky.horizon, sky.haze) = (vec3(0.1, 0.3, 0.8), vec3(0.6, 0.75, 0.9), 0.8);
    (sky.to_sun, sky.sunlight, sky.skylight) = (vec3(0.8, 0.6, 0.0), Vec3::ONE, Vec3::splat(0.3));

    for flown_m in 0..frames {
        // Order what is ahead, nearest first, and take whatever is ready. Nothing waits.
        let here = flown_m / LENGTH_M as u32;
        while ordered < here + CHUNKS_AHEAD
            && lane.submit(Hills(ordered), Priority(ordered), &[]).is_ok()
        {
            ordered += 1;
        }
        while let Some(finished) = lane.poll() {
            let ((index, mesh), id) = (finished.result?, ids.take().context("too many meshes")?);
            frame.transfers.push(Transfer::CreateMesh(id, mesh.desc()), &[]);
            chunks.push_back(Chunk { index, id, mesh, sent_bytes: 0 });
        }
        // Retire what is behind. Its memory is freed on another thread.
        if let Some(Chunk { index, id, mesh, .. }) = chunks.pop_front_if(|chunk| chunk.index < here)
        {
            frame.transfers.push(Transfer::ReleaseMesh(id), &[]);
            ids.give_back(id);
            lane.discard((index, mesh));
        }
        frame.clear();
        let mut allowance = UPLOAD_BYTES;
        for Chunk { index, id, mesh, sent_bytes } in &mut chunks {
            let unsent = &mesh.bytes()[*sent_bytes..];
            let part = &unsent[..unsent.len().min(allowance)];
            if !part.is_empty() {
                frame.transfers.push(Transfer::MeshBytes(*id), part);
                (*sent_bytes, allowance) = (*sent_bytes + part.len(), allowance - part.len());
            }
            // The world moves and the eye stays, so that positions stay small. The renderer leaves
            // out a mesh until its last byte has come.
            let z = flown_m as f32 - *index as f32 * f32::from(LENGTH_M);
            frame.draw(Layer::Opaque, *id, mesh.desc().triangles, [Instance::at(Vec3::Z * z)]);
        }
        let feedback = renderer.render(&frame)?;
        frame.transfers.retire(feedback.accepted);
        // Only now, so that on one core the worker gets the idle time.
        lane.flush();
    }
    println!("Built {ordered} chunks in {frames} frames; {} are resident.", chunks.len());
    Ok(renderer.read_image()?)
}

fn main() -> Result<()> {
    let Picture { extent, rgba } = fly(600, Extent { width: 640, height: 360 })?;
    let mut encoder = png::Encoder::new(File::create("hills.png")?, extent.width, extent.height);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(&rgba)?)
}

#[test]
fn there_are_hills_underfoot_long_after_the_first_chunks_are_gone() {
    let Picture { rgba, .. } = fly(1000, Extent { width: 32, height: 18 }).unwrap();
    let rows = Vec::from_iter(rgba.as_chunks::<4>().0.chunks(32));
    let ([red, green, blue, _], sky) = (rows[17][16], rows[0][16]);
    assert!(green > red.max(blue) && sky[2] > sky[1], "{:?} under {sky:?}", rows[17][16]);
}
