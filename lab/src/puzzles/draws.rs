//! Finds in the exact tables the endings in which only one turn draws.

use fastrand::Rng;
use merels::engine::lab::Tables;
use merels::rules::{Point, Position, Rules, Side, Turn};
use merels::study::{Goal, LONGEST_LOSS};

const MOST_MOVES: usize = 3;
/// Each stored punishment makes the download larger.
const MOST_PUNISHMENTS: usize = 3;

/// A random ending from which a turn can lead into the tables. Real games reach too few of these.
pub fn random_ending(random: &mut Rng) -> Position {
    let (own, enemy) = [(3, 3), (3, 3), (3, 5), (4, 3)][random.usize(..4)];
    let mut setup = Position::new(Rules::default()).setup();
    let mut points: Vec<Point> = setup.rules.board().points().iter().collect();
    random.shuffle(&mut points);
    let mover = Side::BOTH[random.usize(..2)];
    setup.men[mover as usize] = points.drain(..own).collect();
    setup.men[!mover as usize] = points.drain(..enemy).collect();
    (setup.hands, setup.side_to_move) = ([0, 0], mover);
    setup.validate().expect("each side has three men or more")
}

/// The mover's only turn to draw, and more for as long as some reply leaves him only one.
pub fn goal(start: &Position) -> Option<Goal> {
    let (mut line, mut asked) = (vec![only_draw(start)?], vec![*start]);
    let mut punishments = punishments_for(&asked)?;
    while asked.len() < MOST_MOVES {
        let after = asked.last()?.play_unchecked(*line.last()?);
        let task = after.legal_turns().into_iter().find_map(|reply| {
            let next = Some(after.play_unchecked(reply)).filter(|next| !asked.contains(next))?;
            let turn = only_draw(&next)?;
            Some((reply, next, turn, punishments_for(&[&asked[..], &[next]].concat())?))
        });
        let Some((reply, next, turn, more)) = task else { break };
        line.extend([reply, turn]);
        asked.push(next);
        punishments = more;
    }
    Some(Goal::Draw { line, punishments })
}

/// The one turn into a draw, if the tables have no better.
fn only_draw(position: &Position) -> Option<Turn> {
    let mut draws = Vec::new();
    for turn in position.legal_turns() {
        let after = position.play_unchecked(turn);
        if after.outcome().is_some() || is_lost(&after) {
            return None;
        }
        draws.extend((Tables::turns(&after) == Some(0)).then_some(turn));
    }
    draws.pop().filter(|_| draws.is_empty())
}

fn is_lost(position: &Position) -> bool {
    Tables::turns(position).is_some_and(|turns| turns > 0 && turns % 2 == 0)
}

/// A few replies, of which the first that is legal wins after each slow loss in the `asked`.
fn punishments_for(asked: &[Position]) -> Option<Vec<Turn>> {
    let is_slow = |after: &Position| Tables::turns(after).is_some_and(|n| n > 2 * LONGEST_LOSS);
    let nexts = |from: &Position| {
        from.legal_turns().into_iter().map(|turn| from.play_unchecked(turn)).collect::<Vec<_>>()
    };
    let mut open: Vec<Position> = asked.iter().flat_map(nexts).filter(is_slow).collect();
    let mut punishments = Vec::new();
    while !open.is_empty() && punishments.len() < MOST_PUNISHMENTS {
        let results = |reply| open.iter().filter_map(move |after| after.try_play(reply).ok());
        let replies = open.iter().flat_map(Position::legal_turns);
        let best = replies
            .filter(|&reply| results(reply).all(|result| is_lost(&result)))
            .max_by_key(|&reply| (results(reply).count(), reply.captures().len()))?;
        open.retain(|after| after.check(best).is_err());
        punishments.push(best);
    }
    open.is_empty().then_some(punishments)
}
