//! Questions for the engine and its answers, as JSON, so that they can cross into a web worker.

mod forms;
mod review;

use crate::engine::GameResult;
use crate::study::opening::{EXACT_TURNS, Idea};
use std::fs::File;
use std::path::Path;

use nanoserde::{DeJson, SerJson};

use crate::engine::lab::turns_from;
use crate::engine::{
    Engine, FullTables, Level, Limits, Score, TableError, TurnVerdict, Untimed, Verdicts, Watch,
    can_judge,
};
use crate::record::{read_turns, turns_text};
use crate::rules::{Game, Position, Rules, Side, Turn};
use crate::study::{Reason, Review, Standing};

/// What the game wants to know about a position.
#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub enum Topic {
    /// The turn that a level plays.
    Play(Level),
    /// Whether the computer, playing this side, takes a draw.
    DrawOffer(Side),
    /// The best turn, or the best way to finish one that has begun.
    Hint(Option<Turn>),
    /// The next step of the game's review, from the notes that the last step gave.
    Review(String),
    /// What every turn is worth after a search of this many nodes.
    Verdicts(u64),
    /// A hint together with what the other choices are worth, so that a reason can be given.
    Advice(Option<Turn>),
    /// The verdicts in the exact opening, and how many natural replies to each drawing turn lose.
    Opening,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub enum Answer {
    Turn(Turn, Option<Score>),
    Draw {
        accepted: bool,
    },
    Verdicts(Verdicts),
    Opening(Verdicts, Vec<(Turn, u32)>),
    /// The review so far as text, and the notes to go on from until `percent` is 100.
    Review {
        text: String,
        notes: String,
        percent: u8,
    },
}

#[derive(SerJson, DeJson)]
struct RequestForm {
    number: u64,
    topic: Topic,
    rules: Rules,
    start: String,
    turns: String,
}

/// A hint is limited by positions and not by time, so that it is the same on every device.
const HINT_NODES: u64 = 400_000;
/// How many positions are searched to compare a hint with the other choices.
const REASON_NODES: u64 = 200_000;
/// In the first ten turns the tables give every result, and a deeper look would only make a browser
/// fetch the networks of the whole game.
const OPENING_DEPTH: u32 = 8;

/// An opening's results are known without a search. This many nodes find out why a turn loses.
const OPENING_NODES: u64 = 300_000;

/// The request for [`Adviser::answer`]. Its `number` comes back with the answer, and seeds the
/// computer's choice among equal turns.
pub fn request(number: u64, topic: Topic, game: &Game) -> String {
    let (rules, start) = (*game.rules(), game.positions()[0].to_string());
    RequestForm { number, topic, rules, start, turns: turns_text(game.turns()) }.serialize_json()
}

fn read_request(text: &str) -> Option<(u64, Topic, Game)> {
    let form = RequestForm::deserialize_json(text).ok()?;
    let mut game = Game::from_position(Position::from_text(form.rules, &form.start).ok()?);
    read_turns(&form.turns)?.into_iter().try_for_each(|turn| game.try_play_on(turn)).ok()?;
    Some((form.number, form.topic, game))
}

/// The request's number, and the answer if there is one.
pub fn read_answer(text: &str) -> Option<(u64, Option<Answer>)> {
    DeJson::deserialize_json(text).ok()
}

/// The engine behind the game's thread or worker.
#[derive(Default)]
pub struct Adviser {
    engine: Engine,
    /// Why the last folder of tables was refused.
    table_error: Option<TableError>,
}

/// The tables that `cargo xtask solve` wrote into `folder`.
pub fn open_tables(folder: &Path) -> Result<FullTables, TableError> {
    let folder = folder.to_owned();
    FullTables::open(move |name| File::open(folder.join(name)))
}

impl Adviser {
    /// Plays from the tables in `folder`, or without any if they cannot be used.
    pub fn use_tables(&mut self, folder: &Path) {
        let tables = open_tables(folder);
        self.table_error = tables.as_ref().err().cloned();
        self.engine.use_tables(tables.ok());
    }

    /// Why the tables were refused or failed during a search. Each error is returned only once.
    pub fn take_table_error(&mut self) -> Option<TableError> {
        self.table_error.take().or_else(|| self.engine.take_table_error())
    }

