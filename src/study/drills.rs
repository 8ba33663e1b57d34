//! Endings that White plays out against the engine.
//!
//! Its tables have every position of those with three men. The larger ones it judges.

use crate::engine::{GameResult, Score};
use crate::rules::{Game, Position, Rules};

/// For how many of his own moves the learner must keep a draw.
const MOVES_TO_HOLD: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drill {
    ThreeBeatThree,
    ThreeBeatThreeSlowly,
    ThreeBeatFour,
    ThreeHoldFour,
    FourHoldThree,
    SevenBeatFour,
    SixBeatFour,
    FourHoldSix,
}

impl Drill {
    pub const ALL: [Drill; 8] = [
        Drill::ThreeBeatThree,
        Drill::ThreeBeatThreeSlowly,
        Drill::ThreeBeatFour,
        Drill::ThreeHoldFour,
        Drill::FourHoldThree,
        Drill::SevenBeatFour,
        Drill::SixBeatFour,
        Drill::FourHoldSix,
    ];

    /// The name under which it is saved as done, its position, and the moves of its shortest win, if
    /// the tables have that.
    pub(super) fn script(self) -> (&'static str, &'static str, Option<u32>) {
        match self {
            Drill::ThreeBeatThree => ("3-3", "..W/.../..B/....W./.../B../.WB w 0 0", Some(4)),
            Drill::ThreeBeatThreeSlowly => {
                ("3-3-long", ".B./WWB/.../.BW.../.../.../... w 0 0", Some(7))
            }
            Drill::ThreeBeatFour => ("3-4", ".../.BW/.../.BW.W./B../.../B.. w 0 0", Some(5)),
            Drill::ThreeHoldFour => ("3-4-hold", "W../.W./.../B.B.WB/.../B../... w 0 0", None),
            Drill::FourHoldThree => ("4-3-hold", ".../.../B.B/W...../.WW/..W/.B. w 0 0", None),
            Drill::SevenBeatFour => ("7-4", "W.B/.B./.WW/.B.W../W../W../W.B w 0 0", None),
            Drill::SixBeatFour => ("6-4", "BWB/W../.../...B.W/BW./.WW/... w 0 0", None),
            Drill::FourHoldSix => ("4-6-hold", "W.B/WWB/.../....B./..B/B../.BW w 0 0", None),
        }
    }

    pub fn position(self) -> Position {
        let rules = Rules::default();
        Position::from_text(rules, self.script().1).unwrap_or(Position::new(rules))
    }

    /// The result that the learner must reach.
    pub fn goal(self) -> GameResult {
        let holds =
            matches!(self, Drill::ThreeHoldFour | Drill::FourHoldThree | Drill::FourHoldSix);
        if holds { GameResult::Draw } else { GameResult::Win }
    }

    /// The length of the shortest win, where that is known. A longer one will do.
    pub fn moves_to_win(self) -> Option<u32> {
        self.script().2
    }

    /// How many more moves the learner must hold out in `game`, if that is the task.
    pub fn moves_to_hold(self, game: &Game) -> Option<u32> {
        let made = game.turns().len().div_ceil(2) as u32;
        (self.goal() == GameResult::Draw).then_some(MOVES_TO_HOLD.saturating_sub(made))
    }

    /// Whether the learner, with this score, can still do what it asks.
    pub fn is_met_by(self, score: Score) -> bool {
        GameResult::of(score) >= self.goal()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Limits, Untimed};
    use crate::rules::Side;

    #[test]
    fn the_engine_proves_each_drills_result_and_that_it_can_be_missed() {
        for (drill, men) in Drill::ALL.into_iter().zip([[3, 3], [3, 3], [3, 4], [3, 4], [4, 3]]) {
            assert_eq!(Side::BOTH.map(|side| drill.position().men_left(side)), men);
            let (game, limits) =
                (Game::from_position(drill.position()), Limits::default().depth(2));
            let verdicts = Engine::new().verdicts(&game, limits, &Untimed).turns;
            assert!(verdicts.iter().all(|verdict| verdict.proved), "{drill:?}");
            let claim = drill.moves_to_win().map_or(Score::Estimate(0), |n| Score::Win(2 * n - 1));
            assert_eq!(verdicts[0].score, claim, "{drill:?}");
            assert!(!drill.is_met_by(verdicts[verdicts.len() / 2].score), "{drill:?}");
        }
    }

    /// The counts are those of the full solution.
    #[test]
    fn the_engine_knows_which_first_moves_of_the_larger_drills_will_do() {
        for (drill, men, right) in [
            (Drill::SevenBeatFour, [7, 4], 5),
            (Drill::SixBeatFour, [6, 4], 3),
            (Drill::FourHoldSix, [4, 6], 2),
        ] {
            assert_eq!(Side::BOTH.map(|side| drill.position().men_left(side)), men);
            let (game, limits) =
                (Game::from_position(drill.position()), Limits::default().nodes(200_000));
            let verdicts = Engine::new().verdicts(&game, limits, &Untimed).turns;
            assert_eq!(
                verdicts.iter().filter(|it| drill.is_met_by(it.score)).count(),
                right,
                "{drill:?}"
            );
        }
    }
}
