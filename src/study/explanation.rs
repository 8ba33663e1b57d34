//! Why a mistake matters: the best play up to where the loss shows, and what happens there.

use super::patterns::{
    free_slides, has_running_mill, is_short_of_room, lead_in_men, must_slide, threats,
};
use crate::rules::{Cause, PointSet, Position, Side, Turn};

/// A crossing is blamed only if the winner takes it within this many turns of the line, and the
/// loss takes longer to show.
const CROSSING_TURNS: usize = 4;

/// How a loss shows at the end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blow {
    /// A mill closes at once.
    OpenMill,
    /// A mill closes, and no reply could have stopped every mill.
    UnstoppableMill,
    /// A mill closes after two were threatened.
    TwoThreats,
    /// A man leaves one mill to close the next.
    RunningMill,
    /// The loser could move only men who guard a line, and that line's mill closes.
    LastFreeMove,
    /// The loser has hardly a slide left when a mill closes, or none at all.
    NoRoom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// From the position in which the mistake was made.
    pub line: Vec<Turn>,
    pub blow: Blow,
    /// Where the blow falls: the mills, or the men without room.
    pub points: PointSet,
    /// The crossing that the mistake left to the winner, or nothing.
    pub crossing: PointSet,
}

impl Blow {
    pub const ALL: [Blow; 6] = [
        Blow::OpenMill,
        Blow::UnstoppableMill,
        Blow::TwoThreats,
        Blow::RunningMill,
        Blow::LastFreeMove,
        Blow::NoRoom,
    ];
}

impl Explanation {
    /// The explanation, if the loss shows at the end of `line`. That starts in `before` with the
    /// turn that was `played`, if this lost, or with the `better` one, if that would have won.
    pub fn of(before: &Position, played: Turn, better: Turn, line: &[Turn]) -> Option<Explanation> {
        let (mover, has_lost) = (before.side_to_move(), *line.first()? == played);
        let winner = if has_lost { !mover } else { mover };
        let mut positions = vec![*before];
        line.iter()
            .for_each(|&turn| positions.push(positions[positions.len() - 1].play_unchecked(turn)));
        let end = &positions[line.len()];
        // A man who is won back at once, or who only makes up for an earlier one, shows nothing.
        let usual =
            lead_in_men(before, winner).max(lead_in_men(&before.play_unchecked(played), winner));
        let gained = lead_in_men(end, winner) - i32::from(!threats(end, !winner).is_empty());
        let won_by = end.outcome().filter(|it| it.winner == Some(winner)).map(|it| it.cause);
        let closes_mill = positions[line.len() - 1].closes_mill(line[line.len() - 1]);
        // An open mill is not the fault if the better turn would have left one too.
        let is_open_anyway = has_lost
            && line.len() == 2
            && !threats(&before.play_unchecked(better), winner).is_empty();
        let shows = won_by.is_some() || gained > usual.max(0) && !is_open_anyway;
        let (blow, points) = match won_by {
            _ if end.side_to_move() == winner => return None,
            Some(Cause::Blocked) => (Blow::NoRoom, end.men(!winner)),
            _ if closes_mill && shows => mill_blow(&positions, line, winner)?,
            _ => return None,
        };
        let is_slow = has_lost && line.len() > 2 * CROSSING_TURNS;
        let crossing =
            is_slow.then(|| lost_crossing(before, played, better, &positions[CROSSING_TURNS]));
        Some(Explanation {
            line: line.into(),
            blow,
            points,
            crossing: crossing.unwrap_or_default(),
        })
    }
}

/// Why the loser could not stop the mill that ends `line`. `positions` has one more than `line`.
fn mill_blow(positions: &[Position], line: &[Turn], winner: Side) -> Option<(Blow, PointSet)> {
    let (last, loser) = (line.len() - 1, !winner);
    let (board, closing) = (positions[0].rules().board(), line[last]);
    let mill = board.mills_through(closing.to()?, positions[last + 1].men(winner)).next()?;
    if last <= 1 {
        return Some((Blow::OpenMill, mill));
    }
    let (before, last_chance) = (&positions[last], &positions[last - 1]);
    let left_mill =
        closing.from().and_then(|from| board.mills_through(from, before.men(winner)).next());
    let had_to_make_way = (1..last).rev().step_by(2).take(3).any(|nth| {
        let left_mill = line[nth].from().is_some_and(|from| mill.contains(from));
        left_mill && must_slide(&positions[nth], loser) && free_slides(&positions[nth], loser) == 0
    });
    let leaves_a_mill =
        |&reply: &Turn| !threats(&last_chance.play_unchecked(reply), winner).is_empty();
    let threatened = threats(last_chance, winner);
    Some(match left_mill {
        Some(left) if has_running_mill(before, winner) => (Blow::RunningMill, mill | left),
        _ if had_to_make_way => (Blow::LastFreeMove, mill),
        _ if threatened.len() > 1 => (Blow::TwoThreats, mill | threatened),
        _ if last_chance.legal_turns().iter().all(leaves_a_mill) => (Blow::UnstoppableMill, mill),
        _ if is_short_of_room(last_chance, loser) => (Blow::NoRoom, positions[last + 1].men(loser)),
        _ => return None,
    })
}

/// The crossing that the better turn would have held, and that the other side has `soon` after.
fn lost_crossing(before: &Position, played: Turn, better: Turn, soon: &Position) -> PointSet {
    let (mover, board) = (before.side_to_move(), before.rules().board());
    let crossings = |turn| -> PointSet {
        let men = before.play_unchecked(turn).men(mover).iter();
        men.filter(|&man| board.neighbours(man).len() >= 4).collect()
    };
    let (kept, held) = (crossings(played), crossings(better));
    let lost = (held - kept) & soon.men(!mover);
    lost.iter().next().filter(|_| held.len() > kept.len()).into()
}
