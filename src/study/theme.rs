//! The themes of puzzles. Each is a property of the solution, played against the best defence.

use crate::rules::{Cause, Game, Position, Turn};

/// What a puzzle's solution shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// A turn that takes nothing threatens mills on two points, one of them new, and the next
    /// closes one of them.
    DoubleThreat,
    /// A man slides to a point and straight back, and closes a mill both times.
    RunningMill,
    /// The enemy is left without a move.
    Blockade,
    /// The enemy takes a man, which another turn would have prevented.
    Sacrifice,
    /// The first turn closes a mill, and of three captures or more only one is right.
    RightCapture,
    /// The winner flies to a point that he could not have slid to.
    Flying,
    /// One turn draws, and all others lose.
    SavingDraw,
}

impl Theme {
    /// In the order in which they are listed.
    pub const ALL: [Theme; 7] = [
        Theme::DoubleThreat,
        Theme::RunningMill,
        Theme::Blockade,
        Theme::Sacrifice,
        Theme::RightCapture,
        Theme::Flying,
        Theme::SavingDraw,
    ];

    /// What stands for it in the collection.
    pub(super) fn letter(self) -> char {
        char::from(b"drbscfh"[self as usize])
    }

    /// The themes of `solution`, whose first position has so many `right_turns`.
    pub(super) fn of(solution: &Game, right_turns: usize) -> Vec<Theme> {
        Theme::ALL.into_iter().filter(|theme| theme.is_shown(solution, right_turns)).collect()
    }

    fn is_shown(self, solution: &Game, right_turns: usize) -> bool {
        let (positions, turns) = (solution.positions(), solution.turns());
        let (own, board) = (positions[0].side_to_move(), solution.rules().board());
        let takes = |index: usize| turns.get(index).is_some_and(|it| !it.captures().is_empty());
        let is_flight = |turn: Turn| {
            turn.from()
                .zip(turn.to())
                .is_some_and(|(from, to)| !board.neighbours(from).contains(to))
        };
        let mut own_turns = (0..turns.len()).step_by(2);
        match (self, solution.outcome()) {
            (Theme::RightCapture, _) => {
                right_turns == 1 && positions[0].removable(turns[0].step()).len() >= 3
            }
            (_, None) => self == Theme::SavingDraw,
            (Theme::SavingDraw, _) => false,
            (Theme::Blockade, Some(outcome)) => outcome.cause == Cause::Blocked,
            (Theme::Flying, _) => own_turns.any(|index| is_flight(turns[index])),
            (Theme::DoubleThreat, _) => own_turns.any(|index| {
                let [old, new] = [index, index + 1].map(|at| positions[at].closing_points(own));
                !takes(index)
                    && new.len() >= 2
                    && !(new - old).is_empty()
                    && takes(index + 2)
                    && turns[index + 2].to().is_some_and(|point| new.contains(point))
            }),
            (Theme::RunningMill, _) => own_turns.any(|index| {
                let there = turns[index];
                let is_back = |back: Turn| (back.from(), back.to()) == (there.to(), there.from());
                takes(index) && takes(index + 2) && is_back(turns[index + 2]) && !is_flight(there)
            }),
            (Theme::Sacrifice, _) => {
                own_turns.any(|index| takes(index + 1) && can_keep_all_men(&positions[index]))
            }
        }
    }
}

fn can_keep_all_men(position: &Position) -> bool {
    let enemy = !position.side_to_move();
    let is_safe = |&turn: &Turn| position.play_unchecked(turn).closing_points(enemy).is_empty();
    position.legal_turns().iter().any(is_safe)
}
