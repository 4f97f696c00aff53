use std::collections::HashMap;

use sockeye_draw::{Epoch, Mesh, MeshId, Texture, Transfer, Transfers, Vertex};

use crate::{Asset, GpuData, JobError, Priority, Streamer, StreamerConfig, UploadBudget};

const SMALL: UploadBudget = UploadBudget { bytes: 1024, meshes: 2 };

/// A mesh of this many vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Rock(i16);

impl Asset for Rock {
    type Source = ();
    type Output = Mesh;

    fn build(self, (): ()) -> Mesh {
        let vertex = |at| Vertex { position: [at, self.0, 0], ..Vertex::default() };
        Mesh::new(&Vec::from_iter((0..self.0).map(vertex)), &[[0, 1, 2]], 1.0)
    }
}

/// Its name has the same bytes as a rock's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Sum(i16);

struct Total(i16);

impl GpuData for Total {}

impl Asset for Sum {
    type Source = i16;
    type Output = Total;

    fn build(self, more: i16) -> Total {
        Total(self.0 + more)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Noise;

impl Asset for Noise {
    type Source = ();
    type Output = Vec<(Texture, Vec<u8>)>;

    fn build(self, (): ()) -> Self::Output {
        let texture = Texture::NOISE;
        let bytes = (0..texture.levels()).map(|level| texture.level_bytes(level)).sum();
        vec![(texture, (0..251).cycle().take(bytes).collect())]
    }
}

/// A streamer, and what a renderer would hold of it.
struct Rig {
    streamer: Streamer,
    transfers: Transfers,
    meshes: HashMap<MeshId, Vec<u8>>,
    texels: Vec<u8>,
}

impl Rig {
    fn new(config: StreamerConfig) -> Self {
        let (transfers, meshes, texels) = Default::default();
        Self { streamer: Streamer::new(config).unwrap(), transfers, meshes, texels }
    }

    fn frame(&mut self, want: impl Fn(&mut Streamer)) {
        self.streamer.settle();
        want(&mut self.streamer);
        self.streamer.update(&mut self.transfers, SMALL).unwrap();
        assert!(self.transfers.pending().bytes <= SMALL.bytes);
        for (transfer, bytes) in self.transfers.iter() {
            match transfer {
                Transfer::CreateMesh(id, _) => assert!(self.meshes.insert(id, vec![]).is_none()),
                Transfer::MeshBytes(id) => self.meshes.get_mut(&id).unwrap().extend(bytes),
                Transfer::ReleaseMesh(id) => assert!(self.meshes.remove(&id).is_some()),
                Transfer::TextureRows { .. } | Transfer::TextureRect { .. } => {
                    self.texels.extend(bytes)
                }
            }
        }
        self.transfers.retire(self.transfers.pending());
    }

    /// Returns how many frames it took.
    fn catch_up(&mut self, want: impl Fn(&mut Streamer)) -> usize {
        let mut has_caught_up = |_: &usize| {
            self.frame(&want);
            self.streamer.has_caught_up()
        };
        (1..1000).find(&mut has_caught_up).expect("it never caught up")
    }

    fn holds(&self, rock: Rock) -> bool {
        self.meshes.values().any(|bytes| bytes == rock.build(()).bytes())
    }
}

#[test]
fn the_most_urgent_arrives_first_whole_and_over_several_frames() {
    let mut rig = Rig::new(StreamerConfig::default());
    let want = |streamer: &mut Streamer| {
        streamer.want(Rock(3), Priority(9));
        streamer.want(Rock(300), Priority(1));
    };
    for _ in 0..5 {
        rig.frame(want);
        assert!(rig.streamer.get(Rock(3)).or(rig.streamer.get(Rock(300))).is_none());
    }
    assert_eq!(rig.catch_up(want), 1);
    assert!(rig.holds(Rock(3)) && rig.holds(Rock(300)));
}

#[test]
fn a_frame_that_takes_in_many_builds_leaves_their_upload_to_the_next() {
    for (rocks, sent) in [(2, [0, 2, 2]), (3, [0, 0, 2])] {
        let mut rig = Rig::new(StreamerConfig::default());
        let want = |streamer: &mut Streamer| {
            (3..3 + rocks).for_each(|size| streamer.want(Rock(size), Priority(0)));
        };
        for meshes in sent {
            rig.frame(want);
            assert_eq!(rig.meshes.len(), meshes, "of {rocks}");
        }
    }
}

#[test]
fn what_is_not_wanted_is_evicted_at_any_point_of_its_upload() {
    for frames in 0..8 {
        let mut rig = Rig::new(StreamerConfig::default());
        (0..frames).for_each(|_| rig.frame(|streamer| streamer.want(Rock(300), Priority(0))));
        rig.frame(|_| {});
        assert_eq!((rig.meshes.len(), rig.streamer.held::<Rock>().count()), (0, 0));
    }
}

#[test]
fn a_lost_device_is_sent_meshes_and_textures_again() {
    let mut rig = Rig::new(StreamerConfig::default());
    let want = |streamer: &mut Streamer| {
        streamer.want(Rock(300), Priority(0));
        streamer.want(Noise, Priority(1));
    };
    for epoch in 1..=2 {
        rig.catch_up(want);
        assert!(rig.holds(Rock(300)) && rig.texels == Noise.build(())[0].1);
        (rig.meshes, rig.texels) = Default::default();
        rig.transfers.follow(Epoch(epoch));
    }
}

#[test]
fn types_are_kept_apart_and_an_output_can_be_taken() {
    let mut rig = Rig::new(StreamerConfig::default());
    rig.catch_up(|streamer| {
        streamer.want(Rock(3), Priority(0));
        streamer.want_after(Rock(3), Sum(3), Priority(0), || 4);
    });
    assert_eq!(Vec::from_iter(rig.streamer.held()), [(Rock(3), true)]);
    assert!(rig.streamer.take(Rock(3)).is_none(), "the GPU has its mesh");
    assert_eq!(rig.streamer.take(Sum(3)).unwrap().0, 7);
    assert!(rig.streamer.get(Sum(3)).is_none());
}

#[test]
fn one_too_many_waits_for_room() {
    let mut rig = Rig::new(StreamerConfig { capacity: 1, ..StreamerConfig::default() });
    rig.catch_up(|streamer| [3, 4].into_iter().for_each(|it| streamer.want(Rock(it), Priority(0))));
    assert!(rig.holds(Rock(3)) && !rig.holds(Rock(4)));
    (0..3).for_each(|_| rig.frame(|streamer| streamer.want(Rock(4), Priority(0))));
    assert!(!rig.holds(Rock(3)) && rig.holds(Rock(4)));
}

#[test]
fn a_build_that_panics_is_an_error() {
    let mut rig = Rig::new(StreamerConfig::default());
    // Its triangle names a third vertex.
    rig.frame(|streamer| streamer.want(Rock(2), Priority(0)));
    rig.streamer.settle();
    let updated = rig.streamer.update(&mut rig.transfers, SMALL);
    assert!(matches!(updated, Err(JobError::Panicked(_))));
}
