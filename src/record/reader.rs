//! Reads one game: plays its turns under the rules that fit, and settles its result.

use super::body::Body;
use super::characters::LOST;
use super::inference::{self, Trial};
use super::tags::{self, Header};
use super::{Note, Record, RecordError, link, prose, replay, scan, start, words};
use crate::rules::{Cause, Game, Outcome, Position, Side, Variant};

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
}

/// One game's own part of a text, with its comments and variations.
#[derive(Clone)]
pub(crate) struct GameText {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub text: String,
    /// Whether the whole input had bytes that are not UTF-8.
    pub(super) has_bad_bytes: bool,
}

impl GameText {
    /// `chosen` is the user's answer to [`RecordError::AmbiguousVariant`].
    pub fn read(&self, chosen: Option<Variant>) -> Reading {
        let is_damaged = |line: &str| self.has_bad_bytes && line.contains(LOST);
        let damaged = self.text.lines().position(is_damaged);
        let mut notes = Vec::from_iter(damaged.map(|nth| Note::NotUtf8 { line: self.line + nth }));
        let record = self.record(chosen, &mut notes);
        Reading { line: self.line, record, notes }
    }

    fn record(
        &self,
        chosen: Option<Variant>,
        notes: &mut Vec<Note>,
    ) -> Result<Record, RecordError> {
        let lines = scan::scan(&self.text, self.line, self.text.len());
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
        let header = Header::read(&body.tags)?;
        let standard = header.rules(Variant::Nine)?;
        let trial = |variant| trial(&body, &header, variant);
        let trial = match header.variant.or(body.titled).or(chosen) {
            Some(variant) => trial(variant),
            None => inference::infer(trial, &standard, header.is_custom)?,
        };
        notes.extend(trial.notes.into_iter().chain(body.notes.iter().cloned()));
        let game = trial.game.map_err(|failure| failure.error)?;
        let kept = body.tags.iter().filter(|tag| !tags::is_derived(&tag.name));
        let mut tags: Vec<_> = kept.map(|tag| (tag.name.clone(), tag.value.clone())).collect();
        tags.extend(trial.overruled.map(|result| ("StatedResult".into(), result.into())));
        Ok(Record { game, tags })
    }
}

fn trial(body: &Body, header: &Header, variant: Variant) -> Trial {
    let (mut notes, mut overruled, mut so_far) = (Vec::new(), None, None);
    let mut play = || {
        let (rules, mut moves) = (header.rules(variant)?, body.moves.clone());
        let start = match header.start {
            Some(text) => start::read(rules, text, &mut moves, &mut notes)?,
            None => Position::new(rules),
        };
        let game = so_far.insert(Game::from_position(start));
        notes.extend(replay::replay(game, &moves, body.is_log)?);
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
    Trial { game, overruled, is_result_stated: body.result.is_some(), notes }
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
