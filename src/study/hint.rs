//! Why a turn is good, in terms that a player can see on the board.

use std::fmt;

use crate::engine::Score;
use crate::rules::{Point, PointSet, Position, Side, Turn};

/// Something true of a turn that speaks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is proved to win within this many of the winner's own moves, itself included.
    WinsIn(u32),
    /// There is no other legal turn.
    OnlyMove,
    /// The game is proved lost, and this resists longest.
    HoldsOut,
    /// It closes a mill on the point.
    ClosesMill(Point),
    /// The enemy could have closed a mill on the point, and now cannot.
    StopsMill(Point),
    /// The mover could next close a mill on either point, and on the first he could not before.
    DoubleThreat(Point, Point),
    /// It leaves a mill on the point, which the man can close again and no enemy can reach.
    OpensMill(Point),
    /// The mover could next close a mill on the point, and could not before.
    ThreatensMill(Point),
    /// It takes the last empty neighbour of the enemy man on the point.
    BlocksMan(Point),
    /// It takes a point with four neighbours or more.
    TakesCrossing(Point),
    /// The mover's men have at least as many slides as before.
    KeepsMenFree,
    /// Nothing simple explains it: the search found it best.
    BestFound,
}

/// How many of `turns` are the winner's, given that he plays the last one.
pub fn winners_moves(turns: u32) -> u32 {
    turns.div_ceil(2)
}

impl Reason {
    /// The strongest reason for `turn`, which a search of `position` found best, with `score`.
    pub fn of(position: &Position, turn: Turn, score: Score) -> Reason {
        let after = position.play_unchecked(turn);
        let winner = after.outcome().and_then(|outcome| outcome.winner);
        match score {
            _ if winner == Some(position.side_to_move()) => Reason::WinsIn(1),
            Score::Win(turns) => Reason::WinsIn(winners_moves(turns)),
            _ if position.perft(1) == 1 => Reason::OnlyMove,
            Score::Loss(_) => Reason::HoldsOut,
            Score::Estimate(_) if after.outcome().is_some() => Reason::BestFound,
            Score::Estimate(_) => about_mills(position, turn, &after)
                .or_else(|| about_room(position, turn, &after))
                .unwrap_or(Reason::BestFound),
        }
    }
}

fn about_mills(before: &Position, turn: Turn, after: &Position) -> Option<Reason> {
    let mover = before.side_to_move();
    if before.closes_mill(turn) {
        return turn.to().map(Reason::ClosesMill);
    }
    if let Some(point) = (threats(before, !mover) - threats(after, !mover)).iter().next() {
        return Some(Reason::StopsMill(point));
    }
    let all = threats(after, mover);
    let new = (all - threats(before, mover)).iter().next()?;
    if let Some(other) = (all - new).iter().next() {
        return Some(Reason::DoubleThreat(new, other));
    }
    let left_a_mill = before.rules().board().in_mills(before.men(mover)).contains(new);
    let mut can_be_stopped = false;
    after.for_each_turn(|reply| can_be_stopped |= reply.to() == Some(new));
    Some(if left_a_mill && !can_be_stopped {
        Reason::OpensMill(new)
    } else {
        Reason::ThreatensMill(new)
    })
}

fn about_room(before: &Position, turn: Turn, after: &Position) -> Option<Reason> {
    let (mover, to) = (before.side_to_move(), turn.to()?);
    let board = before.rules().board();
    let exits = |position: &Position, man| (board.neighbours(man) & position.empty_points()).len();
    let beside = board.neighbours(to) & after.men(!mover);
    if let Some(man) = beside.iter().find(|&man| exits(after, man) == 0 && !after.flies(!mover)) {
        return Some(Reason::BlocksMan(man));
    }
    if after.flies(mover) {
        return None;
    }
    if board.neighbours(to).len() >= 4 {
        return Some(Reason::TakesCrossing(to));
    }
    let slides = |position: &Position| -> usize {
        position.men(mover).iter().map(|man| exits(position, man)).sum()
    };
    (slides(after) >= slides(before).max(1)).then_some(Reason::KeepsMenFree)
}

/// The points on which `side` could close a mill, if it were to move.
pub(super) fn threats(position: &Position, side: Side) -> PointSet {
    let mut setup = position.setup();
    setup.side_to_move = side;
    let position = setup.assume_valid();
    let mut points = PointSet::EMPTY;
    position.for_each_turn(|turn| points |= turn.to().filter(|_| position.closes_mill(turn)));
    points
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinsIn(moves) => write!(f, "wins in {moves}"),
            Self::OnlyMove => f.write_str("is the only move"),
            Self::HoldsOut => f.write_str("holds out longest"),
            Self::ClosesMill(point) => write!(f, "closes a mill on {point}"),
            Self::StopsMill(point) => write!(f, "stops the mill on {point}"),
            Self::DoubleThreat(first, second) => {
                write!(f, "makes two threats at once, on {first} and {second}")
            }
            Self::OpensMill(point) => write!(f, "opens the mill on {point} to close it again"),
            Self::ThreatensMill(point) => write!(f, "threatens a mill on {point}"),
            Self::BlocksMan(point) => write!(f, "blocks the man on {point} in"),
            Self::TakesCrossing(point) => write!(f, "takes the crossing {point}"),
            Self::KeepsMenFree => f.write_str("keeps the men free to move"),
            Self::BestFound => f.write_str("is the best move found"),
        }
    }
}
