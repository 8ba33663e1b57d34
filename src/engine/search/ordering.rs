//! The order in which turns are tried.

use super::history::{MAX_PLY, Place};
use crate::rules::{Point, PointSet, Position, Turn};

/// Every point, and one more for the hand.
const SLOTS: usize = Point::COUNT + 1;
const MERIT_LIMIT: i32 = 1 << 12;
const CAPTURE: i32 = 1 << 16;
const KILLER: i32 = 1 << 13;
const BLOCK: i32 = 1 << 12;
/// The rank of the turn that was best last time.
pub const REMEMBERED: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub turn: Turn,
    pub rank: i32,
}

/// The turns of every node on the current path, and what has refuted others so far.
pub struct Ordering {
    pub stack: Vec<Candidate>,
    killers: [Turn; MAX_PLY + 1],
    /// By side, origin and destination.
    steps: [[[i16; SLOTS]; SLOTS]; 2],
    /// By side, the last turn's destination and this one's.
    replies: [[[i16; SLOTS]; SLOTS]; 2],
    victims: [[i16; SLOTS]; 2],
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering {
            stack: Vec::with_capacity(1024),
            killers: [Turn::REMOVAL; MAX_PLY + 1],
            steps: [[[0; SLOTS]; SLOTS]; 2],
            replies: [[[0; SLOTS]; SLOTS]; 2],
            victims: [[0; SLOTS]; 2],
        }
    }

    /// Pushes every legal turn, or only those that close a mill.
    #[inline]
    pub fn push_turns(&mut self, position: &Position, place: Place, best: u16, only_mills: bool) {
        let side = position.side_to_move();
        let (board, enemies) = (position.rules().board(), position.men(!side));
        let threats = board.mill_points(enemies) & position.empty_points();
        let steps = &self.steps[side as usize];
        let replies = &self.replies[side as usize][slot(place.last.to())];
        let (victims, killer) = (&self.victims[side as usize], self.killers[place.ply]);
        let mut push = |turn: Turn| {
            let to = slot(turn.to());
            let mut rank = i32::from(steps[slot(turn.from())][to]) + i32::from(replies[to]);
            rank += if (threats & turn.to().into()).is_empty() { 0 } else { BLOCK };
            rank += if turn == killer { KILLER } else { 0 };
            if !turn.captures().is_empty() {
                let defused = threats - board.mill_points(enemies - turn.captures());
                rank += CAPTURE + i32::from(victims[victim(turn)]);
                rank += if defused.is_empty() { 0 } else { BLOCK };
            }
            let rank = if code(turn) == best { REMEMBERED } else { rank };
            self.stack.push(Candidate { turn, rank });
        };
        if !only_mills {
            return position.for_each_turn(push);
        }
        position.for_each_origin(|origin, _, closing: PointSet| {
            for to in closing.iter() {
                let step = origin.from().map_or(Turn::place(to), |from| Turn::slide(from, to));
                position.for_each_completion(step, &mut push);
            }
        });
    }

    /// Brings the best of the turns from `index` on to `index`.
    #[inline]
    pub fn pick(&mut self, index: usize) -> Turn {
        let rest = &mut self.stack[index..];
        let mut best = (0, rest[0].rank);
        for (at, candidate) in rest.iter().enumerate().skip(1) {
            best = if candidate.rank > best.1 { (at, candidate.rank) } else { best };
        }
        rest.swap(0, best.0);
        rest[0].turn
    }

    /// Rewards the turn at `cutoff`, at the cost of those tried in vain from `first` on.
    pub fn learn(&mut self, side: usize, place: Place, depth: i32, first: usize, cutoff: usize) {
        let reward = (16 * depth * depth + 32).min(MERIT_LIMIT / 4);
        for index in first..=cutoff {
            let turn = self.stack[index].turn;
            let change = if index == cutoff { reward } else { -reward };
            let adjust = |merit: &mut i16| {
                *merit += (change - i32::from(*merit) * reward / MERIT_LIMIT) as i16;
            };
            if turn.captures().is_empty() {
                adjust(&mut self.steps[side][slot(turn.from())][slot(turn.to())]);
                adjust(&mut self.replies[side][slot(place.last.to())][slot(turn.to())]);
            } else {
                adjust(&mut self.victims[side][victim(turn)]);
            }
        }
        self.killers[place.ply] = self.stack[cutoff].turn;
    }
}

/// A turn in 15 bits, never 0. Two double captures may share one, which only affects their order.
#[inline]
pub fn code(turn: Turn) -> u16 {
    (slot(turn.from()) << 10 | slot(turn.to()) << 5 | victim(turn)) as u16
}

#[inline]
fn victim(turn: Turn) -> usize {
    slot(turn.captures().iter().next())
}

#[inline]
fn slot(point: Option<Point>) -> usize {
    point.map_or(Point::COUNT, Point::index)
}
