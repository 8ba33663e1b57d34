//! Splits a line into turns, move numbers and results, however they are spaced.

use super::characters::{LOST, fold};
use super::sanmill::ring_point;
use crate::rules::{Point, Side, Turn};

/// Separators, bullets and marks such as `!?`, which say nothing about the game.
const IGNORED: &[u8] = b" ,;:.|!?+#=~*-_/<>\"'`";

/// Where something stands: the offset of its line, and its place in what is kept of that line.
pub(super) type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A move number with its mark: `12.`, `12)`.
    Number(usize),
    /// A number alone: a move number among named points, and otherwise a placement.
    Bare(usize),
    /// A turn whose points have names.
    Named(Turn),
    /// A slide or capture whose points have PlayOK's numbers.
    Numbered(Turn),
    /// A turn in Sanmill's ring coordinates, or `None` if they name no point.
    Rings(Option<Turn>),
    /// The winner, or `None` for a draw.
    Result(Option<Side>),
    /// The `*` that ends an unfinished game.
    Unfinished,
    Junk,
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub line: usize,
    pub text: &'a str,
    pub kind: Kind,
    /// Where it starts in its line, in bytes.
    pub at: usize,
    /// Whether more dots follow a move number, as before the move's second turn.
    pub has_dots: bool,
    /// Whether a character that was not UTF-8 stands before it.
    pub follows_lost_sign: bool,
}

impl Word<'_> {
    /// Whether the word places or moves a man, assuming that the record writes its points this way.
    pub fn is_step(&self) -> bool {
        match self.kind {
            Kind::Named(turn) | Kind::Numbered(turn) | Kind::Rings(Some(turn)) => {
                turn.to().is_some()
            }
            Kind::Bare(number) => (1..=24).contains(&number),
            _ => false,
        }
    }

    /// The turn, or the capture, that the word names.
    pub fn turn(&self, numbered_points: bool) -> Option<Turn> {
        match self.kind {
            Kind::Named(turn) | Kind::Rings(Some(turn)) => Some(turn),
            Kind::Numbered(turn) if numbered_points => Some(turn),
            Kind::Bare(number) if numbered_points => numbered_point(number).map(Turn::place),
            _ => None,
        }
    }

    pub fn is_part_of_move(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Named(_) | Kind::Numbered(_))
    }
}

/// The words of a folded line.
pub(super) fn split(line: usize, text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let text = text.trim_end();
    let mut rest = text;
    while let Some(first) = rest.bytes().next() {
        if let Some(after) = after_lost_signs(text, rest, &words) {
            rest = after;
            continue;
        }
        let mut cursor = Unread(&rest.as_bytes()[1..]);
        let is_ignored = IGNORED.contains(&first) || first == b'$' && cursor.number().is_some();
        if is_ignored && rest != "*" && !rest.starts_with("-(") {
            rest = &rest[rest.len() - cursor.0.len()..];
            continue;
        }
        let (kind, length) = first_word(rest);
        let (word, after) = rest.split_at(length);
        let has_dots = matches!(kind, Kind::Number(_)) && after.trim_start().starts_with("..");
        let at = text.len() - rest.len();
        let follows_lost_sign = text[..at].trim_end().ends_with(LOST);
        words.push(Word { line, text: word, kind, at, has_dots, follows_lost_sign });
        rest = after;
    }
    words
}

/// What follows the lost characters at the start of `rest`, if they were signs or spaces and not
/// letters. `rest` is the end of `text`, and `before` are the words so far.
fn after_lost_signs<'a>(text: &str, rest: &'a str, before: &[Word]) -> Option<&'a str> {
    let after = rest.strip_prefix(LOST)?.trim_start_matches(LOST);
    if text[..text.len() - rest.len()].ends_with(|letter| letter != ' ') {
        return Some(after);
    }
    let is_one = rest.len() - after.len() == LOST.len();
    let are_signs = match first_word(after).0 {
        // This may be a point whose file was typed in Cyrillic.
        Kind::Bare(1..=7) if is_one => false,
        // After turns alone, this may be `½–½`.
        _ if after.is_empty() && before.last().is_some_and(Word::is_step) => {
            is_one || before.iter().all(|word| word.kind != Kind::Junk)
        }
        Kind::Junk => is_one,
        _ => true,
    };
    are_signs.then_some(after)
}

