//! The lanes' threads as Linux sees them. One test, so that it has the process to itself.

#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use sockeye_jobs::{BackgroundConfig, BackgroundLane, FrameLane, Job, Priority, Work};

struct Nothing;

impl Job for Nothing {
    type Output = ();

    fn run(self) {}
}

#[derive(Debug)]
struct Status {
    asleep: bool,
    nice: i32,
    /// `None` where the kernel does not say.
    slice_ns: Option<u64>,
}

/// A task's name and status, from its folder in `/proc`.
fn read(task: impl AsRef<Path>) -> Option<(String, Status)> {
    let [stat, sched] = ["stat", "sched"].map(|file| fs::read_to_string(task.as_ref().join(file)));
    let (stat, sched) = (stat.ok()?, sched.unwrap_or_default());
    let slice = sched.lines().find(|line| line.starts_with("se.slice "));
    let slice_ns = slice.and_then(|line| line.rsplit(' ').next()?.parse().ok());
    let (name, rest) = stat.split_once('(')?.1.rsplit_once(") ")?;
    let fields: Vec<&str> = rest.split(' ').collect();
    let (asleep, nice) = (fields[0] == "S", fields[16].parse().ok()?);
    Some((name.to_owned(), Status { asleep, nice, slice_ns }))
}

/// Waits for the lanes' threads to meet `condition`. They start, sleep and vanish in their own time.
fn wait_for_threads(condition: impl Fn(&BTreeMap<String, Status>) -> bool) {
    let mut threads = BTreeMap::new();
    for _ in 0..3000 {
        threads = fs::read_dir("/proc/self/task")
            .unwrap()
            .filter_map(|task| read(task.ok()?.path()))
            .filter(|(name, _)| ["back", "disp", "frame"].iter().any(|lane| name.starts_with(lane)))
            .collect();
        if condition(&threads) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the threads never got there: {threads:?}");
}

#[test]
fn threads_are_named_give_way_sleep_when_idle_and_end_with_their_lane() {
    let own = || read("/proc/thread-self").unwrap().1;
    let Status { nice: normal, slice_ns: usual_slice_ns, .. } = own();
    let low = normal.max(10);

    sockeye_jobs::lengthen_time_slice();
    let long_slice_ns = own().slice_ns;
    let release = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap();
    let version = Vec::from_iter(release.split('.').map_while(|part| part.parse::<u32>().ok()));
    if version >= vec![6, 12] && usual_slice_ns.is_some() {
        assert_eq!(long_slice_ns, Some(6_000_000));
    }
    assert_eq!(std::thread::spawn(own).join().unwrap().slice_ns, usual_slice_ns);

    let mut frame = FrameLane::new(1).unwrap();
    let config = BackgroundConfig { workers: 2, capacity: 1, slowdown: 1 };
    let mut background = BackgroundLane::new(config).unwrap();
    frame.for_each(&mut [(); 8], Work::WORTH_SHARING, |()| ());
    background.submit(Nothing, Priority(0), &[]).unwrap();
    background.settle();

    let expected = [
        ("background 0", low),
        ("background 1", low),
        ("dispatcher", low),
        ("frame helper 0", normal),
    ];
    wait_for_threads(|threads| {
        threads.iter().map(|(name, status)| (name.as_str(), status.nice)).eq(expected)
            && threads.values().all(|status| status.asleep && status.slice_ns == long_slice_ns)
    });
    assert_eq!(own().nice, normal);

    drop((frame, background));
    wait_for_threads(BTreeMap::is_empty);
}
