//! Questions for the engine and its answers, as text, so that they can cross into a web worker.

mod verdict_text;

use std::fs::File;
use std::path::Path;

use crate::engine::lab::turns_from;
use crate::engine::{Engine, FullTables, Level, Limits, Score, TableError, Verdicts, Watch};
use crate::record::{read_turns, turns_text};
use crate::rules::{Game, Position, Side, Turn};
use crate::study::Reason;

/// What the game wants to know about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The turn that a level plays.
    Play(Level),
    /// Whether the computer, playing this side, takes a draw.
    DrawOffer(Side),
    /// The best turn, or the best way to finish one that has begun.
    Hint(Option<Turn>),
    /// The best turn after this many nodes, which a review sets for each position.
    Review(u64),
    /// What every turn is worth, after this many nodes.
    Verdicts(u64),
    /// As a hint, with what the other choices are worth, from which its reason follows.
    Advice(Option<Turn>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Turn(Turn, Option<Score>),
    Draw { accepted: bool },
    Verdicts(Verdicts),
}

/// Counted in positions, so that a hint is the same on every device.
const HINT_NODES: u64 = 400_000;
/// What a hint's reason spends on all the other choices.
const REASON_NODES: u64 = 200_000;

/// The request for [`Adviser::answer`]. Its `number` comes back with the answer, and seeds the
/// computer's choice among equal turns.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) fn request(number: u64, topic: Topic, game: &Game) -> String {
    let topic = match topic {
        Topic::Play(level) => format!("play {}", level.number()),
        Topic::DrawOffer(side) => format!("draw {}", side as u8),
        Topic::Hint(None) => "hint -".into(),
        Topic::Hint(Some(begun)) => format!("hint {begun}"),
        Topic::Review(nodes) => format!("review {nodes}"),
        Topic::Verdicts(nodes) => format!("verdicts {nodes}"),
        Topic::Advice(None) => "advice -".into(),
        Topic::Advice(Some(begun)) => format!("advice {begun}"),
    };
    let turns = turns_text(game.turns());
    format!("{number}\n{topic}\n{}\n{}\n{turns}", game.rules(), game.positions()[0])
}

fn read_request(text: &str) -> Option<(u64, Topic, Game)> {
    let mut lines = text.split('\n');
    let number = lines.next()?.parse().ok()?;
    let (name, argument) = lines.next()?.split_once(' ')?;
    let topic = match name {
        "play" => Topic::Play(Level::new(argument.parse().ok()?)?),
        "draw" => Topic::DrawOffer(*Side::BOTH.get(argument.parse::<usize>().ok()?)?),
        "hint" => Topic::Hint(argument.parse().ok()),
        "review" => Topic::Review(argument.parse().ok()?),
        "verdicts" => Topic::Verdicts(argument.parse().ok()?),
        "advice" => Topic::Advice(argument.parse().ok()),
        _ => return None,
    };
    let rules = lines.next()?.parse().ok()?;
    let mut game = Game::from_position(Position::from_text(rules, lines.next()?).ok()?);
    for turn in read_turns(lines.next()?)? {
        game.try_play_on(turn).ok()?;
    }
    Some((number, topic, game))
}

/// The request's number, and the answer if there is one.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) fn read_answer(text: &str) -> Option<(u64, Option<Answer>)> {
    let (number, rest) = text.split_once(' ')?;
    let answer = || match *rest.split(' ').collect::<Vec<_>>() {
        ["draw", verdict] => Some(Answer::Draw { accepted: verdict == "true" }),
        ["turn", turn] => Some(Answer::Turn(turn.parse().ok()?, None)),
        ["turn", turn, kind, value] => {
            Some(Answer::Turn(turn.parse().ok()?, Some(verdict_text::read_score(kind, value)?)))
        }
        ["verdicts", ..] => verdict_text::read(rest).map(Answer::Verdicts),
        _ => None,
    };
    Some((number.parse().ok()?, answer()))
}

