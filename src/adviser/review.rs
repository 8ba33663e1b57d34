//! The engine's part in a review: searching the positions, and playing out each mistake.

use super::Answer;
use crate::engine::{Engine, GameResult, Limits, Untimed, Watch};
use crate::rules::Game;
use crate::study::{Explanation, Review, Reviewer, Severity, TurningPoint};

/// A step answers once it has searched this many nodes, so that the first results show at once.
const STEP_NODES: u64 = 100_000;
/// The percentage that is shown as done before the mistakes are played out.
const SEARCHED: u16 = 90;
/// A line gets this many nodes for each turn, and the larger number for its first, and whenever
/// the win seems to slip away.
const TURN_NODES: [u64; 2] = [6_000, 60_000];
/// A line is given up after this many turns, or after this many of the larger searches.
const LONGEST_LINE: usize = 100;
const LARGER_SEARCHES: usize = 8;

/// Goes on from `notes` for a moment. The engine keeps nothing, so it may do other work between.
pub fn step(engine: &mut Engine, game: &Game, notes: &str, watch: &dyn Watch) -> Answer {
    // Once the searches are done, the notes are a count of turning points and the review itself.
    let explaining = notes
        .split_once(' ')
        .and_then(|(done, text)| Some((done.parse().ok()?, Review::from_text(text, game)?)));
    if let Some((done, mut review)) = explaining {
        let (done, all) =
            (explain_next(engine, game, &mut review, done, watch), review.turning_points.len());
        let (text, rest) = (review.to_text(), 100 - usize::from(SEARCHED));
        let percent = 100 - (rest * (all - done)).div_ceil(all.max(1)) as u8;
        return Answer::Review { notes: format!("{done} {text}"), text, percent };
    }
    let mut reviewer = Reviewer::new(game, notes);
    search(engine, game, &mut reviewer, watch);
    // A later search can overturn a turning point, so none is told before the end.
    let standings = reviewer.review().standings.clone();
    let text = Review { standings, turning_points: Vec::new() }.to_text();
    let percent = (u16::from(reviewer.percent()) * SEARCHED / 100) as u8;
    let notes = match reviewer.next_search() {
        Some(_) => reviewer.notes(),
        None => format!("0 {}", reviewer.review().to_text()),
    };
    Answer::Review { text, notes, percent }
}

pub fn whole(engine: &mut Engine, game: &Game, mut show: impl FnMut(u8)) -> Review {
    let mut reviewer = Reviewer::new(game, "");
    while reviewer.next_search().is_some() {
        show(reviewer.percent());
        search(engine, game, &mut reviewer, &Untimed);
    }
    let (mut review, mut done) = (reviewer.review().clone(), 0);
    while done < review.turning_points.len() {
        done = explain_next(engine, game, &mut review, done, &Untimed);
    }
    review
}

fn search(engine: &mut Engine, game: &Game, reviewer: &mut Reviewer, watch: &dyn Watch) {
    let mut spent = 0;
    while let Some((index, nodes)) = reviewer.next_search().filter(|_| spent < STEP_NODES) {
        let so_far = game.truncated(index);
        let verdicts = engine.best_verdict(
            &so_far,
            so_far.position().legal_turns(),
            Limits::default().nodes(nodes),
            watch,
        );
        let best = &verdicts.turns[0];
        reviewer.accept(best.turn, best.score, verdicts.proved);
        spent += if watch.cancelled() { STEP_NODES } else { nodes };
    }
}

/// Explains the first mistake after so many turning points, and returns how many are `done` then.
fn explain_next(
    engine: &mut Engine,
    game: &Game,
    review: &mut Review,
    done: usize,
    watch: &dyn Watch,
) -> usize {
    let all = review.turning_points.len();
    let Some(nth) = (done..all).find(|&nth| review.can_explain(&review.turning_points[nth])) else {
        return all;
    };
    let point = &mut review.turning_points[nth];
    point.explanation = play_out(engine, game.truncated(point.index), point, watch);
    nth + 1
}

/// Plays on from `game`, with the blunder or else the better turn, until the loss shows.
fn play_out(
    engine: &mut Engine,
    mut game: Game,
    point: &TurningPoint,
    watch: &dyn Watch,
) -> Option<Explanation> {
    let (before, is_blunder) = (*game.position(), point.severity != Severity::Mistake);
    let (mut turn, winner) =
        if is_blunder { (point.played, !point.side) } else { (point.better, point.side) };
    crate::engine::lab::forget(engine);
    let mut larger_searches = 0;
    for length in 1..=LONGEST_LINE {
        game.try_play_on(turn).ok()?;
        let line = &game.turns()[point.index..];
        if let Some(explanation) = Explanation::of(&before, point.played, point.better, line) {
            return Some(explanation);
        } else if game.outcome().is_some() {
            break;
        }
        let expected = if game.position().side_to_move() == winner {
            GameResult::Win
        } else {
            GameResult::Loss
        };
        let mut search = |nodes| engine.search(&game, Limits::default().nodes(nodes), watch);
        let mut best = search(TURN_NODES[0])?;
        if length == 1 || GameResult::of(best.score) != expected {
            (best, larger_searches) = (search(TURN_NODES[1])?, larger_searches + 1);
        }
        (larger_searches <= LARGER_SEARCHES).then_some(())?;
        turn = best.turn;
    }
    None
}
