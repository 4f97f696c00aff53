//! However the display is turned, and however a driver narrows it, a touch lands on what is seen.

use glam::{Vec2, vec2};
use ndk_sys::{AMOTION_EVENT_ACTION_DOWN, AMOTION_EVENT_ACTION_UP};
use sockeye_android::input::{Raw, Translator};
use sockeye_app::{Input, Insets, Key, Monitor};
use sockeye_draw::Extent;
use sockeye_game::{Game, Phase, Screen};
use sockeye_renderer::{Config, Driver, Picture, Renderer, Rotation};
use sockeye_runtime::{FrameLoop, Output, StartGuard, mailbox};

use crate::game::on;
use crate::support::events::touch;
use crate::support::rig::{Turn, on_swiftshader, startup};

/// An old PowerVR takes 30 pixels off whichever side is the display's width.
const WINDOW: Extent = Extent { width: 382, height: 606 };
const OLD_POWERVR: Driver = Driver { vendor: 0x1010, version: 1 };
const GOLD: [u8; 3] = [0xff, 0xc9, 0x33];
/// How far from a control's edge it is touched, on either side.
const MARGIN_PX: f32 = 4.0;

/// What a display does: turns `picture` back, and stretches it over the window.
fn as_seen(picture: &Picture, rotation: Rotation) -> Vec<[u8; 3]> {
    let places =
        (0..WINDOW.height).flat_map(|y| (0..WINDOW.width).map(move |x| vec2(x as f32, y as f32)));
    let colour = |place: Vec2| {
        let Vec2 { x, y } = (place + 0.5) / WINDOW.as_vec2();
        let turned = match rotation {
            Rotation::None => vec2(x, y),
            Rotation::Quarter => vec2(1.0 - y, x),
            Rotation::Half => vec2(1.0 - x, 1.0 - y),
            Rotation::ThreeQuarters => vec2(y, 1.0 - x),
        };
        let pixel = (turned * picture.extent.as_vec2()).as_uvec2();
        let at = 4 * (pixel.y * picture.extent.width + pixel.x) as usize;
        [0, 1, 2].map(|channel| picture.rgba[at + channel])
    };
    places.map(colour).collect()
}

fn is_like(one: [u8; 3], other: [u8; 3]) -> bool {
    one.into_iter().zip(other).all(|(one, other)| one.abs_diff(other) <= 3)
}

/// An edge that runs through pixels' centres goes to the display's own top or left, so it can move
/// by a pixel with the turn.
fn count_unlike(seen: &[[u8; 3]], upright: &[[u8; 3]]) -> usize {
    let row = WINDOW.width as isize;
    let is_matched = |at: usize| {
        let steps = [0, -row, row].into_iter().flat_map(|down| [down, down - 1, down + 1]);
        let mut near = steps.filter_map(|step| upright.get(at.checked_add_signed(step)?));
        near.any(|colour| is_like(*colour, seen[at]))
    };
    (0..seen.len()).filter(|&at| !is_matched(at)).count()
}

/// The corners of the control that is in focus.
fn gold_area(seen: &[[u8; 3]]) -> [Vec2; 2] {
    let gold = (0..).zip(seen).filter(|(_, colour)| is_like(**colour, GOLD));
    let places =
        gold.map(|(at, _): (u32, _)| vec2((at % WINDOW.width) as f32, (at / WINDOW.width) as f32));
    places.fold([Vec2::MAX, Vec2::MIN], |[least, most], at| [least.min(at), most.max(at + 1.0)])
}

fn is_on_leave(frames: &mut FrameLoop<Game>) -> bool {
    frames.engine.app.survey().control("LEAVE").unwrap().focused
}

#[test]
fn all_four_turns_show_the_same_picture_and_a_touch_lands_on_what_is_seen() {
    on_swiftshader(|| {
        let (_turn, folder) = (Turn::take(), tempfile::tempdir().unwrap());
        let ([mut mail, _], inbox) = mailbox::open();
        let mut frames = FrameLoop::<Game>::new(
            on(Screen::Moves),
            startup(folder.path()),
            true,
            inbox,
            StartGuard::default(),
        )
        .unwrap();
        let renderer = Renderer::for_image(
            Config { validate: true, ..frames.engine.renderer_config() },
            WINDOW,
        )
        .unwrap();
        let validation = renderer.validation();
        frames.engine.draw_with(renderer);
        mail.resize(WINDOW);
        mail.describe_screen(
            Monitor::phone(1.0, Insets { top: 40, left: 20, ..Insets::default() }),
            None,
        );
        while !frames.engine.app.status().has_all_content
            || frames.engine.app.status().phase == Phase::Loading
        {
            frames.engine.app.settle();
            frames.run(Output::UploadsOnly).unwrap();
        }
        // To the title, and on to the question of leaving.
        [Input::Back, Input::Back].into_iter().for_each(|input| mail.send(input));

        let (mut translator, mut upright) = (Translator::default(), None);
        for (driver, rotation) in [Driver::default(), OLD_POWERVR]
            .into_iter()
            .flat_map(|driver| Rotation::ALL.map(|rotation| (driver, rotation)))
        {
            frames.engine.renderer.as_mut().unwrap().impersonate(driver, rotation);
            (0..2).for_each(|_| _ = frames.run(Output::Picture).unwrap());
            let picture = frames.engine.renderer.as_mut().unwrap().read_image().unwrap();
            let seen = as_seen(&picture, rotation);
            if driver == OLD_POWERVR {
                assert_eq!(picture.extent.width % 32, 0);
            } else {
                assert_eq!(picture.extent, rotation.turn(WINDOW));
                let upright: &Vec<_> = upright.get_or_insert_with(|| seen.clone());
                assert_eq!(count_unlike(&seen, upright), 0, "{rotation:?}");
            }

            // A missing stretch would be furthest out at the bottom right.
            let [least, most] = gold_area(&seen);
            assert!((most - least).cmpgt(vec2(250.0, 40.0)).all(), "{least} to {most}");
            // A press only shows where it has landed by taking the focus, so BACK has that first.
            let mut has_hit = |at: Vec2| {
                if is_on_leave(&mut frames) {
                    for down in [true, false] {
                        mail.send(Input::Key { key: Key::ArrowUp, down });
                    }
                }
                frames.run(Output::UploadsOnly).unwrap();
                for (action, at) in
                    [(AMOTION_EVENT_ACTION_DOWN, at), (AMOTION_EVENT_ACTION_UP, Vec2::ZERO)]
                {
                    let motion = touch(action, 0, &[0], &[(0, &[at])]);
                    translator.read(Raw::Motion(&motion), &mut |_, input| mail.send(input));
                }
                frames.run(Output::UploadsOnly).unwrap();
                is_on_leave(&mut frames)
            };
            let outside = [vec2(MARGIN_PX, -MARGIN_PX), vec2(-MARGIN_PX, MARGIN_PX)];
            assert_eq!(outside.map(|by| has_hit(most + by)), [false; 2], "{driver:?} {rotation:?}");
            assert!(
                has_hit(least + MARGIN_PX) && has_hit(most - MARGIN_PX),
                "{driver:?} {rotation:?}"
            );
        }
        drop(frames);
        assert_eq!(validation.errors(), 0);
    });
}
