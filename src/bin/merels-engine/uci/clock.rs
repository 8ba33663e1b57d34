//! How much of its clock the engine spends on a move.

/// How many more moves the time is shared among, if the runner names no fewer.
const HORIZON: u64 = 40;

#[derive(Clone, Copy, Default)]
pub struct TimeControl {
    pub left_ms: Option<u64>,
    pub increment_ms: u64,
    /// The moves until more time is given, or 0 if it never is.
    pub moves_to_go: u64,
}

impl TimeControl {
    /// The time for this move, if there is a clock. Each move to come is expected to lose
    /// `overhead_ms` on its way, so that much is never spent.
    pub fn allowance_ms(self, overhead_ms: u64) -> Option<u64> {
        let left = self.left_ms?;
        let moves = if self.moves_to_go == 0 { HORIZON } else { self.moves_to_go.min(HORIZON) };
        let income = left.saturating_add(self.increment_ms.saturating_mul(moves - 1));
        let share = income.saturating_sub(overhead_ms * (moves + 2)) / moves;
        // The increment comes only after the move.
        Some(share.min(left.saturating_sub(overhead_ms) / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OVERHEAD_MS: u64 = 10;

    /// Plays `moves` moves that each arrive `lag_ms` late, and returns the time spent on thought.
    fn play(start_ms: u64, increment_ms: u64, period: u64, lag_ms: u64, moves: u64) -> u64 {
        let (mut left, mut thought) = (start_ms, 0);
        for played in 0..moves {
            let moves_to_go = if period == 0 { 0 } else { period - played % period };
            let clock = TimeControl { left_ms: Some(left), increment_ms, moves_to_go };
            let allowed = clock.allowance_ms(OVERHEAD_MS).unwrap();
            assert!(allowed + lag_ms < left, "the flag falls on move {played}");
            left = left - allowed - lag_ms + increment_ms;
            left += if moves_to_go == 1 { start_ms } else { 0 };
            thought += allowed;
        }
        thought
    }

    #[test]
    fn the_flag_never_falls_and_most_of_the_time_is_used() {
        assert!(play(3000, 50, 0, OVERHEAD_MS, 1000) > 40_000);
        assert!(play(3000, 0, 0, 1, 300) > 2000);
        assert!(play(60_000, 0, 0, OVERHEAD_MS, 200) > 50_000);
        assert!(play(100, 5000, 0, OVERHEAD_MS, 100) > 400_000);
        assert!(play(1000, 0, 40, OVERHEAD_MS, 400) > 5000);
        assert!(play(100, 0, 1, OVERHEAD_MS, 100) > 8000);
    }

    #[test]
    fn extreme_clocks_give_an_allowance_within_them() {
        for left in [0, 1, u64::MAX] {
            let clock =
                TimeControl { left_ms: Some(left), increment_ms: u64::MAX, moves_to_go: u64::MAX };
            assert!(clock.allowance_ms(OVERHEAD_MS).unwrap() <= left / 2);
        }
    }
}
