//! A player's try at a puzzle.

use super::Puzzle;
use super::hint::threats;
use super::prover::Prover;
use crate::record::sorted_turns;
use crate::rules::{Game, Position, Turn};

/// What a turn did for an [`Attempt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It does not win in the moves that are left. It was not played.
    Wrong,
    /// It still wins. It was played, and so was `reply`.
    Right {
        /// The most stubborn defence.
        reply: Turn,
    },
    /// It won the game.
    Solved,
}

/// A puzzle being solved.
#[derive(Clone, Debug)]
pub struct Attempt {
    game: Game,
    /// Always the length of the shortest win, since each reply holds out longest.
    moves_left: u8,
}

impl Attempt {
    /// A fresh try at `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Attempt {
        Attempt::from_position(*puzzle.position(), puzzle.moves() as u8)
    }

    pub(super) fn from_position(position: Position, moves: u8) -> Attempt {
        Attempt { game: Game::from_position(position), moves_left: moves }
    }

    /// The puzzle's position, and the right turns and replies so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves the player has left to win in. 0 once solved.
    pub fn moves_left(&self) -> u32 {
        self.moves_left.into()
    }

    /// Judges `turn`, with its capture. Any turn that wins in the moves that are left is right.
    pub fn play(&mut self, turn: Turn) -> Verdict {
        self.play_with(turn, &mut Prover::new(u64::MAX))
    }

    /// A right turn now. Once the puzzle is solved, the turn that solved it.
    pub fn solution(&self) -> Turn {
        let found = self.solution_with(&mut Prover::new(u64::MAX));
        found.or(self.game.turns().last().copied()).expect("every puzzle has a proved win")
    }

    pub(super) fn solution_with(&self, prover: &mut Prover) -> Option<Turn> {
        let position = self.game.position();
        let mut turns = sorted_turns(position).into_iter();
        turns.find(|&turn| prover.wins_by(position, turn, self.moves_left))
    }

    pub(super) fn play_with(&mut self, turn: Turn, prover: &mut Prover) -> Verdict {
        let position = *self.game.position();
        let is_right = position.check(turn).is_ok()
            && prover.wins_by(&position, turn, self.moves_left)
            && self.game.try_play_on(turn).is_ok();
        if !is_right {
            return Verdict::Wrong;
        }
        self.moves_left -= 1;
        match self.stubbornest_reply(prover) {
            Some(reply) if self.game.try_play_on(reply).is_ok() => Verdict::Right { reply },
            _ => Verdict::Solved,
        }
    }

    /// Of the replies that lose last, one that looks like a fight: a capture, or a block.
    fn stubbornest_reply(&self, prover: &mut Prover) -> Option<Turn> {
        let position = self.game.position();
        sorted_turns(position).into_iter().min_by_key(|&reply| {
            let after = position.play_unchecked(reply);
            let loses_early = prover.wins(&after, self.moves_left.saturating_sub(1));
            (loses_early, reply.captures().is_empty(), threats(&after, after.side_to_move()).len())
        })
    }
}
