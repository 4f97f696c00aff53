//! When gestures are said to have begun, and how soon they are reported.

use crate::thumb::{RATES_HZ, Thumb, ms, play, way};

/// For each rate, the median and 98th percentile of `measure(set_off, began, recognised)`.
fn spread(
    case: &str,
    eight_way: bool,
    make: impl Fn(&mut Thumb),
    measure: impl Fn(f32, f32, f32) -> f32,
) -> [[f32; 2]; 5] {
    let figures = RATES_HZ.map(|rate_hz| {
        let measured = (0..400).filter_map(|index| {
            let mut thumb = Thumb::new(rate_hz as u64 * 1000 + index);
            let set_off = thumb.now_ms;
            make(&mut thumb);
            thumb.rest(200.0..220.0);
            let first = *play(&thumb.touches(rate_hz), |_| eight_way).gestures.first()?;
            Some(measure(set_off, ms(first.began), ms(first.recognised)))
        });
        let mut measured: Vec<_> = measured.collect();
        measured.sort_by(f32::total_cmp);
        [50, 98].map(|percent| measured[measured.len() * percent / 100])
    });
    println!("{case:<40}{figures:3.0?}");
    figures
}

fn error(set_off: f32, began: f32, _: f32) -> f32 {
    (began - set_off).abs()
}

fn delay(set_off: f32, _: f32, recognised: f32) -> f32 {
    recognised - set_off
}

fn assert_within(figures: [[f32; 2]; 5], limits: [f32; 2]) {
    let within = |&[median, high]: &[f32; 2]| median <= limits[0] && high <= limits[1];
    assert!(figures.iter().all(within), "{figures:?} is over {limits:?}");
}

#[test]
fn gestures_are_dated_from_when_they_set_off() {
    let steady = |thumb: &mut Thumb| thumb.add(120.0, |at| way(90.0) * at / 6.0);
    let figures = [
        spread("error: two-way swipe", false, |thumb| _ = thumb.swipe(90.0), error),
        spread("error: two-way swipe at a steady speed", false, steady, error),
        spread("error: eight-way swipe", true, |thumb| _ = thumb.swipe(225.0), error),
        spread("error: flick", false, |thumb| _ = thumb.flick(0.0), error),
    ];
    figures.into_iter().for_each(|figures| assert_within(figures, [8.0, 22.0]));
    assert_within(spread("error: circle", true, |thumb| thumb.circles(1.2), error), [8.0, 25.0]);
}

#[test]
fn a_two_way_swipe_is_reported_while_its_stroke_is_under_way() {
    let brisk = |thumb: &mut Thumb| thumb.stroke(way(90.0) * 20.0, 80.0..110.0);
    assert_within(
        spread("delay: two-way swipe of 20 mm in 80 to 110 ms", false, brisk, delay),
        [65.0, 95.0],
    );
    let any = |thumb: &mut Thumb| _ = thumb.swipe(90.0);
    assert_within(spread("delay: any two-way swipe", false, any, delay), [80.0, 155.0]);
}

#[test]
fn other_gestures_are_reported_soon_after_their_strokes() {
    let swipe = spread("delay: eight-way swipe", true, |thumb| _ = thumb.swipe(0.0), delay);
    let flick = spread("delay: flick", false, |thumb| _ = thumb.flick(0.0), delay);
    let wiggle = |thumb: &mut Thumb| thumb.wiggle(0.0, 5.0..15.0, true, 600.0);
    assert_within(spread("delay: wiggle", false, wiggle, delay), [240.0, 330.0]);
    assert_within(swipe, [180.0, 230.0]);
    assert_within(flick, [70.0, 105.0]);
}

#[test]
fn wiggles_and_circles_repeat() {
    for (seed, rate_hz) in (0..100).zip(RATES_HZ.into_iter().cycle()) {
        let mut thumb = Thumb::new(seed);
        thumb.wiggle(0.0, 6.0..15.0, true, 2000.0);
        let wiggles = play(&thumb.touches(rate_hz), |_| false).gestures;
        assert!(wiggles.len() >= 4, "seed {seed}");
        for pair in wiggles.windows(2) {
            let gap = ms(pair[1].recognised) - ms(pair[0].recognised);
            assert!((299.0..430.0).contains(&gap), "seed {seed}: {gap} ms");
        }
        let mut thumb = Thumb::new(seed);
        thumb.circles(-4.0);
        assert_eq!(
            play(&thumb.touches(rate_hz), |_| true).names(),
            ["circle-cw"; 4],
            "seed {seed}"
        );
    }
}
