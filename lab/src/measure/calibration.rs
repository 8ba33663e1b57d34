//! Whether the chances of verdicts are true: of those that are given 95%, 95 in 100 should be right.

use merels::engine::{Chances, TurnVerdict};

use crate::reference::Case;

/// The least chance of each group of verdicts, in thousandths.
const GROUPS: [u16; 6] = [0, 800, 900, 980, 995, 1000];

/// Prints, by phase and by the chance given, how many verdicts should be wrong and how many are.
pub fn print(judged: &[(&Case, TurnVerdict)]) {
    let chance = |Chances { win, draw, loss }| win.max(draw).max(loss);
    for (phase, is_sliding) in [("placing", false), ("sliding", true)] {
        for group in GROUPS.windows(2) {
            let (mut count, mut expected, mut wrong) = (0, 0.0, 0);
            for (case, verdict) in judged {
                let position = case.game.position();
                if (position.in_hand(position.side_to_move()) == 0) == is_sliding
                    && (group[0]..group[1]).contains(&chance(verdict.chances))
                {
                    count += 1;
                    expected += 1.0 - f64::from(chance(verdict.chances)) / 1000.0;
                    wrong += usize::from(verdict.result as i32 - 1 != case.result);
                }
            }
            let least = f64::from(group[0]) / 10.0;
            println!(
                "  {phase}, given {least}% or more: {wrong} of {count} wrong, {expected:.1} expected"
            );
        }
    }
}
