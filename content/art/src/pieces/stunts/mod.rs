//! The stunts. Each has a body that the salmon meets, and may have a frame and a trim.

mod creatures;
mod hanging;
mod machines;
mod nature;

use sockeye_stages::{Stage, StuntKind};

use super::footing_m;
use crate::joints::GANTRY_REACH_M;
use crate::model::Model;

pub(super) fn frame(model: &mut Model, stage: &Stage) {
    use StuntKind::*;
    let footing_m = footing_m(stage);
    let half_span_m = (stage.course.width_m.get() / 2.0).min(GANTRY_REACH_M) + 3.0;
    match stage.pieces.stunt {
        Some(Vent) => nature::chimneys(model),
        Some(Container) => hanging::crane(model, half_span_m, footing_m),
        Some(Clam) => creatures::clam_bed(model, footing_m),
        Some(MillWheel) => machines::mill(model, footing_m),
        Some(FishLift) => machines::lift_tower(model, footing_m),
        Some(Feeder) => hanging::feed_gantry(model, half_span_m, footing_m),
        Some(DeerScarer) => machines::rocker_stand(model, footing_m),
        Some(Bell) => hanging::belfry(model, half_span_m, footing_m),
        Some(WhaleSpout | Net | Breaker | Floe | Tumbleweed | NurseLog | Eagle | Mayflies)
        | None => {}
    }
}

pub(super) fn body(model: &mut Model, stage: &Stage) {
    use StuntKind::*;
    let Some(kind) = stage.pieces.stunt else { return };
    let body = kind.rule().body;
    match kind {
        WhaleSpout => creatures::whale(model),
        Net => machines::half_net(model, body),
        Vent => nature::plume(model, body),
        Breaker => nature::breaker(model, body),
        Container => hanging::container(model, body),
        Clam => creatures::clam_lid(model),
        Floe => nature::floe(model, body),
        MillWheel => machines::wheel(model, body),
        Tumbleweed => nature::tumbleweed(model),
        FishLift => machines::hopper(model, body),
        Feeder => hanging::pellets(model, body),
        NurseLog => nature::nurse_log(model, body, stage.course.width_m.get() / 2.0),
        Eagle => creatures::eagle(model),
        DeerScarer => machines::rocker(model, body),
        Mayflies => creatures::mayflies(model),
        Bell => hanging::bell(model),
    }
}

pub(super) fn trim(model: &mut Model, stage: &Stage) {
    use StuntKind::*;
    match stage.pieces.stunt {
        Some(WhaleSpout | DeerScarer) => nature::spout(model),
        Some(Net) => nature::scrap(model, machines::TWINE),
        Some(Tumbleweed) => nature::scrap(model, nature::STRAW),
        Some(Container) => hanging::lines(model, &[-0.5, 0.5], 0.1, 0x20242c),
        Some(Feeder) => hanging::lines(model, &[0.0], 0.45, 0x2f9fe8),
        Some(Bell) => hanging::lines(model, &[0.0], 0.25, 0xf2e2b0),
        Some(Clam) => creatures::pearl(model),
        Some(FishLift) => machines::lift_arrow(model),
        Some(Eagle) => creatures::stoop(model),
        Some(Vent | Breaker | Floe | MillWheel | NurseLog | Mayflies) | None => {}
    }
}
