//! Reads a record: finds its tags, turns and result, and has them played.

use super::replay::{self, Move};
use super::tags::{self, Tag};
use super::words::{self, Kind, Word};
use super::{Record, RecordError, encoding, link, prose, scan};
use crate::rules::{Cause, Game, Outcome, Side, Turn, Variant};

pub(super) fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    let text = encoding::decode(bytes)?;
    // A record may cite a link, in a tag or a comment. Its own turns then come first.
    if let Some(link) = text.split('\n').filter(|line| !scan::is_tag(line)).find_map(link::find)
        && !text.split('\n').any(words::opens_with_turn)
    {
        return link::read(link).map(Record::new);
    }
    let scan = scan::scan(&text)?;
    let mut body = Body { tags: scan.tags, ..Body::default() };
    body.read_lines(&scan.lines)?;
    body.into_record()
}

/// What the lines of a record say.
#[derive(Default)]
struct Body<'a> {
    tags: Vec<Tag>,
    /// The variant that a title names.
    titled: Option<Variant>,
    moves: Vec<Move<'a>>,
    /// The move number that waits for its turn.
    number: Option<usize>,
    /// The winner that the record states, or `Some(None)` for a draw.
    result: Option<Option<Side>>,
    /// Whether a result or `*` follows the last turn.
    is_closed: bool,
    /// Whether the words after the result speak of time.
    on_time: bool,
}

impl<'a> Body<'a> {
    fn read_lines(&mut self, lines: &'a [(usize, String)]) -> Result<(), RecordError> {
        let has_named_turn = |(_, text): &(usize, String)| {
            let words = words::split(0, prose::without_label(text));
            words.iter().any(|word| matches!(word.kind, Kind::Named(_)))
                && !prose::is_title(&words, false)
        };
        let numbered_points = !lines.iter().any(has_named_turn);
        let counts_rows = numbered_points && prose::counts_rows(lines);
        for (index, &(line, ref text)) in lines.iter().enumerate() {
            if let Some(tag) = prose::labelled_tag(line, text) {
                self.tags.push(tag);
                continue;
            }
            let mut words = words::split(line, prose::without_label(text));
            if counts_rows && let [Word { kind: Kind::Bare(number), .. }, _, ..] = words[..] {
                words[0].kind = Kind::Number(number);
            }
            if self.moves.is_empty()
                && prose::is_title(&words, numbered_points)
                && !prose::may_hold_first_turn(&words, lines.get(index + 1))
            {
                self.titled = self.titled.or(tags::variant_titled(text));
            } else if !prose::is_remark(&words, numbered_points) {
                self.read_words(&words, numbered_points)?;
            }
        }
        Ok(())
    }

    fn read_words(&mut self, words: &[Word<'a>], numbered_points: bool) -> Result<(), RecordError> {
        for (index, &word) in words.iter().enumerate() {
            let unreadable = || RecordError::unreadable(word.line, word.text);
            match word.kind {
                Kind::Named(turn) => self.push(word, turn)?,
                Kind::Numbered(turn) if numbered_points => self.push(word, turn)?,
                Kind::Bare(number) if numbered_points => {
                    let point = words::numbered_point(number).ok_or_else(unreadable)?;
                    self.push(word, Turn::place(point))?;
                }
                Kind::Number(number) | Kind::Bare(number) => self.number = Some(number),
                Kind::Result(winner) => {
                    self.state_result(winner)?;
                    self.is_closed = true;
                    let rest = &words[index + 1..];
                    if prose::is_remark(rest, numbered_points) {
                        self.on_time |= rest.iter().any(|word| prose::is_word(word, "time"));
                        break;
                    }
                }
                Kind::Unfinished => self.is_closed = true,
                Kind::Numbered(_) | Kind::Junk => return Err(unreadable()),
            }
        }
        Ok(())
    }

    fn push(&mut self, word: Word<'a>, turn: Turn) -> Result<(), RecordError> {
        let restarts = self.number == Some(1) && self.moves.len() > 2;
        if self.is_closed && !self.moves.is_empty() && (self.result.is_some() || restarts) {
            return Err(RecordError::SecondGame { line: word.line });
        }
        self.is_closed = false;
        self.moves.push(Move {
            line: word.line,
            text: word.text,
            number: self.number.take(),
            turn,
        });
        Ok(())
    }

    fn state_result(&mut self, winner: Option<Side>) -> Result<(), RecordError> {
        let agrees = *self.result.get_or_insert(winner) == winner;
        if agrees { Ok(()) } else { Err(RecordError::WrongResult) }
    }

    fn into_record(mut self) -> Result<Record, RecordError> {
        let tags = std::mem::take(&mut self.tags);
        if let [first, .., last] = &self.moves[..]
            && let Some(tag) = tags.iter().find(|tag| first.line < tag.line && tag.line < last.line)
        {
            return Err(RecordError::SecondGame { line: tag.line });
        }
        let has = |name| tags.iter().any(|tag| tag.is(name));
        if self.moves.is_empty() && !has("position") && !(has("result") && self.is_closed) {
            return Err(RecordError::NoTurns);
        }
        let mut game = replay::replay(tags::start(&tags, self.titled)?, &self.moves)?;
        for tag in tags.iter().filter(|tag| tag.is("result")) {
            if let Some(winner) = stated_winner(tag)? {
                self.state_result(winner)?;
            }
        }
        let cause = tags::cause(&tags).or(self.on_time.then_some(Cause::Time));
        let overruled = match self.result {
            Some(winner) => settle(&mut game, winner, cause)?,
            None => None,
        };
        let kept = tags.into_iter().filter(|tag| !tags::is_derived(&tag.name));
        let mut tags: Vec<_> = kept.map(|tag| (tag.name, tag.value)).collect();
        tags.extend(overruled.map(|result| ("StatedResult".into(), result.into())));
        Ok(Record { game, tags })
    }
}

fn stated_winner(tag: &Tag) -> Result<Option<Option<Side>>, RecordError> {
    let value = encoding::folded(&tag.value);
    match words::split(tag.line, &value).first().map(|word| word.kind) {
        None | Some(Kind::Unfinished) => Ok(None),
        Some(Kind::Result(winner)) => Ok(Some(winner)),
        _ => Err(RecordError::unreadable(tag.line, &tag.value)),
    }
}

/// Ends `game` as its record states. Where our rules have drawn it instead, returns that statement.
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
