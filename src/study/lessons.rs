//! The tutorial's positions, and what each asks for.

use crate::rules::{Position, Rules, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    Placing,
    Mills,
    Defending,
    ProtectedMill,
    Sliding,
    Blocking,
    Timer,
    Flying,
    RunningMill,
}

impl Lesson {
    pub const ALL: [Lesson; 9] = [
        Lesson::Placing,
        Lesson::Mills,
        Lesson::Defending,
        Lesson::ProtectedMill,
        Lesson::Sliding,
        Lesson::Blocking,
        Lesson::Timer,
        Lesson::Flying,
        Lesson::RunningMill,
    ];

    /// The name under which it is saved as done, and its position.
    pub(super) fn script(self) -> (&'static str, &'static str) {
        match self {
            Lesson::Placing => ("placing", ".../.../.../....../.../.../... w 9 9"),
            Lesson::Mills => ("mills", "WW./.../.../.B..../.../..B/... w 7 7"),
            Lesson::Defending => ("defending", "..W/.../.../.W..../.../.../BB. w 7 7"),
            Lesson::ProtectedMill => ("protected", "W../.WW/.../....B./..W/.../BBB w 4 5"),
            Lesson::Sliding => ("sliding", "WW./B../..B/..B..W/.W./.B./... w 0 0"),
            Lesson::Blocking => ("blocking", "BBB/..W/.../BW...W/.../.../W.. w 0 0"),
            Lesson::Timer => ("timer", ".../.W./.../....B./.../.../... w 8 8"),
            Lesson::Flying => ("flying", "B../WW./..B/B....B/.../.B./W.. w 0 0"),
            Lesson::RunningMill => ("running", "WWW/W.W/.../..BB../B.B/.../BB. w 0 0"),
        }
    }

    pub fn position(self) -> Position {
        let rules = Rules::default();
        Position::from_text(rules, self.script().1).unwrap_or(Position::new(rules))
    }

    /// How many turns the learner plays.
    pub fn turns(self) -> usize {
        if self == Lesson::RunningMill { 2 } else { 1 }
    }

    /// Whether the legal `turn` does what the lesson asks.
    pub fn accepts(self, position: &Position, turn: Turn) -> bool {
        let after = position.play_unchecked(turn);
        let board = position.rules().board();
        match self {
            Lesson::Placing | Lesson::Timer => true,
            Lesson::Defending => !after.legal_turns().iter().any(|&reply| after.closes_mill(reply)),
            Lesson::Blocking => after.outcome().is_some(),
            Lesson::RunningMill => {
                let in_mills = board.in_mills(position.men(position.side_to_move()));
                position.closes_mill(turn) && turn.from().is_some_and(|man| in_mills.contains(man))
            }
            Lesson::Mills | Lesson::ProtectedMill | Lesson::Sliding | Lesson::Flying => {
                position.closes_mill(turn)
            }
        }
    }

    /// Black's reply: a harmless turn that leaves the lesson's next turn open.
    pub fn reply(self, position: &Position) -> Option<Turn> {
        position
            .legal_turns()
            .into_iter()
            .filter(|turn| turn.is_quiet())
            .find(|&turn| self.solution(&position.play_unchecked(turn)).is_some())
    }

    pub fn solution(self, position: &Position) -> Option<Turn> {
        position.legal_turns().into_iter().find(|&turn| self.accepts(position, turn))
    }
}
