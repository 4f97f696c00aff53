//! How often noisy traces come out as meant. `--nocapture` prints the rates.

use crate::thumb::{RATES_HZ, Thumb, play, way};

const TRACES: u64 = 400;
const SWIPES: [&str; 8] = [
    "swipe-right",
    "swipe-up-right",
    "swipe-up",
    "swipe-up-left",
    "swipe-left",
    "swipe-down-left",
    "swipe-down",
    "swipe-down-right",
];
const TWO_WAY: fn(usize) -> bool = |_| false;
const EIGHT_WAY: fn(usize) -> bool = |_| true;
const EIGHT_WAY_AFTER_A_SWIPE: fn(usize) -> bool = |made| made > 0;

/// Asserts that at every rate, `percent` of the traces give just the gestures that `make` returns.
/// `case` seeds the traces, so renaming one changes its figures.
/// Repeats of a wiggle or a circle count as one.
fn check(
    case: &str,
    percent: f32,
    eight_way: fn(usize) -> bool,
    make: impl Fn(&mut Thumb) -> Vec<&'static str>,
) {
    let mut mistakes = Vec::new();
    let salt = case.bytes().fold(0_u64, |salt, byte| salt.wrapping_mul(31) ^ u64::from(byte));
    let right = RATES_HZ.map(|rate_hz| {
        let before = mistakes.len();
        for seed in (0..TRACES).map(|index| salt ^ (rate_hz as u64 * TRACES + index)) {
            let mut thumb = Thumb::new(seed);
            let meant = make(&mut thumb);
            let mut names = play(&thumb.touches(rate_hz), eight_way).names();
            names.dedup_by(|a, b| a == b && (*a == "wiggle" || a.starts_with("circle")));
            if names != meant {
                mistakes.push(format!("{rate_hz} Hz, seed {seed}: {names:?} for {meant:?}"));
            }
        }
        100.0 - 100.0 * (mistakes.len() - before) as f32 / TRACES as f32
    });
    println!("{case:<40}{right:6.1?}");
    let some: Vec<_> = mistakes.iter().step_by(mistakes.len() / 8 + 1).collect();
    assert!(right.iter().all(|&right| right >= percent), "{case}: {some:#?}");
}

/// Lifts at once, lingers, or brings the thumb back first.
fn finish(thumb: &mut Thumb, by_mm: glam::Vec2) {
    match thumb.dice.within(0.0..3.0) as u8 {
        0 => thumb.rest(-10.0..0.0),
        1 => thumb.rest(20.0..180.0),
        _ => {
            thumb.rest(0.0..80.0);
            let back = way(thumb.dice.within(170.0..190.0)) * thumb.dice.within(0.8..1.1);
            thumb.stroke(back.rotate(by_mm), 120.0..300.0);
            thumb.rest(0.0..400.0);
        }
    }
}

fn any_swipe(thumb: &mut Thumb) -> (&'static str, glam::Vec2) {
    let eighth = thumb.dice.within(0.0..8.0) as usize;
    (SWIPES[eighth], thumb.swipe(45.0 * eighth as f32))
}

fn sideways_wiggle(thumb: &mut Thumb) {
    let degrees = 90.0 + 90.0 * thumb.dice.sign() + thumb.dice.within(-35.0..35.0);
    let (from_middle, ms) = (thumb.dice.sign() > 0.0, thumb.dice.within(450.0..1200.0));
    thumb.wiggle(degrees, 5.0..15.0, from_middle, ms);
}

#[test]
fn in_two_way_mode_swipes_go_up_and_down() {
    for eighth in [2, 6] {
        check(&format!("water {}", SWIPES[eighth]), 98.0, TWO_WAY, |thumb| {
            let by_mm = thumb.swipe(45.0 * eighth as f32);
            finish(thumb, by_mm);
            vec![SWIPES[eighth]]
        });
    }
}

#[test]
fn in_two_way_mode_sideways_and_diagonal_strokes_are_steering() {
    check("water sideways or diagonal stroke", 98.0, TWO_WAY, |thumb| {
        let degrees = 90.0 + 90.0 * thumb.dice.sign() + thumb.dice.within(-48.0..48.0);
        let by_mm = way(degrees) * thumb.dice.within(10.0..30.0);
        thumb.stroke(by_mm, 60.0..160.0);
        thumb.rest(0.0..600.0);
        vec![]
    });
}

#[test]
fn in_eight_way_mode_swipes_go_eight_ways() {
    for (eighth, name) in SWIPES.into_iter().enumerate() {
        check(&format!("air {name}"), 98.0, EIGHT_WAY, |thumb| {
            let by_mm = thumb.swipe(45.0 * eighth as f32);
            finish(thumb, by_mm);
            vec![name]
        });
    }
}

#[test]
fn flicks_are_flicks_and_nothing_else() {
    for (mode, eight_way) in [("water", TWO_WAY), ("air", EIGHT_WAY)] {
        for (name, degrees) in [("flick-left", 180.0), ("flick-right", 0.0)] {
            check(&format!("{mode} {name}"), 98.0, eight_way, |thumb| {
                let by_mm = thumb.flick(degrees);
                finish(thumb, by_mm);
                vec![name]
            });
        }
    }
}

#[test]
fn wiggles_leave_nothing_stray_and_mean_nothing_in_eight_way_mode() {
    for (case, eight_way, meant) in
        [("water wiggle", TWO_WAY, &["wiggle"][..]), ("air wiggle", EIGHT_WAY, &[])]
    {
        check(case, 98.0, eight_way, |thumb| {
            sideways_wiggle(thumb);
            thumb.rest(0.0..300.0);
            meant.to_vec()
        });
    }
}

