//! Iterative deepening, and the choice among the turns at the root.

use std::cmp::Reverse;

use super::Search;
use super::history::Place;
use super::pruning::reduction;
use super::value::{INFINITE, distance, is_proved, to_score};
use crate::engine::solution::Known;
use crate::engine::verdict::symmetries_of;
use crate::engine::{Analysis, GameResult, Verdicts};
use crate::rules::{Game, Position, Turn};

const MAX_DEPTH: u32 = 80;
/// What going back to an earlier position costs, so that the leader tries something new.
const REPEAT_COST: i32 = 6;
/// A larger change from one depth to the next is a discovery.
const NOISE: i32 = 100;

#[derive(Clone, Copy)]
pub struct RootTurn {
    pub turn: Turn,
    pub known: Option<Known>,
    pub value: i32,
    /// What the depths before made of it, as [`RootTurn::steady_value`].
    earlier: Option<i32>,
    /// Added to the turn's value when turns are compared, unless that value is proved.
    bias: i32,
    /// Set if the result of every turn is known. Turns are then compared by this before their
    /// value.
    rank: Option<(GameResult, i32)>,
}

impl RootTurn {
    /// A mean over the last few depths. The distilled networks' errors differ from one depth to the
    /// next, so this is more often right than the last alone.
    pub fn steady_value(&self) -> i32 {
        match self.earlier {
            Some(earlier) if !is_proved(self.value) => {
                self.value + (earlier - self.value).clamp(-NOISE, NOISE) * 3 / 4
            }
            _ => self.value,
        }
    }

    fn biased_value(&self) -> i32 {
        if is_proved(self.value) { self.value } else { self.value + self.bias }
    }

    fn beats(&self, other: &RootTurn) -> bool {
        (self.rank, self.biased_value()) > (other.rank, other.biased_value())
    }

    /// Reductions can hide a shorter win, so the search looks somewhat past the one in hand.
    fn is_final(&self, depth: i32) -> bool {
        is_proved(self.value) && depth >= distance(self.value) * 3 / 2
    }
}

