//! What goes into the background lane and what comes out.

use std::fmt;

/// How many jobs one job can wait for.
pub const MAX_DEPENDENCIES: usize = 4;

/// Work that may outlast a frame. Make it an enum to run several kinds without boxing any.
pub trait Job: Send + 'static {
    /// What the job makes.
    type Output: Send + 'static;

    /// Does the work, on a background thread.
    fn run(self) -> Self::Output;
}

/// Names a job within its lane. Ids rise in the order of submission and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JobId(pub(super) u64);

/// Lower runs sooner; equals run in the order of submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Priority(pub u32);

/// How a job ended. Every submitted job yields exactly one.
pub struct Finished<J: Job> {
    /// The id that `submit` gave.
    pub id: JobId,
    /// Its output, or why there is none.
    pub result: Result<J::Output, JobError>,
}

/// Why a job has no output.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JobError {
    /// It was cancelled before its result was polled.
    #[error("the job was cancelled")]
    Cancelled,
    /// It panicked, with this message.
    #[error("the job panicked: {0}")]
    Panicked(String),
    /// It never ran, because a job that it waited for failed or was cancelled.
    #[error("a job that it depends on failed or was cancelled")]
    DependencyFailed,
}

/// A job handed back, because the lane has no room for it or for so many dependencies.
#[derive(thiserror::Error)]
#[error("the background lane is full, or the job has more than {MAX_DEPENDENCIES} dependencies")]
pub struct Full<J>(pub J);

// Not derived, so that `unwrap` and `?` work for jobs that are not `Debug`.
impl<J> fmt::Debug for Full<J> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Full(..)")
    }
}
