//! Large water and small.

use glam::Vec3;
use sockeye_breakout::{Action, Event, Footing};
use sockeye_stages::fish_farm::Size;

use crate::rig::{Rig, assert_near, at, highest, nose, speed};

const SURFACE_M: f32 = 0.92;

fn lake() -> Rig {
    Rig::hall(&[r#"{ kind = "tank", at_m = [0, 0, 16], size_m = [11, 1, 30] }"#])
}

#[test]
fn each_size_swims_as_its_file_says_and_faces_where_it_goes() {
    for size in Size::ALL {
        let mut rig = lake();
        let file = rig.be(size).handling();
        let early = speed(rig.steer(0.0, 1.0).run(0.1).fish());
        assert_near(early / 0.1, file.swim_acceleration_m_s2.get(), 0.05);
        assert_near(speed(rig.run(1.0).fish()), file.swim_speed_m_s.get(), 0.01);
        let fish = rig.steer(1.0, 0.0).run(0.35).fish();
        assert!(nose(fish).dot(Vec3::X) > 0.98 && Vec3::from(fish.velocity).normalize().x > 0.98);
    }
}

#[test]
fn a_sharp_turn_costs_speed_and_a_gentle_one_does_not() {
    let slowest = |right, ahead| {
        let fishes = lake().steer(0.0, 1.0).run(1.0).steer(right, ahead).watch(0.6);
        fishes.into_iter().map(speed).fold(f32::MAX, f32::min)
            / lake().handling().swim_speed_m_s.get()
    };
    assert!(slowest(0.35, 1.0) > 0.97);
    assert!(slowest(1.0, 0.0) < 0.8);
    assert!(slowest(0.1, -1.0) < 0.5);
}

#[test]
fn it_floats_to_rest_at_the_surface_and_cannot_dive() {
    let mut rig = lake();
    let jump_m = highest(&rig.steer(0.0, 1.0).run(0.5).act(Action::Jump).watch(0.6)) - SURFACE_M;
    assert_near(jump_m, rig.handling().jump_m.get(), 0.05);
    let fishes = rig.steer(0.0, 0.0).watch(3.0);
    assert!(fishes.iter().all(|&fish| at(fish).y > SURFACE_M - 0.2));
    assert!(rig.events.iter().any(|event| matches!(event, Event::Splashed { .. })));
    assert!(Vec3::from(rig.fish().velocity).length() < 0.01);
    for (right, ahead) in [(0.0, 0.0), (0.0, -1.0), (1.0, 1.0)] {
        assert!(
            rig.steer(right, ahead)
                .watch(0.7)
                .iter()
                .all(|&fish| (at(fish).y - SURFACE_M).abs() < 0.005)
        );
    }
}

#[test]
fn in_small_water_it_can_only_jump() {
    for kind in ["bucket", "pot", "sink"] {
        let mut rig = Rig::hall(&[&format!(r#"{{ kind = "{kind}", at_m = [0, 0, 3] }}"#)]);
        let start = at(rig.run(0.3).fish());
        let fish = rig.steer(1.0, 0.0).run(20.0).fish();
        assert!(matches!(fish.footing, Footing::Wedged(_)) && fish.health == 1.0, "{kind}");
        assert!(at(fish).distance(start) < 0.01, "{kind}");
        let fish = rig.act(Action::Jump).run(1.2).fish();
        assert!(matches!(fish.footing, Footing::Land(_)) && at(fish).x > 1.5, "{kind}");
    }
}

#[test]
fn the_sea_ends_the_attempt_and_stops_the_clock() {
    let mut rig = Rig::hall(&[r#"{ kind = "tank", at_m = [0, 0, 46.5] }"#]);
    rig.steer(0.0, 1.0).run(0.3).act(Action::Jump).run(1.5);
    let time = rig.escape.time();
    assert!(rig.events.contains(&Event::Escaped) && rig.escape.outcome().escaped);
    assert_eq!((rig.act(Action::Retreat).run(3.0).escape.time(), rig.escape.deaths()), (time, 0));
}
