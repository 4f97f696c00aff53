//! What goes wrong with touch screens: palms, second fingers and numbers that are used again.

use glam::{Vec2, vec2};
use sockeye_app::PointerPhase::{Cancel, Down, Hover, Move, Up};
use sockeye_app::{Input, Key, Pointer, TimedInput};
use sockeye_rules::{Action, Aim};
use sockeye_saves::{Bounded, Settings};
use sockeye_stages::Dice;

use crate::hands::{Hands, finger, key, ms, phone};

const HOME: Vec2 = vec2(35.0, 100.0);
const JUMP: Action = Action::Swipe(Aim { right: 0, up: 1 });

fn moves(actions: Vec<Action>) -> Vec<Action> {
    let is_move = |action: &Action| {
        !matches!(action, Action::Steer(_) | Action::Pace(_) | Action::Charge(false))
    };
    actions.into_iter().filter(is_move).collect()
}

/// Finger 0 is down, and 9 mm to the right.
fn steering(settings: &Settings) -> Hands {
    let mut hands = Hands::with(settings);
    hands.send(finger(0, Down, HOME));
    hands.drag(0, HOME, vec2(9.0, 0.0), 300);
    hands
}

#[test]
fn whatever_fingers_do_nothing_stays_held_and_a_cancel_never_scores() {
    let (mut made, mut cut_short) = (0, 0);
    for seed in 0..2000 {
        let (mut dice, mut hands) = (Dice::new("fingers").fork(seed), Hands::new());
        let (mut places, mut speeds) = ([HOME; 3], [Vec2::ZERO; 3]);
        for _ in 0..200 {
            let id = dice.below(5).saturating_sub(2) as usize;
            if dice.below(8) == 0 {
                speeds[id] = vec2(dice.between(-5.0, 5.0), dice.between(-5.0, 5.0));
                hands.in_air = dice.below(2) == 0;
            }
            places[id] += speeds[id];
            let phase = [Down, Down, Up, Cancel].get(dice.below(40) as usize).copied();
            let input = finger(id as u32, phase.unwrap_or(Move), places[id]);
            let millis = if dice.below(30) == 0 { 200 } else { dice.below(12) };
            made += moves(hands.wait(millis.into())).len();
            if phase == Some(Cancel) {
                cut_short += usize::from(hands.controls.deadline().is_some());
                let input = if dice.below(4) == 0 { Input::FocusLost } else { input };
                assert_eq!(moves(hands.send(input)), [], "seed {seed}");
                assert!(hands.holds_nothing(), "seed {seed}");
            } else {
                made += moves(hands.send(input)).len();
            }
        }
        (0..3).for_each(|id| _ = hands.send(finger(id, Up, places[id as usize])));
        assert!(hands.holds_nothing(), "seed {seed}");
    }
    assert!(made > 1000 && cut_short > 1000, "{made} moves, and {cut_short} cut short");
}

#[test]
fn a_swipe_that_a_lift_would_finish_is_dropped_by_a_cancel_or_a_menu() {
    let ends: [fn(&mut Hands, Vec2) -> Vec<Action>; 3] = [
        |hands, at_mm| hands.send(finger(0, Up, at_mm)),
        |hands, at_mm| hands.send(finger(0, Cancel, at_mm)),
        |hands, at_mm| {
            hands.controls.let_go();
            hands.send(finger(0, Up, at_mm))
        },
    ];
    let made = ends.map(|end| {
        let (mut hands, by_mm) = (Hands { in_air: true, ..Hands::new() }, vec2(0.0, -20.0));
        hands.send(finger(0, Down, HOME));
        assert_eq!(moves(hands.drag(0, HOME, by_mm, 80)), []);
        moves([end(&mut hands, HOME + by_mm), hands.wait(1000)].concat())
    });
    assert_eq!(made, [vec![JUMP], vec![], vec![]]);
}

#[test]
fn letting_the_finger_go_leaves_the_keys_held() {
    let mut hands = steering(&Settings::default());
    hands.send(key(Key::A, true));
    hands.controls.let_go();
    assert_eq!((hands.steer(), hands.controls.thumb()), (-1.0, None));
}

#[test]
fn a_second_finger_or_the_mouse_neither_steals_nor_freezes_the_first() {
    let mut hands = steering(&Settings::default());
    let (steer, thumb, other) = (hands.steer(), hands.controls.thumb(), vec2(10.0, 60.0));
    let mut actions = hands.send(finger(1, Down, other));
    actions.extend(hands.drag(1, other, vec2(0.0, -25.0), 80));
    actions.extend(hands.send(finger(1, Up, other)));
    for phase in [Hover, Down, Move, Up] {
        actions.extend(hands.send(Input::Pointer { by: Pointer::Mouse, phase, at_px: other }));
    }
    // Some systems report every finger when any moves.
    actions.extend(hands.drag(0, HOME + vec2(9.0, 0.0), Vec2::ZERO, 100));
    assert_eq!((actions, hands.steer(), hands.controls.thumb()), (vec![], steer, thumb));
    hands.drag(0, HOME + vec2(9.0, 0.0), vec2(10.0, 0.0), 300);
    assert_eq!(hands.steer(), 1.0);
}

#[test]
fn a_number_that_is_used_again_starts_afresh_whether_or_not_it_lifted() {
    for lifts in [true, false] {
        let (mut hands, elsewhere) = (steering(&Settings::default()), vec2(10.0, 40.0));
        if lifts {
            hands.send(finger(0, Up, HOME + vec2(9.0, 0.0)));
        }
        assert_eq!(moves(hands.send(finger(0, Down, elsewhere))), []);
        assert_eq!(hands.steer(), 0.0);
        assert_eq!(moves(hands.drag(0, elsewhere, vec2(0.0, -20.0), 80)), [JUMP]);
    }
}

#[test]
fn the_stick_is_drawn_where_the_thumb_landed_and_sensitivity_shortens_its_reach() {
    for (percent, steer, reach_mm) in [(100, 0.5, 18.0), (200, 1.0, 9.0)] {
        let touch_sensitivity = Bounded::new(percent);
        let hands = steering(&Settings { touch_sensitivity, ..Settings::default() });
        let (thumb, px_per_mm) = (hands.controls.thumb().unwrap(), phone().px_per_mm);
        assert!((hands.steer() - steer).abs() < 0.01);
        assert!(thumb.origin_px.abs_diff_eq(HOME * px_per_mm, 0.1));
        assert!(thumb.offset_px.abs_diff_eq(vec2(9.0, 0.0) * px_per_mm, 0.1));
        assert!((thumb.reach_px - reach_mm * px_per_mm).abs() < 0.1);
    }
}

#[test]
fn a_swipe_is_one_action_dated_from_when_it_set_off() {
    let mut controls = Hands::new().controls;
    let intents = (0..30_u64).flat_map(|step| {
        let at_mm = HOME - Vec2::Y * 2.5 * (step.clamp(10, 18) - 10) as f32;
        let input = finger(0, if step == 0 { Down } else { Move }, at_mm);
        controls.read(TimedInput { at: ms(10 * step), input }, false)
    });
    let swipes: Vec<_> = intents.filter(|intent| intent.action == JUMP).collect();
    assert_eq!(swipes.len(), 1);
    assert!((ms(80)..=ms(110)).contains(&swipes[0].made_at));
}
