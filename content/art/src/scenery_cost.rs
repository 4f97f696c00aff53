//! What the scenery costs to draw.

use sockeye_stages::{CHUNK_M, ChunkIndex, Course};

use crate::{Chunk, Detail, Models, StageAssets};

/// The most triangles that a cheap phone is asked to draw in a frame, on low quality.
pub const PHONE_TRIANGLES: u32 = 80_000;

/// The name of the rule that has the most triangles in the view ahead of `along_m`, other than a
/// landmark. The lens is as [`Prop::ranges_m`](crate::Prop::ranges_m) takes it.
pub fn heaviest_rule<'a>(
    course: &'a Course,
    along_m: f64,
    tan_half_fov: f32,
    detail_reach: f32,
    models: &Models,
) -> Option<&'a str> {
    let (look, assets) = (&course.stage().look, StageAssets::build(course.stage(), models));
    let view_m = f64::from(look.sky.view_m.get());
    let mut by_prop = vec![0; assets.props.len()];
    for index in (ChunkIndex::at(along_m).0..=ChunkIndex::at(along_m + view_m).0).map(ChunkIndex) {
        let ahead_m = (index.start_m() + CHUNK_M / 2.0 - along_m) as f32;
        let owner = course.on_way(course.chunk_way(index));
        for placement in Chunk::build(&owner, index, Detail::Fine, models).scenery {
            let prop = &assets.props[usize::from(placement.prop)];
            let [far_m, gone_m] =
                prop.ranges_m(placement.bounds.radius, tan_half_fov, detail_reach);
            if ahead_m <= gone_m {
                let mesh = &prop.levels[usize::from(ahead_m > far_m)];
                by_prop[usize::from(placement.prop)] += mesh.triangles().len();
            }
        }
    }
    let mut by_prop = by_prop.into_iter();
    let weighed = look.scenery.rules().filter_map(|(name, rule)| {
        let triangles: usize = by_prop.by_ref().take(rule.kind.parts()).sum();
        rule.at_percent.is_none().then_some((triangles, name))
    });
    weighed.max().map(|(_, name)| name)
}
