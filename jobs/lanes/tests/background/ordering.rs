//! Priorities, dependencies and holding.

use sockeye_jobs::Priority;

use crate::{Lane, SOON, call, lane, results, start_stuck};

fn spelled(lane: &mut Lane<char>) -> String {
    results(lane).into_iter().map(|(_, result)| result.unwrap()).collect()
}

#[test]
fn lower_priorities_run_first_and_ties_in_order() {
    let mut lane = lane(1, 8);
    lane.hold(true);
    for (letter, priority) in [('e', 7), ('a', 3), ('p', 0), ('y', 3), ('r', 7), ('l', 1)] {
        lane.submit(call(move || letter), Priority(priority), &[]).unwrap();
    }
    assert_eq!(spelled(&mut lane), "");
    lane.hold(false);
    assert_eq!(spelled(&mut lane), "player");
}

#[test]
fn an_urgent_job_overtakes_those_queued_behind_a_busy_worker() {
    let mut lane = lane(1, 8);
    let (_, gate) = start_stuck(&mut lane, 'f');
    lane.submit(call(|| 'n'), Priority(9), &[]).unwrap();
    // A cancelled job's result shows that the dispatcher has read the ring this far.
    let marker = lane.submit(call(|| '!'), Priority(9), &[]).unwrap();
    lane.cancel(marker);
    lane.flush();
    while lane.poll().is_none() {
        std::thread::yield_now();
    }
    lane.submit(call(|| 'i'), SOON, &[]).unwrap();
    drop(gate);
    assert_eq!(spelled(&mut lane), "fin");
}

#[test]
fn a_job_waits_for_all_its_dependencies_without_holding_up_others() {
    let mut lane = lane(1, 8);
    lane.hold(true);
    let first = lane.submit(call(|| 'e'), Priority(5), &[]).unwrap();
    let second = lane.submit(call(|| 'e'), Priority(6), &[]).unwrap();
    lane.submit(call(|| 'f'), SOON, &[first, second]).unwrap();
    lane.submit(call(|| 'r'), Priority(1), &[]).unwrap();
    lane.hold(false);
    assert_eq!(spelled(&mut lane), "reef");
}

#[test]
fn a_dependency_that_ended_well_long_ago_is_satisfied() {
    let mut lane = lane(1, 1);
    let first = lane.submit(call(|| 'a'), SOON, &[]).unwrap();
    assert_eq!(spelled(&mut lane), "a");
    lane.cancel(first);
    for _ in 0..10 {
        lane.submit(call(|| 'b'), SOON, &[first]).unwrap();
        assert_eq!(spelled(&mut lane), "b");
    }
}

#[test]
fn holding_lets_a_running_job_end_and_starts_no_other() {
    let mut lane = lane(2, 8);
    let (_, gate) = start_stuck(&mut lane, 'a');
    lane.hold(true);
    lane.submit(call(|| 'b'), SOON, &[]).unwrap();
    drop(gate);
    assert_eq!((spelled(&mut lane).as_str(), lane.in_flight()), ("a", 1));
    lane.hold(false);
    assert_eq!((spelled(&mut lane).as_str(), lane.in_flight()), ("b", 0));
}
