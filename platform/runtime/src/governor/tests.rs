use sockeye_app::RenderScale;

use super::*;

/// A GPU that takes 9 ms over all that was asked for, two frames behind, on a screen that shows a
/// frame only at a refresh.
struct Phone {
    governor: Governor,
    screen_hz: f32,
    heat: Heat,
    noise: Noise,
    in_flight: [FrameLimits; 2],
    /// How far the last frame ran past a refresh, which the swapchain's spare image takes up.
    debt_s: f32,
}

/// SplitMix64, so that every run is the same.
struct Noise(u64);

impl Noise {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * ((mixed >> 40) as f32 / (1 << 24) as f32)
    }
}

/// What was seen over some time.
#[derive(Debug, Default)]
struct Seen {
    /// When each change came, and to which rung.
    changes: Vec<(f32, usize)>,
    late_s: f32,
}

impl Seen {
    fn settled_s(&self) -> f32 {
        self.changes.last().map_or(0.0, |change| change.0)
    }
}

impl Phone {
    fn new(quality: Quality, cap: FrameCap, screen_hz: f32) -> Self {
        let governor = Governor::new(quality, cap, screen_hz, Start::Top);
        let (in_flight, noise) = ([governor.limits(); 2], Noise(0x12e0_514f_8e65_c20b));
        Self { governor, screen_hz, heat: Heat::Cool, noise, in_flight, debt_s: 0.0 }
    }

    fn usual() -> Self {
        Self::new(Quality::Medium, FrameCap::Sixty, 60.0)
    }

    /// Runs for `seconds`, `slowed` times as slowly as it can, give or take a tenth.
    fn run(&mut self, seconds: f32, slowed: f32) -> Seen {
        let (mut now_s, mut seen) = (0.0, Seen::default());
        while now_s < seconds {
            let FrameLimits { render_scale, refreshes: least, .. } = self.in_flight[0];
            self.in_flight = [self.in_flight[1], self.governor.limits()];
            let detail =
                render_scale.quality.detail_reach() / self.governor.ladder.quality.detail_reach();
            let whole = 0.1 + 0.3 * detail + 0.6 * render_scale.resolution_share.powi(2);
            let gpu_s = 0.009 * whole * slowed * self.noise.between(0.9, 1.1);
            let least = least as f32;
            let refreshes = ((self.debt_s + gpu_s) * self.screen_hz).floor().max(least);
            let interval_s = refreshes / self.screen_hz;
            self.debt_s = (self.debt_s + gpu_s - interval_s).max(0.0);
            now_s += interval_s;
            seen.late_s += if refreshes > least { interval_s } else { 0.0 };

            let [interval, cpu, gpu] = [interval_s, 0.002, gpu_s].map(Duration::from_secs_f32);
            let before = self.governor.rung;
            let load = FrameLoad { interval, has_missed: false, cpu, gpu, can_overlap: true };
            self.governor.note(load, self.heat);
            if self.governor.rung != before {
                seen.changes.push((now_s, self.governor.rung));
            }
        }
        seen
    }
}

#[test]
fn a_rate_over_sixty_goes_first_then_the_picture_then_the_even_rates_down_to_thirty() {
    use FrameCap::*;
    use Quality::*;
    let steps = |quality, cap, screen_hz| -> Vec<_> {
        let ladder = Ladder::new(quality, cap, screen_hz);
        let steps = (0..ladder.rungs.len()).map(|rung| ladder.step(rung));
        steps.map(|step| (step.short_side, step.detail, step.fps)).collect()
    };
    let sides = [(1080, High, 120), (1080, High, 60), (540, High, 60), (360, High, 60)];
    let rest = [(360, Medium, 60), (360, Low, 60), (240, Low, 60), (240, Low, 40), (240, Low, 30)];
    assert_eq!(steps(High, Screen, 120.0), [&sides[..], &rest].concat());
    assert_eq!(steps(Low, Thirty, 60.0), [(360, Low, 30), (240, Low, 30)]);
    assert_eq!(steps(Low, Screen, 60.0)[1..], [(240, Low, 60), (240, Low, 30)]);
    let at_ninety = [(360, Low, 90), (360, Low, 45), (240, Low, 45), (240, Low, 30)];
    assert_eq!(steps(Low, Sixty, 90.0), at_ninety);
    assert_eq!(steps(High, Screen, 1000.0).last(), Some(&(240, Low, 29)));
}

#[test]
fn it_settles_within_three_seconds_as_the_gpu_slows_and_recovers() {
    let (mut longest_down_s, mut longest_up_s) = (0.0_f32, 0.0_f32);
    let screens = [(FrameCap::Sixty, 60.0, 1.0), (FrameCap::Screen, 120.0, 0.5)];
    for quality in Quality::ALL {
        for (cap, screen_hz, healthy) in screens {
            for slowed in [2.3, 3.0, 4.0, 5.0, 7.0].map(|times| times * healthy) {
                let name = format!("{quality:?} at {screen_hz} Hz, {slowed} times as slow");
                let mut phone = Phone::new(quality, cap, screen_hz);
                assert_eq!(phone.run(10.0, healthy).changes, [], "{name}");

                let slow = phone.run(14.0, slowed);
                assert!((0.1..3.0).contains(&slow.settled_s()), "{name}: {slow:?}");
                assert!(slow.changes.is_sorted_by_key(|change| change.1), "{name}: {slow:?}");

                let well = phone.run(60.0, healthy);
                assert!(well.settled_s() < 3.0 && phone.governor.rung == 0, "{name}: {well:?}");
                assert_eq!(well.changes.len(), slow.changes.len(), "{name}: {well:?}");
                longest_down_s = longest_down_s.max(slow.settled_s());
                longest_up_s = longest_up_s.max(well.settled_s());
            }
        }
    }
    println!("down in {longest_down_s:.2} s and up in {longest_up_s:.2} s at worst");
}

