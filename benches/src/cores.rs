//! Keeping a benchmark to some of the machine's cores.

use anyhow::Result;

/// Runs `work` on a thread that may use only `cores` cores, as may every thread that it starts.
#[cfg(target_os = "linux")]
pub fn pinned<T: Send>(cores: usize, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    use anyhow::{Context, ensure};
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    let allowed = sched_getaffinity(None).context("cannot tell which cores there are")?;
    let mut chosen = CpuSet::new();
    let usable = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
    usable.take(cores).for_each(|core| chosen.set(core));
    ensure!(
        chosen.count() as usize == cores,
        "this needs {cores} cores, and has {}",
        chosen.count()
    );
    let pin_and_work = || {
        sched_setaffinity(None, &chosen).context("cannot pin a thread to its cores")?;
        work()
    };
    std::thread::scope(|scope| scope.spawn(pin_and_work).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(not(target_os = "linux"))]
pub fn pinned<T: Send>(_cores: usize, _work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    anyhow::bail!("this benchmark pins its threads to cores, which it can do only on Linux")
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::thread::{available_parallelism, spawn};

    use super::*;

    #[test]
    fn new_threads_are_pinned_too_and_the_caller_is_not() {
        let before = available_parallelism().unwrap();
        let inside = pinned(1, || Ok(spawn(available_parallelism).join().unwrap()?)).unwrap();
        assert_eq!(inside.get(), 1);
        assert_eq!(available_parallelism().unwrap(), before);
    }

    #[test]
    fn asking_for_too_many_cores_is_an_error() {
        let error = pinned(100_000, || Ok(())).unwrap_err().to_string();
        assert!(error.starts_with("this needs 100000 cores"), "{error}");
    }
}
