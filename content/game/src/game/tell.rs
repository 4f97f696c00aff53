//! Tells the player of troubles, one after another.

use std::time::Duration;

use arrayvec::ArrayVec;
use sockeye_storage::Notice;
use sockeye_time::HostTime;

use super::Game;

/// How long news of trouble stays up.
const TROUBLE_TIME: Duration = Duration::from_secs(7);

/// What the player has yet to be told, besides what the save store holds.
#[derive(Default)]
pub(super) struct News {
    waiting: ArrayVec<Notice, 4>,
    /// The models that they have been told of, since one can be refused on every stage.
    refused: ArrayVec<Notice, 8>,
}

impl News {
    pub(super) fn new(notices: impl IntoIterator<Item = Notice>) -> Self {
        let mut news = Self::default();
        notices.into_iter().for_each(|notice| news.add(notice));
        news
    }

    /// With no room left, the oldest gives way.
    pub(super) fn add(&mut self, notice: Notice) {
        push_out(&mut self.waiting, notice);
    }
}

impl Game {
    /// Puts `notice` up at once.
    pub(super) fn tell(&mut self, notice: Notice) {
        self.trouble = Some((notice, HostTime(self.now.0 + TROUBLE_TIME)));
    }

    /// Takes down a notice that has had its time, and puts up the next.
    pub(super) fn tell_the_next(&mut self) {
        let News { waiting, refused } = &mut self.news;
        if let Some(refusal) = self.streamer.refusal(&self.run).filter(|it| !refused.contains(it)) {
            push_out(refused, *refusal);
            push_out(waiting, *refusal);
        }
        self.trouble.take_if(|(_, until)| *until <= self.now);
        // Its time must not run out before there is a picture.
        if self.trouble.is_none()
            && !self.loading
            && let Some(notice) = waiting.pop_at(0).or_else(|| self.saves.next_notice())
        {
            self.tell(notice);
        }
    }
}

fn push_out<const ROOM: usize>(notices: &mut ArrayVec<Notice, ROOM>, notice: Notice) {
    if notices.is_full() {
        notices.remove(0);
    }
    notices.push(notice);
}
