//! Growing and shrinking.

use sockeye_breakout::{Action, Event};
use sockeye_stages::fish_farm::Size;

use crate::rig::{Rig, at};

/// A small fish that has rolled straight on to 6 m, among `things`.
fn among(things: &[&str]) -> Rig {
    let mut rig = Rig::ashore(Size::Small, things);
    rig.steer(0.0, 1.0).until(|fish| at(fish).z < -5.92);
    rig.steer(0.0, 0.0).run(0.5);
    rig
}

#[track_caller]
fn assert_refused(mut rig: Rig) {
    let before = rig.fish();
    let after = rig.act(Action::Grow).run(0.5).fish();
    assert!(
        rig.events.contains(&Event::Refused(Size::Medium)) && !rig.events.contains(&Event::Grew)
    );
    assert_eq!((after.size, after.length_m), (Size::Small, before.length_m));
    assert!(at(after).distance(at(before)) < 0.005);
    rig.steer(0.0, -1.0).run(1.6);
    assert_eq!(rig.act(Action::Grow).run(0.5).fish().size, Size::Medium, "once it is out");
}

#[test]
fn it_is_smooth_and_lifts_the_fish_without_throwing_it() {
    let mut rig = among(&[]);
    let fishes = rig.act(Action::Grow).act(Action::Grow).watch(0.8);
    let growth = Vec::from_iter(fishes.windows(2).map(|pair| pair[1].length_m - pair[0].length_m));
    assert!(growth.iter().all(|step_m| (0.0..0.02).contains(step_m)));
    assert!(fishes.iter().all(|&fish| (at(fish).y - fish.radius_m).abs() < 0.01));
    assert_eq!(rig.fish().length_m, rig.handling().length_m.get());
    assert_eq!(rig.act(Action::Grow).run(0.3).fish().size, Size::Large);
}

#[test]
fn it_is_refused_under_something_low() {
    assert_refused(among(&[r#"{ kind = "block", at_m = [0, 0.16, 6], size_m = [3, 0.02, 2] }"#]));
}

#[test]
fn it_is_refused_where_nose_and_tail_have_no_room() {
    let wall =
        |x: f32| format!(r#"{{ kind = "bars", at_m = [{x}, 0, 6], size_m = [0.02, 2, 2] }}"#);
    assert_refused(among(&[&wall(-0.24), &wall(0.24)]));
}

#[test]
fn beside_one_wall_it_is_eased_away() {
    let mut rig = among(&[r#"{ kind = "bars", at_m = [0.22, 0, 6], size_m = [0.02, 2, 2] }"#]);
    let fish = rig.be(Size::Large).run(0.3).fish();
    assert!(at(fish).x < 0.22 - 0.45, "{fish:?}");
}

#[test]
fn growing_on_the_way_under_something_does_not_wedge_it_there() {
    let mut rig = Rig::ashore(
        Size::Small,
        &[r#"{ kind = "block", at_m = [0, 0.16, 7], size_m = [3, 1, 2] }"#],
    );
    rig.steer(0.0, 1.0).until(|fish| at(fish).z < -6.08);
    let fishes = rig.act(Action::Grow).watch(1.0);
    assert!(rig.events.contains(&Event::Grew));
    assert!(fishes.iter().all(|&fish| at(fish).z > -6.15 || fish.radius_m < 0.087));
}