/// The engine behind the game's thread or worker.
#[derive(Default)]
pub struct Adviser {
    engine: Engine,
    /// Why the last folder of tables was refused.
    table_error: Option<TableError>,
}

/// Whether the answer to `request` needs the engine's late files, as all but an easy level's do.
pub fn needs_late_files(request: &str) -> bool {
    read_request(request).is_some_and(|(_, topic, _)| match topic {
        Topic::Play(level) => level.is_top(),
        _ => true,
    })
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

    /// Why the tables were refused, or given up in a search. It is told once.
    pub fn take_table_error(&mut self) -> Option<TableError> {
        self.table_error.take().or_else(|| self.engine.take_table_error())
    }

    /// Answers one request.
    pub fn answer(&mut self, request: &str, watch: &dyn Watch) -> String {
        let Some((number, topic, game)) = read_request(request) else { return "0 none".into() };
        let answer = match topic {
            Topic::Play(level) => {
                self.engine.choose(&game, level, number, watch).map(|turn| format!("turn {turn}"))
            }
            Topic::DrawOffer(side) => {
                Some(format!("draw {}", self.engine.accepts_draw(&game, side, watch)))
            }
            Topic::Hint(begun) => self.best(&game, begun, HINT_NODES, watch).map(scored),
            Topic::Review(nodes) => self.review(&game, nodes, watch).map(scored),
            Topic::Verdicts(nodes) => {
                let verdicts = self.engine.verdicts(&game, Limits::default().nodes(nodes), watch);
                Some(verdict_text::write(&verdicts))
            }
            Topic::Advice(begun) => Some(verdict_text::write(&self.advise(&game, begun, watch))),
        };
        format!("{number} {}", answer.as_deref().unwrap_or("none"))
    }

    /// What a review wants to know about the last position of `game`.
    pub fn review(&mut self, game: &Game, nodes: u64, watch: &dyn Watch) -> Option<(Turn, Score)> {
        self.best(game, None, nodes, watch)
    }

    /// The verdicts on all ways to finish the turn that has `begun`, the best first.
    pub fn advise(&mut self, game: &Game, begun: Option<Turn>, watch: &dyn Watch) -> Verdicts {
        let choices = turns_from(game.position(), begun);
        self.best_and_others(game, &choices, &choices, watch)
    }

    /// What speaks for a legal `turn` that another search has found best.
    pub fn explain(&mut self, game: &Game, turn: Turn, watch: &dyn Watch) -> Option<Reason> {
        let verdicts = self.best_and_others(game, &[turn], &game.position().legal_turns(), watch);
        Reason::of(game.position(), &verdicts.turns)
    }

    /// The best of `candidates` has a deeper search than the `others`, so none of those counts as
    /// better.
    fn best_and_others(
        &mut self,
        game: &Game,
        candidates: &[Turn],
        others: &[Turn],
        watch: &dyn Watch,
    ) -> Verdicts {
        let best = self.engine.best_verdict(game, candidates.into(), HINT_NODES, watch);
        let mut all = self.engine.verdicts(game, Limits::default().nodes(REASON_NODES), watch);
        if let Some(best) = best {
            all.turns.retain(|other| other.turn != best.turn && others.contains(&other.turn));
            all.turns.iter_mut().for_each(|other| other.result = other.result.min(best.result));
            all.turns.insert(0, best);
        }
        all
    }

    fn best(
        &mut self,
        game: &Game,
        begun: Option<Turn>,
        nodes: u64,
        watch: &dyn Watch,
    ) -> Option<(Turn, Score)> {
        let best = self.engine.best_verdict(game, turns_from(game.position(), begun), nodes, watch);
        best.map(|best| (best.turn, best.score))
    }
}

fn scored((turn, score): (Turn, Score)) -> String {
    format!("turn {turn} {}", verdict_text::score(score))
}
