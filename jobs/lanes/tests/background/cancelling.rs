//! Cancelling at each point of a job's life, and where its output is freed.

use sockeye_jobs::JobError::{Cancelled, DependencyFailed};

use crate::{SOON, call, lane, results, start_stuck, traced};

#[test]
fn a_waiting_job_never_runs_and_nor_do_its_dependents() {
    let mut lane = lane::<()>(2, 8);
    let (ran, has_run) = std::sync::mpsc::channel();
    let job = || {
        let ran = ran.clone();
        call(move || ran.send(()).unwrap())
    };
    lane.hold(true);
    let terrain = lane.submit(job(), SOON, &[]).unwrap();
    let chunk = lane.submit(job(), SOON, &[terrain]).unwrap();
    let detail = lane.submit(job(), SOON, &[chunk]).unwrap();
    lane.cancel(terrain);
    lane.cancel(terrain);
    lane.hold(false);
    let failed = || Err(DependencyFailed);
    assert_eq!(
        results(&mut lane),
        [(terrain, Err(Cancelled)), (chunk, failed()), (detail, failed())]
    );

    let late = lane.submit(job(), SOON, &[detail]).unwrap();
    assert_eq!(results(&mut lane), [(late, failed())]);
    assert_eq!(has_run.try_iter().count(), 0);
}

#[test]
fn a_running_job_has_its_output_freed_by_the_dispatcher() {
    let mut lane = lane(1, 8);
    let (output, dropped_on) = traced();
    let (running, gate) = start_stuck(&mut lane, output);
    let dependent = lane.submit(call(|| unreachable!()), SOON, &[running]).unwrap();
    lane.cancel(running);
    drop(gate);
    let errors: Vec<_> = results(&mut lane).into_iter().map(|(id, end)| (id, end.err())).collect();
    assert_eq!(errors, [(running, Some(Cancelled)), (dependent, Some(DependencyFailed))]);
    lane.settle();
    assert_eq!(dropped_on.try_recv().unwrap(), "dispatcher");
}

#[test]
fn a_job_that_has_ended_can_be_cancelled_until_it_is_polled() {
    let mut lane = lane(1, 8);
    let (output, dropped_on) = traced();
    let id = lane.submit(call(|| output), SOON, &[]).unwrap();
    lane.settle();
    lane.cancel(id);
    assert_eq!(lane.poll().unwrap().result.err(), Some(Cancelled));

    lane.submit(call(|| unreachable!()), SOON, &[id]).unwrap();
    assert_eq!(results(&mut lane).remove(0).1.err(), Some(DependencyFailed));
    assert_eq!(dropped_on.try_recv().unwrap(), "dispatcher");
}

#[test]
fn a_flush_is_enough_to_have_a_discard_freed() {
    let mut lane = lane(1, 1);
    let (output, dropped_on) = traced();
    lane.discard(output);
    lane.flush();
    assert_eq!(dropped_on.recv().unwrap(), "dispatcher");
}