#[test]
fn under_any_steady_load_it_does_not_flap() {
    for slowed in (15..70).map(|tenths| tenths as f32 / 10.0) {
        let mut phone = Phone::usual();
        phone.run(3.0, slowed);
        let mut last = (0.0, phone.governor.rung);
        let seen = phone.run(600.0, slowed);
        // One try can climb several rungs.
        let tries = seen.changes.iter().filter(|&&(at_s, to)| {
            let (since_s, from) = std::mem::replace(&mut last, (at_s, to));
            to < from && at_s - since_s > 2.0
        });
        assert!(seen.changes.len() <= 4 && tries.count() <= 1, "{slowed}: {seen:?}");
    }
}

#[test]
fn a_load_that_comes_and_goes_is_soon_not_chased() {
    let mut phone = Phone::usual();
    let mut minute = || -> usize {
        (0..15).map(|_| phone.run(2.0, 2.3).changes.len() + phone.run(2.0, 1.0).changes.len()).sum()
    };
    assert!((1..=5).contains(&minute()));
    assert!(minute() <= 2);
}

#[test]
fn hitches_and_a_slow_display_lower_nothing() {
    let mut phone = Phone::usual();
    for _ in 0..50 {
        phone.run(1.0, 1.0);
        phone.run(0.001, 40.0);
        assert_eq!(phone.governor.rung, 0);
    }
    // The window has moved to a screen that is slower than the system says.
    phone.screen_hz = 48.0;
    assert_eq!(phone.run(10.0, 1.0).changes, []);
}

#[test]
fn a_short_burst_does_not_leave_the_picture_low() {
    for tenths in 3..25 {
        let mut phone = Phone::usual();
        phone.run(1.0, 1.0);
        phone.run(tenths as f32 / 10.0, 6.0);
        let seen = phone.run(40.0, 1.0);
        assert_eq!(phone.governor.rung, 0, "{tenths}: {seen:?}");
    }
}

#[test]
fn nothing_is_given_up_while_frames_are_on_time_however_hot_or_busy() {
    for heat in [Heat::Cool, Heat::Hot] {
        let mut governor = Phone::usual().governor;
        let [interval, cpu, gpu] = [16_667, 16_000, 16_667].map(Duration::from_micros);
        let load = FrameLoad { interval, has_missed: false, cpu, gpu, can_overlap: true };
        (0..10_000).for_each(|_| governor.note(load, heat));
        assert_eq!(governor.rung, 0);
        // When it is hot, one late frame is enough.
        governor.note(FrameLoad { has_missed: true, ..load }, heat);
        (0..13).for_each(|_| governor.note(load, heat));
        assert_eq!(governor.rung > 0, heat == Heat::Hot);
    }
}

#[test]
fn after_heat_only_lasting_cool_raises_it() {
    let mut phone = Phone { heat: Heat::Hot, ..Phone::usual() };
    assert!((0.1..3.0).contains(&phone.run(10.0, 4.0).settled_s()));
    phone.heat = Heat::Warm;
    assert_eq!(phone.run(100.0, 1.0).changes, []);
    phone.heat = Heat::Cool;
    assert_eq!(phone.run(COOLING_S - 1.0, 1.0).changes, []);
    let seen = phone.run(4.0, 1.0);
    assert!(phone.governor.rung == 0 && seen.late_s < 0.2, "{seen:?}");
}

#[test]
fn it_keeps_its_picture_across_a_change_of_rate_and_starts_again_where_it_had_settled() {
    let mut phone = Phone::usual();
    phone.run(10.0, 3.0);
    let step = phone.governor.step();
    assert!(phone.governor.is_settled() && !phone.governor.is_at_top());
    for (screen_hz, fps) in [(90.0, 45), (120.0, 60), (144.0, 48), (60.0, 60)] {
        phone.governor.ask_for(Quality::Medium, FrameCap::Sixty, screen_hz);
        assert_eq!(phone.governor.step(), Step { fps, ..step });
    }
    let start = |start| Governor::new(Quality::Medium, FrameCap::Sixty, 60.0, start);
    phone.governor = start(Start::Remembered(step));
    assert_eq!((phone.run(10.0, 3.0).changes, phone.governor.step()), (vec![], step));
    assert!(start(Start::Remembered(Step { short_side: 7, ..step })).is_at_top());
}

#[test]
fn only_a_new_choice_starts_it_afresh() {
    let mut phone = Phone::usual();
    phone.run(5.0, 4.0);
    phone.governor.ask_for(Quality::Medium, FrameCap::Sixty, 60.0);
    assert!(phone.governor.rung > 0);
    phone.governor.ask_for(Quality::Low, FrameCap::Sixty, 60.0);
    assert_eq!(phone.governor.limits().render_scale, RenderScale::full(Quality::Low));
}