/// Whether a line, not yet folded, starts as the turns of a game do.
pub(super) fn opens_with_turn(text: &str) -> bool {
    let start: String = text.chars().take(40).filter_map(fold).collect();
    let words = split(0, &start);
    let kind = |index: usize| words.get(index).map(|word| word.kind);
    matches!(
        (kind(0), kind(1)),
        (Some(Kind::Named(_) | Kind::Rings(Some(_))), _)
            | (Some(Kind::Number(_) | Kind::Bare(_)), Some(Kind::Named(_) | Kind::Rings(Some(_))))
            | (Some(Kind::Number(1)), Some(Kind::Bare(1..=24)))
    )
}

/// The point with PlayOK's `number`: 1 is a7 and 24 is g1, in the order of a position's text.
fn numbered_point(number: usize) -> Option<Point> {
    let by_rows = (0..49).filter(|&n| n != 24).filter_map(|n| Point::at(n % 7, 6 - n / 7));
    by_rows.into_iter().nth(number.checked_sub(1)?)
}

fn first_word(text: &str) -> (Kind, usize) {
    let readers: [fn(&mut Unread) -> Option<Kind>; 6] =
        [result, result_in_words, move_number, turn, ring_turn, bare_number];
    // A point's name starts no result and no number.
    let is_point = matches!(text.as_bytes(), [b'a'..=b'g', b'1'..=b'7', ..]);
    for reader in &readers[if is_point { 3 } else { 0 }..] {
        let mut cursor = Unread(text.as_bytes());
        if let Some(kind) = reader(&mut cursor) {
            return (kind, text.len() - cursor.0.len());
        }
    }
    (Kind::Junk, text.find([' ', ',', ';']).unwrap_or(text.len()))
}

fn result(cursor: &mut Unread) -> Option<Kind> {
    if cursor.eat("*") {
        return Some(Kind::Unfinished);
    }
    let halves = |cursor: &mut Unread| {
        let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find(|(text, _)| cursor.eat(text)).map(|(_, halves)| halves)
    };
    let white = halves(cursor)?;
    let black = cursor.attempt(|cursor| {
        (cursor.dash() || cursor.eat(":") || cursor.eat(LOST)).then_some(())?;
        halves(cursor)
    });
    let winner = match (white, black) {
        (2, Some(0)) => Some(Side::White),
        (0, Some(2)) => Some(Side::Black),
        (1, Some(1) | None) => None,
        _ => return None,
    };
    (cursor.at_word_end() && !cursor.0.starts_with(b"/")).then_some(Kind::Result(winner))
}

fn result_in_words(cursor: &mut Unread) -> Option<Kind> {
    let winner = if cursor.eat("drawn") || cursor.eat("draw") {
        None
    } else {
        let sides = [("white ", Side::White), ("black ", Side::Black)];
        let (_, side) = sides.into_iter().find(|(name, _)| cursor.eat(name))?;
        // "Out of time" is left unread, so that it can give the cause of the loss.
        if cursor.0.starts_with(b"ran out of time") && cursor.eat("ran") {
            return Some(Kind::Result(Some(!side)));
        }
        let verbs = ["wins", "won", "resigns", "resigned", "loses", "lost"];
        let verb = verbs.into_iter().find(|verb| cursor.eat(verb))?;
        Some(if verb.starts_with('w') { side } else { !side })
    };
    cursor.at_word_end().then_some(Kind::Result(winner))
}

fn move_number(cursor: &mut Unread) -> Option<Kind> {
    let number = cursor.number()?;
    let is_marked = if cursor.0.starts_with(b" -(") {
        false
    } else if cursor.dash() {
        cursor.0.first().is_some_and(u8::is_ascii_alphabetic)
    } else {
        cursor.skip(b' ');
        // Digits after a colon make a time of day, and two dotted numbers make a date.
        let mut ahead = *cursor;
        let is_time = ahead.eat(":") && ahead.number().is_some();
        let is_date = ahead.eat(".")
            && ahead.number().is_some()
            && ahead.eat(".")
            && ahead.number().is_some();
        !is_time && !is_date && cursor.eat_any(b".):")
    };
    is_marked.then_some(Kind::Number(number))
}

