//! How much one turn of the feeder may decode.

/// Blocks of one channel. Playing takes a third of this at most, so the rings fill in a few turns.
const BLOCKS_A_TURN: usize = 64;

/// What is left of a turn. On one slow core, a longer turn would cost the game a frame.
pub(super) struct DecodeBudget(usize);

impl DecodeBudget {
    pub(super) fn for_a_turn() -> Self {
        Self(BLOCKS_A_TURN)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Pays for a block of so many channels, and says whether there was anything to pay with.
    pub(super) fn spend(&mut self, channels: usize) -> bool {
        let had_some = !self.is_spent();
        self.0 = self.0.saturating_sub(channels);
        had_some
    }

    /// For opening a file, whose headers can take a whole turn to unpack.
    pub(super) fn spend_all(&mut self) {
        self.0 = 0;
    }
}
