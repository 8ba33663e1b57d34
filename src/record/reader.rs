//! Reads one game: plays its turns under the rules that fit, and settles its result.

use super::annotations::{self, Annotations};
use super::body::Body;
use super::characters::LOST;
use super::inference::{self, Trial};
use super::tags::{self, Header};
use super::{Note, Record, RecordError, link, prose, replay, scan, settings, start, words};
use crate::rules::{Cause, Game, Outcome, Position, Rules, Side, Turn, Variant};

/// What came of reading one game of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Where the game starts, counted from 1.
    pub line: usize,
    /// The game, or why it is refused.
    pub record: Result<Record, RecordError>,
    /// What the user should be told of it.
    pub notes: Vec<Note>,
    pub(crate) annotations: Annotations,
    /// For a position that owes a capture, the position before that turn, and the turn so far.
    pub(crate) half_turn: Option<(Position, Turn)>,
}

impl Reading {
    /// Whether the text has comments or variations, which a [`Record`] does not hold.
    pub fn is_annotated(&self) -> bool {
        Annotations { signs: Vec::new(), ..self.annotations.clone() } != Annotations::default()
    }
}

/// One game's own part of a text, with its comments and variations.
#[derive(Clone, Default)]
pub(crate) struct GameText {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub text: String,
    /// Whether the whole input had bytes that are not UTF-8.
    pub(super) has_bad_bytes: bool,
    /// In a log or below settings, the rules of the game before, or why they were refused.
    pub(super) log_rules: Option<Result<Rules, RecordError>>,
}

impl GameText {
    /// A text of any length that is known to be one game, since the app has written it.
    #[cfg(feature = "gui")]
    pub fn own(text: String) -> GameText {
        GameText { line: 1, text, ..GameText::default() }
    }

    /// `chosen` is the user's answer to [`RecordError::AmbiguousVariant`].
    pub fn read(&self, chosen: Option<Variant>) -> Reading {
        let is_damaged = |line: &str| self.has_bad_bytes && line.contains(LOST);
        let damaged = self.text.lines().position(is_damaged);
        let notes = Vec::from_iter(damaged.map(|nth| Note::NotUtf8 { line: self.line + nth }));
        let (line, record, annotations) =
            (self.line, Err(RecordError::NoTurns), Default::default());
        let mut reading = Reading { line, record, notes, annotations, half_turn: None };
        reading.record = self.record(chosen, &mut reading);
        reading
    }

    /// Reads the record, and fills in the other fields of `reading`.
    fn record(
        &self,
        chosen: Option<Variant>,
        reading: &mut Reading,
    ) -> Result<Record, RecordError> {
        let (lines, marks) = scan::scan(&self.text, self.line, self.text.len());
        // A record may cite a link, in a tag or a comment. Its own game then comes first.
        let is_game = |line: &scan::Line| {
            words::opens_with_turn(prose::without_label(&line.text))
                && (!line.tags.is_empty() || !line.text.contains("://"))
                || line.tags.iter().any(|tag| tag.is_start() || tag.is("result"))
        };
        let mut untagged = self.text.split('\n').filter(|line| !scan::is_tag(line));
        if let Some(link) = untagged.find_map(link::find)
            && !self.text.split('\n').any(words::opens_with_turn)
            && !lines.iter().any(is_game)
        {
            return link::read(link).map(Record::new);
        }
        let body = Body::read(&lines)?;
        let mut header = Header::read(&body.tags)?;
        settings::apply(&body.tags, &mut header)?;
        let named = header.variant.or(body.titled).or(chosen);
        let inherited = self.log_rules.clone().filter(|_| named.is_none()).transpose()?;
        let inherited = inherited.filter(|_| header.house_rules.is_empty());
        let trial = |variant| trial(&body, &header, header.rules(variant));
        let trial = match (named, inherited.and_then(|rules| going_on(&body, &header, rules))) {
            (Some(variant), _) => trial(variant),
            (None, Some(trial)) => trial,
            (None, None) => inference::infer(trial, &header)?,
        };
        reading.notes.extend([trial.notes, header.notes, body.notes].concat());
        let game = trial.game.map_err(|failure| failure.error)?;
        reading.annotations =
            annotations::read(&self.text, &marks, &game, &trial.places, body.numbered_points);
        if let Some(turn) = trial.half_turn {
            reading.half_turn = Some((game.positions()[0], turn));
            return Err(RecordError::CaptureOwed);
        }
        let kept = body.tags.iter().filter(|tag| !tags::is_derived(&tag.name));
        let mut tags: Vec<_> = kept.map(|tag| (tag.name.clone(), tag.value.clone())).collect();
        tags.extend(trial.overruled.map(|result| ("StatedResult".into(), result.into())));
        Ok(Record { game, tags })
    }
}

/// Plays a game of a log under the `rules` of the one before, unless it shows that they changed.
fn going_on(body: &Body, header: &Header, rules: Rules) -> Option<Trial> {
    let trial = trial(body, header, Ok(rules));
    let start = trial.game.as_ref().ok()?.positions()[0];
    let is_other_game =
        start.empty_points() == rules.board().points() && start != Position::new(rules);
    (!is_other_game).then(|| trial.inferred(rules.variant(), Vec::new()))
}

fn trial(body: &Body, header: &Header, rules: Result<Rules, RecordError>) -> Trial {
    let (mut notes, mut overruled, mut so_far) = (Vec::new(), None, None);
    let (mut places, mut half_turn) = (Vec::new(), None);
    let play = || {
        let (rules, mut moves) = (rules?, body.moves.clone());
        let start;
        (start, half_turn) = match header.start {
            Some(text) => start::read(rules, text, &mut moves, &mut notes)?,
            None => (Position::new(rules), None),
        };
        let game = so_far.insert(Game::from_position(start));
        notes.extend(replay::replay(game, &moves, body.is_log, &mut places)?);
        let cause = tags::cause(&body.tags);
        let stated = |is_on_time: bool| cause.or(is_on_time.then_some(Cause::Time));
        if let Some(winner) = body.result {
            overruled = settle(game, winner, stated(body.is_on_time))?;
        }
        // A result in the title counts only if the game itself has none.
        if let Some((headline, note)) = &body.headline {
            let winner = headline.winners[0];
            match game.outcome() {
                None => drop(settle(game, winner, stated(headline.is_on_time))?),
                Some(outcome) => notes.extend((outcome.winner != winner).then(|| note.clone())),
            }
        }
        Ok(game.clone())
    };
    let game = play().map_err(|error| inference::Failure { error, so_far });
    Trial { game, overruled, is_result_stated: body.result.is_some(), notes, places, half_turn }
}

/// Ends `game` as its record states. If our rules drew it first, returns the result that was
/// stated.
fn settle(
    game: &mut Game,
    winner: Option<Side>,
    cause: Option<Cause>,
) -> Result<Option<&'static str>, RecordError> {
    let usual = if winner.is_some() { Cause::Resignation } else { Cause::Agreement };
    let stated = Outcome { winner, cause: cause.unwrap_or(usual) };
    game.declare(stated);
    match game.outcome().and_then(|outcome| outcome.winner) {
        actual if actual == winner => Ok(None),
        None => Ok(Some(tags::result_text(Some(stated)))),
        Some(_) => Err(RecordError::WrongResult),
    }
}