fn turn(cursor: &mut Unread) -> Option<Kind> {
    let mut ahead = *cursor;
    ahead.eat("x");
    ahead.skip(b' ');
    let named = ahead.0.first()?.is_ascii_alphabetic();
    let point = |cursor: &mut Unread| cursor.point(named);
    let mut turn = match cursor.attempt(point) {
        None => Turn::REMOVAL,
        Some(first) => {
            let second =
                cursor.attempt(|cursor| (cursor.dash() || named).then(|| point(cursor))?);
            second.map_or(Turn::place(first), |to| Turn::slide(first, to))
        }
    };
    while cursor.attempt(|cursor| cursor.capture_sign()).is_some() {
        let victim = point(cursor).filter(|&victim| !turn.captures().contains(victim))?;
        turn = turn.capturing(victim);
    }
    let is_bare = !named && turn.is_placement() && turn.captures().is_empty();
    let kind = if named { Kind::Named(turn) } else { Kind::Numbered(turn) };
    (turn != Turn::REMOVAL && !is_bare && cursor.at_word_end()).then_some(kind)
}

/// `(2,1)` places, `(2,1)->(3,1)` moves, and `-(2,3)` removes.
fn ring_turn(cursor: &mut Unread) -> Option<Kind> {
    let point = |cursor: &mut Unread| {
        cursor.eat("(").then_some(())?;
        let ring = cursor.number()?;
        cursor.eat(",").then_some(())?;
        cursor.skip(b' ');
        let place = cursor.number()?;
        cursor.eat(")").then(|| ring_point(ring, place))
    };
    let before = cursor.0.len();
    let mut turn = Some(Turn::REMOVAL);
    if let Some(first) = cursor.attempt(point) {
        let second = cursor.attempt(|cursor| {
            cursor.skip(b' ');
            (cursor.eat("->") || cursor.eat("- ")).then(|| cursor.skip(b' '))?;
            point(cursor)
        });
        turn = match second {
            Some(second) => first.zip(second).map(|(from, to)| Turn::slide(from, to)),
            None => first.map(Turn::place),
        };
    }
    while let Some(victim) = cursor.attempt(|it| it.eat_any(b"-xX").then(|| point(it))?) {
        turn = turn.zip(victim).map(|(turn, victim)| turn.capturing(victim));
    }
    (cursor.0.len() < before).then_some(Kind::Rings(turn))
}

fn bare_number(cursor: &mut Unread) -> Option<Kind> {
    let number = cursor.number()?;
    let goes_on = matches!(cursor.0, [b'.' | b':' | b'/', b'0'..=b'9', ..]);
    (cursor.at_word_end() && !goes_on).then_some(Kind::Bare(number))
}

/// The bytes that are still to be read.
#[derive(Clone, Copy)]
struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    /// Runs `read`, and moves on only if it succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Unread) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    fn eat(&mut self, text: &str) -> bool {
        let start = self.0.get(..text.len());
        let found = start.is_some_and(|start| start.eq_ignore_ascii_case(text.as_bytes()));
        if found {
            self.0 = &self.0[text.len()..];
        }
        found
    }

    fn eat_any(&mut self, bytes: &[u8]) -> bool {
        let found = self.0.first().is_some_and(|first| bytes.contains(first));
        self.0 = &self.0[usize::from(found)..];
        found
    }

    fn skip(&mut self, byte: u8) {
        while self.eat_any(&[byte]) {}
    }

    /// A dash or an arrow, with any spaces round it.
    fn dash(&mut self) -> bool {
        let mut ahead = *self;
        ahead.skip(b' ');
        let found = ahead.eat("-");
        if found {
            ahead.skip(b'-');
            ahead.eat(">");
            ahead.skip(b' ');
            *self = ahead;
        }
        found
    }

    fn capture_sign(&mut self) -> Option<()> {
        self.eat("x").then(|| self.skip(b' '))
    }

    fn number(&mut self) -> Option<usize> {
        let length = self.0.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = self.0.split_at(length);
        self.0 = rest;
        let value = || digits.iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'));
        (1..=7).contains(&length).then(value)
    }

    fn point(&mut self, named: bool) -> Option<Point> {
        if !named {
            return numbered_point(self.number()?);
        }
        let (&[file, rank], rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Point::at(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    fn at_word_end(&self) -> bool {
        let ends_word = |next: &u8| *next != b'-' && IGNORED.contains(next) || b"$(".contains(next);
        self.0.first().is_none_or(ends_word) || self.0.starts_with(LOST.as_bytes())
    }
}
