//! The stick.

use glam::Vec2;

use crate::thumb::{RATES_HZ, Thumb, play};

/// Asserts that the stick is near `meant` once the thumb has rested after `make`.
fn ends_near(meant: Vec2, eight_way: bool, make: impl Fn(&mut Thumb)) {
    for (seed, rate_hz) in (0..100).zip(RATES_HZ.into_iter().cycle()) {
        let mut thumb = Thumb::new(seed);
        make(&mut thumb);
        thumb.rest(700.0..900.0);
        let stick = play(&thumb.touches(rate_hz), |_| eight_way).stick;
        assert!(stick.distance(meant) < 0.15, "seed {seed}: {stick} for {meant}");
    }
}

fn drag(thumb: &mut Thumb, x_mm: f32, y_mm: f32) {
    thumb.stroke(Vec2::new(x_mm, y_mm), 500.0..600.0);
    thumb.rest(100.0..200.0);
}

#[test]
fn a_drag_pulls_it_from_where_the_finger_landed() {
    for eight_way in [false, true] {
        ends_near(Vec2::new(-0.5, 0.0), eight_way, |thumb| drag(thumb, -9.0, 0.0));
        ends_near(Vec2::X, eight_way, |thumb| drag(thumb, 40.0, -5.0));
        ends_near(Vec2::new(0.0, 0.5), eight_way, |thumb| drag(thumb, 0.0, 12.0));
        ends_near(Vec2::NEG_Y, eight_way, |thumb| drag(thumb, 0.0, -22.0));
    }
}

#[test]
fn swipes_and_flicks_leave_it_centred() {
    ends_near(Vec2::ZERO, false, |thumb| _ = thumb.swipe(90.0));
    ends_near(Vec2::ZERO, true, |thumb| _ = thumb.swipe(180.0));
    ends_near(Vec2::ZERO, false, |thumb| _ = thumb.flick(0.0));
}

#[test]
fn so_does_the_return_of_the_thumb_from_a_flick_or_a_long_grab() {
    ends_near(Vec2::ZERO, false, |thumb| {
        let by_mm = thumb.flick(0.0);
        thumb.stroke(-by_mm, 150.0..300.0);
    });
    ends_near(Vec2::ZERO, true, |thumb| {
        let by_mm = thumb.swipe(0.0);
        thumb.rest(700.0..900.0);
        thumb.stroke(-by_mm, 250.0..350.0);
    });
}

#[test]
fn steering_is_kept_through_a_two_way_swipe() {
    ends_near(Vec2::new(0.5, 0.0), false, |thumb| {
        drag(thumb, 9.0, 0.0);
        thumb.swipe(90.0);
    });
}

#[test]
fn wiggles_and_circles_hold_the_heading_and_steering_then_resumes() {
    let boosts: [fn(&mut Thumb); 2] =
        [|thumb| thumb.wiggle(0.0, 8.0..15.0, false, 900.0), |thumb| thumb.circles(2.4)];
    for boost in boosts {
        for (seed, rate_hz) in (0..50).zip(RATES_HZ.into_iter().cycle()) {
            let mut thumb = Thumb::new(seed);
            boost(&mut thumb);
            assert_eq!(play(&thumb.touches(rate_hz), |_| false).stick, Vec2::ZERO, "seed {seed}");
        }
        ends_near(Vec2::new(0.5, 0.0), false, |thumb| {
            boost(thumb);
            thumb.rest(150.0..200.0);
            drag(thumb, 9.0, 0.0);
        });
    }
}
