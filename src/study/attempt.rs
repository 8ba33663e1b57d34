//! A player's try at a puzzle.

use super::prover::Prover;
use super::puzzle::Goal;
use crate::record::sorted_turns;
use crate::rules::{Game, Position, Turn};
use crate::sorting::sort_by_key;

/// A wrong turn's loss is played out if it comes within this many moves: in a puzzle to draw, and
/// in one to win.
pub const LONGEST_LOSS: u8 = 3;
const LONGEST_UPSET: u8 = 2;

/// What a turn did for an [`Attempt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It misses the goal. It was not played.
    Wrong,
    /// It keeps the goal in reach. It was played, and so was `reply`.
    Right { reply: Turn },
    /// It reached the goal.
    Solved,
}

/// Why a turn is wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Refutation {
    /// The enemy's answer, and if that wins soon, the rest of the game.
    pub line: Vec<Turn>,
    /// Whether the line ends with the enemy's win.
    pub is_to_the_end: bool,
}

/// A puzzle being solved.
#[derive(Clone, Debug)]
pub struct Attempt {
    game: Game,
    goal: Goal,
    /// For a win, this is the length of the shortest one, since each reply holds out longest.
    moves_left: u8,
}

impl Attempt {
    /// A fresh try at `goal`, which must be proved for `position`.
    pub fn new(position: Position, goal: Goal) -> Attempt {
        Attempt { game: Game::from_position(position), moves_left: goal.moves(), goal }
    }

    /// The puzzle's position, and the right turns and replies so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// How many moves the player has yet to find. 0 once solved.
    pub fn moves_left(&self) -> u8 {
        self.moves_left
    }

    /// Judges `turn`, with its capture. Any turn that wins in the moves that are left is right.
    pub fn play(&mut self, turn: Turn) -> Verdict {
        self.play_with(turn, &mut Prover::new(u64::MAX))
    }

    /// A right turn now, which makes `step` if that is given.
    pub fn solution(&self, step: Option<Turn>) -> Option<Turn> {
        self.solution_with(step, &mut Prover::new(u64::MAX))
    }

    /// What the enemy does about `turn`, which must be legal and wrong.
    pub fn refutation(&self, turn: Turn) -> Refutation {
        self.refutation_with(turn, &mut Prover::new(u64::MAX))
    }

    fn is_right(&self, turn: Turn, prover: &mut Prover) -> bool {
        match &self.goal {
            Goal::Win(_) => prover.wins_by(self.game.position(), turn, self.moves_left),
            Goal::Draw { line, .. } => line.get(self.game.turns().len()) == Some(&turn),
        }
    }

    pub(super) fn solution_with(&self, step: Option<Turn>, prover: &mut Prover) -> Option<Turn> {
        let turns = sorted_turns(self.game.position()).into_iter();
        turns
            .filter(|turn| step.is_none_or(|step| step == turn.step()))
            .find(|&turn| self.is_right(turn, prover))
    }

    pub(super) fn play_with(&mut self, turn: Turn, prover: &mut Prover) -> Verdict {
        let is_right = self.game.position().check(turn).is_ok()
            && self.is_right(turn, prover)
            && self.game.try_play_on(turn).is_ok();
        if !is_right {
            return Verdict::Wrong;
        }
        self.moves_left -= 1;
        let reply = match &self.goal {
            Goal::Win(_) => self.stubbornest_reply(prover),
            Goal::Draw { line, .. } => line.get(self.game.turns().len()).copied(),
        };
        match reply {
            Some(reply) if self.game.try_play_on(reply).is_ok() => Verdict::Right { reply },
            _ => Verdict::Solved,
        }
    }

    /// The game with the rest of the solution played.
    pub(super) fn played_out(mut self, prover: &mut Prover) -> Game {
        while let Some(turn) = self.solution_with(None, prover)
            && self.play_with(turn, prover) != Verdict::Wrong
        {}
        self.game
    }

    pub(super) fn refutation_with(&self, turn: Turn, prover: &mut Prover) -> Refutation {
        let after = self.game.position().play_unchecked(turn);
        let longest = if let Goal::Draw { .. } = self.goal { LONGEST_LOSS } else { LONGEST_UPSET };
        if let Some(moves) = (1..=longest).find(|&moves| prover.wins(&after, moves)) {
            let win = Attempt::new(after, Goal::Win(moves)).played_out(prover);
            return Refutation { line: win.turns().to_vec(), is_to_the_end: true };
        }
        let moves = self.moves_left.saturating_sub(1);
        let reply = match &self.goal {
            Goal::Win(_) => likeliest_reply(&after, |next| !prover.wins(next, moves)),
            Goal::Draw { punishments, .. } => {
                punishments.iter().copied().find(|&reply| after.check(reply).is_ok())
            }
        };
        Refutation { line: reply.into_iter().collect(), is_to_the_end: false }
    }

    /// One of the replies that lose last.
    fn stubbornest_reply(&self, prover: &mut Prover) -> Option<Turn> {
        let moves = self.moves_left.saturating_sub(1);
        likeliest_reply(self.game.position(), |next| !prover.wins(next, moves))
    }
}

/// The most natural reply after which `holds` is true. Captures and blocks are tried first.
fn likeliest_reply(position: &Position, mut holds: impl FnMut(&Position) -> bool) -> Option<Turn> {
    let meekness = |reply: Turn| {
        let after = position.play_unchecked(reply);
        (reply.captures().is_empty(), after.closing_points(after.side_to_move()).len())
    };
    let mut replies = sorted_turns(position);
    sort_by_key(&mut replies, |&reply| meekness(reply));
    replies.into_iter().find(|&reply| holds(&position.play_unchecked(reply)))
}
