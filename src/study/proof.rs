//! Whether a position makes a puzzle, for the generator and for the tests.

use super::attempt::{Attempt, Refutation, Verdict};
use super::prover::Prover;
use super::puzzle::{Goal, Puzzle};
use super::theme::Theme;
use crate::engine::lab::Tables;
use crate::record::sorted_turns;
use crate::rules::{Game, Position, Rules, Turn};

const LOWEST_RATING: f64 = 450.0;
/// For each move past the first that the player must see ahead.
const RATING_PER_MOVE: f64 = 150.0;
/// Beyond this many moves a player goes by the shape of the position.
const FARTHEST_FORESIGHT: u8 = 7;
/// For each halving of the chance that guessing solves the puzzle.
const RATING_PER_BIT: f64 = 70.0;

/// A puzzle that has been proved, and what that cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// With the themes and the rating that follow from its solution.
    pub puzzle: Puzzle,
    /// The most nodes that any call on an [`Attempt`] visits, whatever the player does.
    pub costliest_call: u64,
    /// The nodes of all such calls together.
    pub nodes: u64,
}

impl Proof {
    /// The length of the shortest win under the standard rules, if it is at most `longest` and
    /// `budget` nodes prove it.
    pub fn shortest_win(position: &Position, longest: u8, budget: u64) -> Option<u8> {
        let mut prover = Prover::new(budget);
        let is_standard = *position.rules() == Rules::default();
        is_standard.then(|| (1..=longest).find(|&moves| prover.wins(position, moves)))?
    }

    /// Proves that `position` is a puzzle with `goal`, in which no call costs over `budget` nodes.
    pub fn of(position: &Position, goal: Goal, budget: u64) -> Option<Proof> {
        let reaches_goal = match &goal {
            Goal::Win(moves) => Proof::shortest_win(position, *moves, budget) == Some(*moves),
            Goal::Draw { line, .. } => keeps_a_draw(position, line),
        };
        let start = reaches_goal.then(|| Attempt::new(*position, goal.clone()))?;
        let mut audit = Audit { budget, costliest_call: 0, nodes: 0, foresight: goal.moves() };

        let firsts = audit.right_turns(&start)?;
        let step = firsts.first()?.step();
        if firsts.iter().any(|turn| turn.step() != step) {
            return None;
        }
        let (solution, chance) = audit.explore(&start, &firsts)?;
        let rating = LOWEST_RATING + RATING_PER_MOVE * f64::from(audit.foresight - 1)
            - RATING_PER_BIT * chance.log2();
        let puzzle = Puzzle {
            position: *position,
            goal,
            themes: Theme::of(&solution, firsts.len()),
            rating: (rating / 10.0).round() as u32 * 10,
        };
        Some(Proof { puzzle, costliest_call: audit.costliest_call, nodes: audit.nodes })
    }
}

/// Whether `line` is legal, starts and ends with the mover's turn, and the exact tables have a
/// draw after each of its turns.
fn keeps_a_draw(position: &Position, line: &[Turn]) -> bool {
    let mut game = Game::from_position(*position);
    let mut draws =
        |&turn: &Turn| game.try_play(turn).is_ok() && Tables::turns(game.position()) == Some(0);
    *position.rules() == Rules::default() && line.len() % 2 == 1 && line.iter().all(&mut draws)
}

/// How far ahead the loss lies that `refutation` shows in `position`, if it is one.
fn moves_to_see_loss(position: &Position, refutation: &Refutation) -> Option<u8> {
    if refutation.is_to_the_end {
        return Some(refutation.line.len().div_ceil(2) as u8);
    }
    let turns = Tables::turns(&position.try_play(*refutation.line.first()?).ok()?)?;
    (turns > 0 && turns % 2 == 0).then_some(FARTHEST_FORESIGHT.min(turns / 2 + 1))
}

struct Audit {
    budget: u64,
    costliest_call: u64,
    nodes: u64,
    /// How many moves the player must see ahead: his own to win, or the enemy's to draw.
    foresight: u8,
}

impl Audit {
    /// Runs `call` with a fresh prover, as an attempt does, or gives `None` if it costs too much.
    fn call<T>(&mut self, call: impl FnOnce(&mut Prover) -> T) -> Option<T> {
        let mut prover = Prover::new(self.budget);
        let answer = call(&mut prover);
        self.costliest_call = self.costliest_call.max(prover.nodes()?);
        self.nodes += prover.nodes()?;
        Some(answer)
    }

    fn right_turns(&mut self, attempt: &Attempt) -> Option<Vec<Turn>> {
        let mut right = Vec::new();
        for turn in sorted_turns(attempt.game().position()) {
            let verdict = self.call(|prover| attempt.clone().play_with(turn, prover))?;
            right.extend((verdict != Verdict::Wrong).then_some(turn));
        }
        Some(right)
    }

    /// Makes every call that a player could cause from here on. Returns the game that the hints
    /// lead to, and the chance that guessing follows it.
    fn explore(&mut self, attempt: &Attempt, right: &[Turn]) -> Option<(Game, f64)> {
        let position = attempt.game().position();
        let turns = sorted_turns(position);
        self.call(|prover| attempt.solution_with(None, prover))??;
        for &wrong in turns.iter().filter(|turn| !right.contains(turn)) {
            let refutation = self.call(|prover| attempt.refutation_with(wrong, prover))?;
            if let Goal::Draw { .. } = attempt.goal() {
                let moves = moves_to_see_loss(&position.play_unchecked(wrong), &refutation)?;
                self.foresight = self.foresight.max(moves);
            }
        }
        let mut ends = Vec::new();
        for &turn in right {
            let mut next = attempt.clone();
            ends.push(match self.call(|prover| next.play_with(turn, prover))? {
                Verdict::Right { .. } => {
                    let right = self.right_turns(&next)?;
                    self.explore(&next, &right)?
                }
                _ => (next.game().clone(), 1.0),
            });
        }
        let appeal = |turns: &[Turn]| turns.iter().map(|&turn| appeal(position, turn)).sum::<f64>();
        let (solution, chance) = ends.into_iter().next()?;
        Some((solution, chance * appeal(right) / appeal(&turns)))
    }
}

/// How much a turn draws the eye of a player who looks no further.
fn appeal(position: &Position, turn: Turn) -> f64 {
    let (own, after) = (position.side_to_move(), position.play_unchecked(turn));
    let mills = |position: &Position, side| position.closing_points(side).len();
    let captures = position.removable(turn.step()).len();
    if captures > 0 {
        return 16.0 / captures as f64;
    }
    match mills(&after, !own) {
        0 if mills(position, !own) > 0 => 8.0,
        0 if mills(&after, own) > mills(position, own) => 3.0,
        0 => 1.0,
        _ => 0.5,
    }
}