#[test]
fn wiggles_may_set_off_from_their_middle_in_any_direction() {
    check("water wiggle, any direction", 98.0, TWO_WAY, |thumb| {
        let degrees = thumb.dice.within(0.0..360.0);
        thumb.wiggle(degrees, 5.0..15.0, true, 800.0);
        vec!["wiggle"]
    });
}

#[test]
fn an_upright_wiggle_from_one_end_is_clean_if_its_first_leg_is_too_short_to_be_a_swipe() {
    check("water upright wiggle, 5 to 8 mm", 98.0, TWO_WAY, |thumb| {
        let degrees = 90.0 * thumb.dice.sign();
        thumb.wiggle(degrees, 5.0..8.0, false, 800.0);
        vec!["wiggle"]
    });
}

#[test]
fn wide_wiggles_never_dash() {
    check("water wiggle, 15 to 30 mm", 99.0, TWO_WAY, |thumb| {
        let (degrees, from_middle) = (90.0 + 90.0 * thumb.dice.sign(), thumb.dice.sign() > 0.0);
        thumb.wiggle(degrees, 15.0..30.0, from_middle, 800.0);
        vec!["wiggle"]
    });
}

#[test]
fn circles_leave_nothing_stray_whichever_way_they_set_off() {
    for (mode, eight_way) in [("water", TWO_WAY), ("air", EIGHT_WAY)] {
        for (name, sign) in [("circle-ccw", 1.0), ("circle-cw", -1.0)] {
            check(&format!("{mode} {name}"), 98.0, eight_way, |thumb| {
                let turns = thumb.dice.within(1.0..3.0);
                thumb.circles(sign * turns);
                thumb.rest(0.0..300.0);
                vec![name]
            });
        }
    }
}

#[test]
fn holding_still_after_a_swipe_grabs_only_in_eight_way_mode() {
    check("air grab", 98.0, EIGHT_WAY, |thumb| {
        let (name, _) = any_swipe(thumb);
        thumb.rest(300.0..900.0);
        vec![name, "grab"]
    });
    check("jump, then hold", 98.0, EIGHT_WAY_AFTER_A_SWIPE, |thumb| {
        thumb.swipe(90.0);
        thumb.rest(500.0..900.0);
        vec!["swipe-up"]
    });
}

#[test]
fn hard_steering_sets_nothing_off() {
    check("water hard steering", 100.0, TWO_WAY, |thumb| {
        thumb.steer(14.0..25.0, 150.0..260.0);
        vec![]
    });
}

#[test]
fn steering_in_eight_way_mode_or_letting_go_of_it_is_no_swipe() {
    check("air steering", 98.0, EIGHT_WAY, |thumb| {
        thumb.steer(10.0..20.0, 250.0..400.0);
        vec![]
    });
    check("air letting go of steering", 98.0, EIGHT_WAY, |thumb| {
        let by_mm = glam::Vec2::X * thumb.dice.sign() * thumb.dice.within(12.0..20.0);
        thumb.stroke(by_mm, 400.0..500.0);
        thumb.stroke(-by_mm, 160.0..250.0);
        vec![]
    });
}

#[test]
fn slow_drags_set_nothing_off() {
    for (case, eight_way) in [("water slow drag", TWO_WAY), ("air slow drag", EIGHT_WAY)] {
        check(case, 98.0, eight_way, |thumb| {
            let by_mm = way(thumb.dice.within(0.0..360.0)) * thumb.dice.within(5.0..20.0);
            thumb.stroke(by_mm, 300.0..900.0);
            thumb.rest(0.0..600.0);
            vec![]
        });
    }
}

#[test]
fn a_two_way_swipe_comes_out_of_steering_or_a_wiggle() {
    check("jump while steering", 97.0, TWO_WAY, |thumb| {
        let by_mm = glam::Vec2::X * thumb.dice.sign() * thumb.dice.within(8.0..18.0);
        thumb.stroke(by_mm, 250.0..500.0);
        thumb.rest(-150.0..100.0);
        thumb.swipe(90.0);
        thumb.rest(0.0..100.0);
        vec!["swipe-up"]
    });
    check("jump out of a wiggle", 98.0, TWO_WAY, |thumb| {
        thumb.wiggle(0.0, 5.0..15.0, true, 700.0);
        thumb.rest(0.0..100.0);
        thumb.swipe(90.0);
        vec!["wiggle", "swipe-up"]
    });
}

#[test]
fn a_two_way_swipe_and_two_eight_way_ones_fit_in_one_touch() {
    for (case, returns) in [("three beats, resting", false), ("three beats, returning", true)] {
        check(case, 98.0, EIGHT_WAY_AFTER_A_SWIPE, |thumb| {
            let (beat_ms, mut began) = (thumb.dice.within(320.0..400.0), thumb.now_ms);
            let (mut names, mut by_mm) = (vec!["swipe-up"], thumb.swipe(90.0));
            for _ in 0..2 {
                began += beat_ms;
                if returns {
                    thumb.rest(0.0..40.0);
                    thumb.stroke(-by_mm, 110.0..began - thumb.now_ms);
                }
                thumb.now_ms = began;
                let name;
                (name, by_mm) = any_swipe(thumb);
                names.push(name);
            }
            names
        });
    }
}
