//! An exact search for short forced wins under the standard rules.
//!
//! It ignores the draws that need a history: a shortest win repeats no position, and is far
//! shorter than the move limit.

use crate::rules::{Position, Turn};

const TABLE_BITS: u32 = 14;

pub(super) struct Prover {
    nodes: u64,
    budget: u64,
    /// A position's key, the most moves that do not win it, and the fewest that do (0 if unknown).
    /// Tuples of zeros are much quicker to allocate than structs, and each call makes a table.
    table: Vec<(u64, u8, u8)>,
    /// The turns of every position on the current line.
    stack: Vec<Turn>,
}

impl Prover {
    /// Once it has visited `budget` positions it gives up, and proves no more wins.
    pub fn new(budget: u64) -> Prover {
        Prover { nodes: 0, budget, table: vec![(0, 0, 0); 1 << TABLE_BITS], stack: Vec::new() }
    }

    /// How many positions it has visited, or `None` if it gave up.
    pub fn nodes(&self) -> Option<u64> {
        (self.nodes <= self.budget).then_some(self.nodes)
    }

    /// Whether the side to move wins within `moves` of its own, against any defence.
    pub fn wins(&mut self, position: &Position, moves: u8) -> bool {
        self.nodes += 1;
        if self.nodes > self.budget || is_out_of_reach(position, moves) {
            return false;
        }
        let key = key(position);
        let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - TABLE_BITS)) as usize;
        let known = Some(self.table[slot]).filter(|known| known.0 == key);
        let (_, fails_in, wins_in) = known.unwrap_or_default();
        if moves <= fails_in || (1..=moves).contains(&wins_in) {
            return moves > fails_in;
        }
        let wins = self.any_turn(position, |prover, turn| prover.wins_by(position, turn, moves));
        self.table[slot] = if wins { (key, fails_in, moves) } else { (key, moves, wins_in) };
        wins
    }

    /// Whether the legal `turn` wins within `moves`, of which it is the first.
    pub fn wins_by(&mut self, position: &Position, turn: Turn, moves: u8) -> bool {
        self.nodes += 1;
        let after = position.play_unchecked(turn);
        if let Some(outcome) = after.outcome() {
            return outcome.winner.is_some();
        }
        moves > 1
            && !self.any_turn(&after, |prover, reply| {
                !prover.wins(&after.play_unchecked(reply), moves - 1)
            })
    }

    /// Tries captures first, since they most often settle the question.
    fn any_turn(&mut self, position: &Position, test: impl Fn(&mut Prover, Turn) -> bool) -> bool {
        let start = self.stack.len();
        let mut captures_end = start;
        position.for_each_turn(|turn| {
            self.stack.push(turn);
            if !turn.captures().is_empty() {
                let last = self.stack.len() - 1;
                self.stack.swap(captures_end, last);
                captures_end += 1;
            }
        });
        let found = (start..self.stack.len()).any(|index| test(self, self.stack[index]));
        self.stack.truncate(start);
        found
    }
}

/// Whether `moves` are plainly too few, both to leave the enemy two men and to block him.
fn is_out_of_reach(position: &Position, moves: u8) -> bool {
    let (mover, enemy) = (position.side_to_move(), !position.side_to_move());
    let (board, empty) = (position.rules().board(), position.empty_points());
    if moves == 0 || position.in_hand(enemy) >= moves && position.men_left(enemy) > moves + 2 {
        return true;
    }
    // One turn without a capture fills only one of the points that the enemy can go to.
    moves == 1
        && (board.mill_points(position.men(mover)) & empty).is_empty()
        && (position.flies(enemy) || (board.neighbours(position.men(enemy)) & empty).len() > 1)
}

/// A key that holds the whole position, so that two are never confused.
fn key(position: &Position) -> u64 {
    let half = |side| u64::from(position.men(side).0) << 4 | u64::from(position.in_hand(side));
    half(position.side_to_move()) << 32 | half(!position.side_to_move())
}
