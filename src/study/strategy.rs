//! The lessons that go past the rules. White plays in each, and the tests check what each claims.

use crate::rules::{Position, Rules, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strategy {
    Crossings,
    DoubleThreat,
    EarlyMill,
    RunningMill,
    Blockade,
    FourthMan,
}

impl Strategy {
    pub const ALL: [Strategy; 6] = [
        Strategy::Crossings,
        Strategy::DoubleThreat,
        Strategy::EarlyMill,
        Strategy::RunningMill,
        Strategy::Blockade,
        Strategy::FourthMan,
    ];

    /// The name under which it is saved as done, its position, and its right first turns.
    pub(super) fn script(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Crossings => ("crossings", ".../.../.../....B./W../.../WB. w 7 7", "d6 d2 b4"),
            Self::DoubleThreat => ("double", ".../B../.../....W./.../W../.B. w 7 7", "f2"),
            Self::EarlyMill => {
                ("early", "B../.B./WW./...B../..W/.../... w 6 6", "b4 d2 f4 a4 d1 g4 g7")
            }
            Self::RunningMill => ("running", "BW./.../W../W....B/BW./WWW/BWW w 0 0", "c5-c4"),
            Self::Blockade => ("blockade", "BB./BW./..W/WWWBWW/B../.WB/... w 0 0", "g4-g7"),
            Self::FourthMan => ("fourth", "W.W/..B/B../.W...W/..B/.../WWB w 0 0", "g7-d7"),
        }
    }

    pub fn position(self) -> Position {
        let rules = Rules::default();
        Position::from_text(rules, self.script().1).unwrap_or(Position::new(rules))
    }

    /// If there is a short win, that is the task, and it is judged as a puzzle is.
    pub fn moves_to_win(self) -> Option<u8> {
        matches!(self, Self::RunningMill | Self::Blockade | Self::FourthMan).then_some(3)
    }

    pub fn right_first_turns(self) -> impl Iterator<Item = Turn> {
        self.script().2.split(' ').filter_map(|turn| turn.parse().ok())
    }

    /// Whether the legal `turn` does what a lesson without a short win asks. A second turn closes
    /// the mill that the first has won.
    pub fn accepts(self, position: &Position, turn: Turn) -> bool {
        match *position == self.position() {
            true => self.right_first_turns().any(|right| right == turn),
            false => position.closes_mill(turn),
        }
    }

    /// Black's reply to `turn`, whether that is right or wrong.
    pub fn reply(self, turn: Turn) -> Option<Turn> {
        match (self, &*turn.to_string()) {
            (Self::DoubleThreat, "f2") => "f6".parse().ok(),
            (Self::EarlyMill, "e5xa7") => "d2".parse().ok(),
            (Self::EarlyMill, "e5xd6") => "d6".parse().ok(),
            (Self::EarlyMill, "e5xe4") => "e4".parse().ok(),
            _ => None,
        }
    }

    /// Whether the right turns are the only ones that do not lose.
    pub fn wrong_turns_lose(self) -> bool {
        matches!(self, Strategy::Crossings | Strategy::EarlyMill)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::{Engine, GameResult, Limits, Score, TurnVerdict, Untimed};
    use crate::rules::{Game, Point, Side};
    use crate::study::{Goal, Proof, Theme};

    fn verdicts(position: Position) -> Vec<TurnVerdict> {
        let (game, limits) = (Game::from_position(position), Limits::default().nodes(400_000));
        Engine::new().verdicts(&game, limits, &Untimed).turns
    }

    /// The proved result of the lesson's right turns, which no other turn has.
    fn result_of_right_turns(lesson: Strategy) -> GameResult {
        let all = verdicts(lesson.position());
        assert!(all.iter().all(|verdict| verdict.proved), "{lesson:?}");
        let best = all.iter().filter(|it| it.result == all[0].result).map(|it| it.turn);
        assert_eq!(best.collect::<HashSet<_>>(), lesson.right_first_turns().collect());
        all[0].result
    }

    #[test]
    fn the_free_crossings_hold_and_every_other_point_loses() {
        let lesson = Strategy::Crossings;
        assert_eq!(result_of_right_turns(lesson), GameResult::Draw);
        let (board, empty) = (Rules::default().board(), lesson.position().empty_points());
        let is_crossing = |point: &Point| board.neighbours(*point).len() == 4;
        let crossings: HashSet<Turn> = empty.iter().filter(is_crossing).map(Turn::place).collect();
        assert_eq!(crossings, lesson.right_first_turns().collect());
    }

    #[test]
    fn only_the_double_threat_wins_and_no_reply_stops_both_mills() {
        let (lesson, turn) = (Strategy::DoubleThreat, "f2".parse().unwrap());
        assert_eq!(result_of_right_turns(lesson), GameResult::Win);
        let start = lesson.position();
        let mills = |position: Position| position.closing_points(Side::White).len();
        let is_double = |&turn: &Turn| mills(start.play_unchecked(turn)) == 2;
        assert_eq!(start.legal_turns().into_iter().filter(is_double).collect::<Vec<_>>(), [turn]);
        let after = start.play_unchecked(turn);
        assert!(after.legal_turns().iter().all(|&reply| mills(after.play_unchecked(reply)) > 0));
        assert_eq!(mills(after.try_play(lesson.reply(turn).unwrap()).unwrap()), 1);
    }

    #[test]
    fn the_early_mill_loses_to_the_reply_shown_whatever_it_takes() {
        let (lesson, start) = (Strategy::EarlyMill, Strategy::EarlyMill.position());
        assert_eq!(result_of_right_turns(lesson), GameResult::Draw);
        let mut mills = start.legal_turns();
        mills.retain(|&turn| start.closes_mill(turn));
        assert_eq!(mills.len(), 3);
        for mill in mills {
            assert!(!lesson.accepts(&start, mill));
            let replies = verdicts(start.play_unchecked(mill));
            let shown = replies.iter().find(|it| Some(it.turn) == lesson.reply(mill)).unwrap();
            assert_eq!(shown.result, GameResult::Win, "{mill}: {:?}", replies[0]);
        }
    }

    #[test]
    fn each_short_win_has_its_theme_and_the_engine_finds_no_other_as_quick() {
        for (lesson, theme) in [
            (Strategy::RunningMill, Theme::RunningMill),
            (Strategy::Blockade, Theme::Blockade),
            (Strategy::FourthMan, Theme::DoubleThreat),
        ] {
            let (position, moves) = (lesson.position(), lesson.moves_to_win().unwrap());
            let proof = Proof::of(&position, Goal::Win(moves), 400_000).unwrap();
            assert!(proof.puzzle.themes.contains(&theme), "{lesson:?}");
            let mut quickest = verdicts(position);
            quickest.retain(|it| matches!(it.score, Score::Win(turns) if turns < 2 * moves as u32));
            let quickest: Vec<Turn> = quickest.iter().map(|verdict| verdict.turn).collect();
            assert_eq!(quickest, lesson.right_first_turns().collect::<Vec<_>>());
        }
    }

    #[test]
    fn taking_the_fourth_man_at_once_is_judged_a_draw() {
        let position = Strategy::FourthMan.position();
        assert_eq!(position.men_left(Side::Black), 4);
        let mut captures = verdicts(position);
        captures.retain(|verdict| !verdict.turn.captures().is_empty());
        assert_eq!(captures.iter().map(|it| it.result).collect::<Vec<_>>(), [GameResult::Draw; 4]);
    }
}