    /// Answers one request. [`read_answer`] reads the result.
    pub fn answer(&mut self, request: &str, watch: &dyn Watch) -> String {
        let Some((number, topic, game)) = read_request(request) else {
            return (0_u64, None::<Answer>).serialize_json();
        };
        let answer = match topic {
            Topic::Play(level) => {
                self.engine.choose(&game, level, number, watch).map(|turn| Answer::Turn(turn, None))
            }
            Topic::DrawOffer(side) => {
                Some(Answer::Draw { accepted: self.engine.accepts_draw(&game, side, watch) })
            }
            Topic::Hint(begun) => {
                let turns = turns_from(game.position(), begun);
                let best = self
                    .engine
                    .best_verdict(&game, turns, Limits::default().nodes(HINT_NODES), watch)
                    .turns
                    .pop();
                best.map(|best| Answer::Turn(best.turn, Some(best.score)))
            }
            Topic::Review(notes) => Some(review::step(&mut self.engine, &game, &notes, watch)),
            Topic::Verdicts(nodes) => {
                let limits = Limits::default().nodes(nodes);
                Some(Answer::Verdicts(self.engine.verdicts(&game, limits, watch)))
            }
            Topic::Opening => Some(self.opening(&game, watch)),
            Topic::Advice(begun) => Some(Answer::Verdicts(self.advise(&game, begun, watch))),
        };
        (number, answer).serialize_json()
    }

    fn opening(&mut self, game: &Game, watch: &dyn Watch) -> Answer {
        let verdicts = self.engine.verdicts(game, Limits::default().nodes(OPENING_NODES), watch);
        let count_traps = |verdict: &TurnVerdict| {
            let mut after = game.clone();
            after.try_play(verdict.turn).ok()?;
            let replies = self.engine.verdicts(&after, Limits::default().depth(1), watch).turns;
            let is_natural =
                |reply: &&TurnVerdict| Idea::of(after.position(), reply.turn).is_some();
            let losing =
                replies.iter().filter(is_natural).filter(|it| it.result == GameResult::Loss);
            replies.iter().all(|it| it.proved).then(|| (verdict.turn, losing.count() as u32))
        };
        let has_exact_replies = game.turns().len() + 2 <= EXACT_TURNS;
        let drawing =
            verdicts.turns.iter().filter(|it| has_exact_replies && it.result == GameResult::Draw);
        let traps = drawing.filter_map(count_traps).collect();
        Answer::Opening(verdicts, traps)
    }

    /// The whole review of `game`. `show` is told the percentage that is done.
    pub fn review(&mut self, game: &Game, show: impl FnMut(u8)) -> Review {
        review::whole(&mut self.engine, game, show)
    }

    /// The verdicts on all ways to finish the turn that has `begun`, the best first.
    pub fn advise(&mut self, game: &Game, begun: Option<Turn>, watch: &dyn Watch) -> Verdicts {
        let choices = turns_from(game.position(), begun);
        self.best_and_others(game, &choices, &choices, watch)
    }

    /// The reason for a legal `turn` that a review has found to be best, unless this search does
    /// not bear out the review's `standing` of the position.
    pub fn explain(&mut self, game: &Game, turn: Turn, standing: Standing) -> Option<Reason> {
        let verdicts =
            self.best_and_others(game, &[turn], &game.position().legal_turns(), &Untimed);
        let agrees = Standing::of(&verdicts)?.result() == standing.result();
        Reason::of(game.position(), &verdicts).filter(|_| agrees)
    }

    /// The best of `candidates` is searched more deeply than the `others`, so none of them is
    /// allowed a better result.
    fn best_and_others(
        &mut self,
        game: &Game,
        candidates: &[Turn],
        others: &[Turn],
        watch: &dyn Watch,
    ) -> Verdicts {
        let position = game.position();
        let is_exact = can_judge(position) && position.in_hand(position.side_to_move()) > 4;
        let limits = Limits { depth: is_exact.then_some(OPENING_DEPTH), ..Limits::default() };
        let mut best =
            self.engine.best_verdict(game, candidates.into(), limits.nodes(HINT_NODES), watch);
        let mut all = self.engine.verdicts(game, limits.nodes(REASON_NODES), watch);
        all.proved = best.proved;
        if let Some(best) = best.turns.pop() {
            all.turns.retain(|other| other.turn != best.turn && others.contains(&other.turn));
            for other in all.turns.iter_mut().filter(|other| other.result > best.result) {
                *other = TurnVerdict { turn: other.turn, line: other.line.clone(), ..best };
            }
            all.turns.insert(0, best);
        }
        all
    }
}