impl Search<'_> {
    pub fn run(mut self) -> Option<Analysis> {
        let turns = self.game.position().legal_turns();
        let (turns, depth) = self.deepen(turns, 1, &mut |_, _, _| {});
        let best = turns.first()?;
        let score = to_score(self.reported_value(best, true));
        Some(Analysis { turn: best.turn, score, depth, nodes: self.nodes })
    }

    /// The verdicts on the best `lines` of `turns`, which must be legal. `on_depth` is shown them
    /// each time that a depth is done.
    pub fn run_lines(
        mut self,
        turns: Vec<Turn>,
        lines: usize,
        on_depth: &mut dyn FnMut(Verdicts),
    ) -> Verdicts {
        let (best, depth) = self.deepen(turns, lines, &mut |search, best, depth| {
            on_depth(search.verdicts(best, depth));
        });
        self.verdicts(&best, depth)
    }

    fn verdicts(&mut self, best: &[RootTurn], depth: u32) -> Verdicts {
        let mut best = best.to_vec();
        best.sort_by_key(|turn| Reverse((turn.rank, self.reported_value(turn, false))));
        let verdict = |(nth, turn)| self.verdict(turn, nth == 0, depth);
        let turns: Vec<_> = best.iter().enumerate().map(verdict).collect();
        // No turn is better than the best, and none is better than a win.
        let is_decided = turns.first().is_some_and(|it| it.proved && it.result != GameResult::Draw);
        Verdicts { turns, proved: self.is_root_known || is_decided, depth, nodes: self.nodes }
    }

    /// The best `lines` of `turns`, and the depth that was reached.
    fn deepen(
        &mut self,
        turns: Vec<Turn>,
        lines: usize,
        on_depth: &mut dyn FnMut(&mut Self, &[RootTurn], u32),
    ) -> (Vec<RootTurn>, u32) {
        let has_all = stand_for_all(&turns, self.game);
        self.root_leads = self.leads_allowed(has_all);
        let mut turns = self.root_turns(turns);
        let is_in_table = self.root_leads != (i32::MIN, i32::MAX);
        self.is_root_known = has_all && (is_in_table || turns.iter().all(|it| it.known.is_some()));
        if turns.is_empty() {
            return (turns, 0);
        }
        let lines = lines.clamp(1, turns.len());
        self.lines = lines as u64;
        drop_outranked(&mut turns, lines);
        // This first pass cannot be stopped, so that there is always an answer.
        let follows_captures = std::mem::take(&mut self.options.follows_captures);
        self.iterate(&mut turns, lines, 1);
        self.options.follows_captures = follows_captures;
        self.poll();
        let mut reached = 1;
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            self.iterate(&mut turns, lines, depth as i32);
            if self.stopped {
                break;
            }
            reached = depth;
            on_depth(self, &turns[..lines], depth);
            self.poll();
            if self.stopped || turns[..lines].iter().all(|turn| turn.is_final(depth as i32)) {
                break;
            }
        }
        // The best turn may just have been refuted, with no time left to try the others again.
        if turns[0].rank.is_none() && is_proved(turns[0].value) && turns[0].value < 0 {
            let open = turns.iter().position(|turn| !is_proved(turn.value));
            turns[..=open.unwrap_or(0)].rotate_right(1);
        }
        turns.truncate(lines);
        (turns, reached)
    }

    fn root_turns(&mut self, mut turns: Vec<Turn>) -> Vec<RootTurn> {
        let position = self.game.position();
        let mut random = fastrand::Rng::with_seed(self.options.seed);
        if self.options.noise > 0 {
            random.shuffle(&mut turns);
        }
        // Noise is drawn once for each step, or a mill with many victims would get many chances.
        let options = self.options;
        let noise = |turn: Turn| {
            let seed = options.seed ^ u64::from(super::ordering::code(turn.step())) << 32;
            fastrand::Rng::with_seed(seed).i32(0..=options.noise)
        };
        let root_turn = |turn: Turn| {
            let next = position.play_unchecked(turn);
            let bias = match &self.endgame {
                _ if self.game.occurrences(&next) > 0 => -REPEAT_COST,
                Some(endgame) if endgame.covers(position) => endgame.trap_chance(&next),
                _ => noise(turn),
            };
            let known = self.known(turn);
            let rank = known.map(|known| (known.result(), known.rank));
            RootTurn {
                turn,
                known: known.filter(|known| known.proved),
                value: -INFINITE,
                earlier: None,
                bias,
                rank,
            }
        };
        turns.into_iter().map(root_turn).collect()
    }

    /// Searches every turn to `depth`, keeping the best `lines` so far in front. Only their
    /// values are exact.
    fn iterate(&mut self, turns: &mut [RootTurn], lines: usize, depth: i32) {
        let (position, root) = (self.game.position(), Place::root(self.game));
        for index in 0..turns.len() {
            if self.stopped {
                return;
            }
            let RootTurn { turn, bias, value, .. } = turns[index];
            let (next, there) = (position.play_unchecked(turn), root.after(turn));
            let to_beat = turns[lines - 1].biased_value();
            let alpha = if is_proved(to_beat) { to_beat } else { to_beat - bias };
            let value = if depth > 1 && index < lines && turns[index].is_final(depth - 1) {
                value
            } else if index < lines || depth == 1 {
                self.exact_value(&next, there, depth - 1, value)
            } else {
                let reduction = if depth > 4 { reduction(depth, index, true) } else { 0 };
                self.scout(&next, there, depth - 1, reduction, alpha, INFINITE)
            };
            if self.stopped {
                return;
            }
            if self.distilled.is_some() && depth > 1 {
                // A turn that was not among the best had only a bound, so it takes the mean of the
                // one it replaces.
                let earlier = (index < lines).then(|| turns[index].steady_value());
                turns[index].earlier = earlier.or(turns[lines - 1].earlier);
            }
            turns[index].value = value;
            if index < lines || value > alpha {
                let ahead = &turns[..index.min(lines - 1)];
                let place = ahead.partition_point(|other| !turns[index].beats(other));
                turns[place..=index].rotate_right(1);
            }
        }
        if depth == 1 {
            turns.sort_by_key(|turn| Reverse((turn.rank, turn.biased_value())));
        }
    }

    /// The value of the turn that led to `next`, which is likely to be near the `expected` one.
    fn exact_value(&mut self, next: &Position, there: Place, depth: i32, expected: i32) -> i32 {
        if let Some(window) = self.pruning.window.filter(|_| depth >= 3 && !is_proved(expected)) {
            let value = -self.visit(next, there, depth, -expected - window, -expected + window);
            if self.stopped || (value - expected).abs() < window {
                return value;
            }
        }
        -self.visit(next, there, depth, -INFINITE, INFINITE)
    }
}

/// Where every result is known, keeps only the turns that can be among the best `lines`.
fn drop_outranked(turns: &mut Vec<RootTurn>, lines: usize) {
    if turns.iter().any(|turn| turn.rank.is_none()) {
        return turns.iter_mut().for_each(|turn| turn.rank = None);
    }
    turns.sort_by_key(|turn| Reverse(turn.rank));
    let least = turns[lines - 1].rank;
    turns.retain(|turn| turn.rank >= least);
}

/// Whether `turns` and their mirror images are all the legal turns.
fn stand_for_all(turns: &[Turn], game: &Game) -> bool {
    let legal = game.position().legal_turns();
    legal.len() == turns.len() || {
        let symmetries = symmetries_of(game);
        legal.iter().all(|&turn| symmetries.iter().any(|it| turns.contains(&it.turn(turn))))
    }
}
