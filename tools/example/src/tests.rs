use std::time::Duration;

use sockeye_app::{Input, Key, Pointer, PointerPhase, Startup};
use sockeye_draw::Extent;
use sockeye_renderer::Fault;
use sockeye_runtime::{FRAME, Offscreen, Output};
use sockeye_storage::MemoryStorage;

use crate::{Hills, valley};

const UPRIGHT: Extent = Extent { width: 180, height: 400 };

fn startup(storage: &MemoryStorage) -> Startup {
    Startup { storage: Box::new(storage.clone()), ..Startup::default() }
}

fn step(game: &mut Offscreen<Hills>) {
    game.engine.app.streamer.settle();
    game.step(FRAME, Output::UploadsOnly).unwrap();
}

fn load(game: &mut Offscreen<Hills>) {
    (0..60).for_each(|_| step(game));
    assert!(game.engine.app.streamer.has_caught_up());
}

/// Plays one roll with the arrows, steering for the place that `lane` picks in the next row.
/// Returns how long it lasted.
fn roll(game: &mut Offscreen<Hills>, lane: fn((f32, f32)) -> f32) -> Duration {
    game.tap(Key::Enter);
    step(game);
    let mut lasted = Duration::ZERO;
    while game.engine.app.roll.is_on() {
        let roll = &game.engine.app.roll;
        let off_m = lane(valley::lanes(valley::row_at(roll.along_m) + 1)) - roll.position().x;
        game.hold(Key::ArrowRight, off_m > 1.2);
        game.hold(Key::ArrowLeft, off_m < -1.2);
        step(game);
        lasted += FRAME;
    }
    lasted
}

#[test]
fn a_good_roll_lasts_about_a_minute_is_heard_and_is_the_next_starts_best() {
    let storage = MemoryStorage::default();
    let open = || Offscreen::<Hills>::undrawn((), startup(&storage), UPRIGHT).unwrap();
    let mut game = open().with_sound().unwrap();
    load(&mut game);
    assert_eq!(game.take_peak(), 0.0);
    let lasted = roll(&mut game, |(gem_m, _)| gem_m);
    let gems = game.engine.app.roll.gems;
    assert!((45..90).contains(&lasted.as_secs()) && gems > 50, "{gems} in {lasted:?}");
    assert!(game.take_peak() > 0.1);

    assert!(roll(&mut game, |(_, rock_m)| rock_m) < Duration::from_secs(20));
    drop(game);
    assert_eq!(open().engine.app.scores.get().best, gems);
}

#[test]
fn a_touch_starts_it_and_a_drag_steers() {
    let mut game = Offscreen::<Hills>::undrawn((), Startup::default(), UPRIGHT).unwrap();
    load(&mut game);
    let middle = UPRIGHT.as_vec2() / 2.0;
    game.touch(middle);
    for (phase, right_px) in [(PointerPhase::Down, 0.0), (PointerPhase::Move, 30.0)] {
        step(&mut game);
        let at_px = middle.with_y(350.0) + glam::Vec2::X * right_px;
        game.send(Input::Pointer { by: Pointer::Finger(0), phase, at_px });
    }
    (0..30).for_each(|_| step(&mut game));
    let roll = &game.engine.app.roll;
    assert!(roll.is_on() && roll.position().x > 4.0);
}

#[test]
fn the_picture_is_the_same_after_a_lost_device() {
    let mut game = match Offscreen::<Hills>::drawn((), Startup::default(), UPRIGHT) {
        Err(error) if std::env::var_os("SOCKEYE_REQUIRE_TOOLS").is_none() => {
            return eprintln!("Skipped, since it needs a Vulkan driver: {error}");
        }
        game => game.unwrap(),
    };
    // Each load is a second long, after which the gems' bands are where they were.
    load(&mut game);
    let before = game.picture().unwrap().rgba;
    let is_grass = |&&[red, green, blue, _]: &&[u8; 4]| green > red.max(blue).saturating_add(40);
    assert!(4 * before.as_chunks().0.iter().filter(is_grass).count() > before.len() / 4);

    game.inject(Fault::DeviceLost).unwrap();
    let feedback = game.step(Duration::ZERO, Output::Picture).unwrap();
    assert_eq!(feedback.epoch.0, 1);
    assert!(game.picture().unwrap().rgba != before);
    load(&mut game);
    assert!(game.picture().unwrap().rgba == before);
}

#[test]
fn each_excerpt_in_the_manual_is_this_code() {
    let sources = [
        include_str!("lib.rs"),
        include_str!("menu.rs"),
        include_str!("roll.rs"),
        include_str!("valley.rs"),
        include_str!("../shaders/shimmer.frag"),
    ];
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    let code = squeezed(&sources.concat());
    let blocks = include_str!("../../../docs/first-game.md").split("```").skip(1).step_by(2);
    let excerpts = Vec::from_iter(
        blocks.filter_map(|it| it.strip_prefix("rust,ignore").or(it.strip_prefix("glsl"))),
    );
    assert!(excerpts.len() > 5);
    for part in excerpts.iter().flat_map(|excerpt| excerpt.split("// ...")) {
        assert!(code.contains(&squeezed(part)), "the example has no {part}");
    }
}
