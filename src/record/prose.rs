//! Tells the lines that people write round a game from its turns.
//!
//! A mistyped turn must never pass for prose, since the game would then be read without it.

use super::tags::{self, Tag};
use super::words::{self, Kind, Word};

/// The tags that are also read from a line such as `Variant: Lasker`, or without quotes.
pub(super) const LABELS: [&str; 10] = [
    "Variant",
    "Rules",
    "Position",
    "Result",
    "Termination",
    "White",
    "Black",
    "Event",
    "Site",
    "Date",
];

/// The tag that a line such as `Variant: Lasker` stands for.
pub(super) fn labelled_tag(line: usize, text: &str) -> Option<Tag> {
    let (label, value) = text.split_once(':')?;
    let name = LABELS.iter().find(|name| name.eq_ignore_ascii_case(label.trim()))?;
    let is_turn = !tags::is_derived(name) && words::opens_with_turn(value);
    (!is_turn).then(|| Tag { line, name: (*name).into(), value: tags::on_one_line(value.trim()) })
}

/// The text after a label such as `Moves:`, if turns follow it.
pub(super) fn without_label(text: &str) -> &str {
    match text.split_once(':') {
        Some((label, rest))
            if words::opens_with_turn(rest)
                && words::split(0, label).first().is_some_and(is_prose)
                && !words::split(0, label).iter().any(|word| looks_like_turn(word, false)) =>
        {
            rest
        }
        _ => text,
    }
}

/// Whether a line above the first turn is a title. It may mention a point or a number.
pub(super) fn is_title(words: &[Word], numbered_points: bool) -> bool {
    let prose = words.iter().filter(|word| is_prose(word)).count();
    let turns = words.iter().filter(|word| looks_like_turn(word, numbered_points)).count();
    match words.iter().find(|word| !matches!(word.kind, Kind::Number(_))) {
        Some(Word { kind: Kind::Named(_), .. }) | None => false,
        Some(first) if numbered_points && is_prose(first) => prose >= turns,
        Some(_) => prose > turns,
    }
}

/// Whether a line of prose names a turn, and unnumbered turns follow directly on the `next` line.
pub(super) fn may_hold_first_turn(words: &[Word], next: Option<&(usize, String)>) -> bool {
    let Some((next_line, next_text)) = next else { return false };
    let is_named = |word: &Word| matches!(word.kind, Kind::Named(_));
    words.iter().any(|word| is_named(word) && word.line + 1 == *next_line)
        && words::split(0, next_text).first().is_some_and(is_named)
}

/// Whether the lines start with 1, 2, 3 and so on, which are then no points although unmarked.
pub(super) fn counts_rows(lines: &[(usize, String)]) -> bool {
    let rows = lines.iter().map(|(_, text)| words::split(0, text));
    let mut count = 0;
    for row in rows.filter(|row| !is_title(row, true)) {
        match row[..] {
            [Word { kind: Kind::Bare(number), .. }, _, ..] if number == count + 1 => count += 1,
            [] | [Word { kind: Kind::Result(_) | Kind::Unfinished, .. }, ..] => {}
            _ => return false,
        }
    }
    count > 1
}

/// Whether `word` is `expected`, whatever its case and the punctuation after it.
pub(super) fn is_word(word: &Word, expected: &str) -> bool {
    word.text.trim_end_matches(['.', '!']).eq_ignore_ascii_case(expected)
}

/// Whether words among or below the turns are a remark. It may hold nothing like a turn.
pub(super) fn is_remark(words: &[Word], numbered_points: bool) -> bool {
    let opens_with_word = words.first().is_some_and(|first| first.kind == Kind::Junk);
    let is_part_of_game = |word: &Word| {
        looks_like_turn(word, numbered_points) || matches!(word.kind, Kind::Result(_))
    };
    opens_with_word && words.iter().any(is_prose) && !words.iter().any(is_part_of_game)
}

/// A word of some language, a year, a date or a time.
fn is_prose(word: &Word) -> bool {
    let bytes = word.text.as_bytes();
    let count = |test: fn(&u8) -> bool| bytes.iter().filter(|byte| test(byte)).count();
    match word.kind {
        Kind::Bare(number) => number >= 1000,
        Kind::Junk if is_word(word, "vs") => true,
        Kind::Junk if count(u8::is_ascii_digit) == 0 && !word.text.is_ascii() => true,
        Kind::Junk if count(u8::is_ascii_alphabetic) == 0 => {
            count(u8::is_ascii_digit) >= 5 || count(|&byte| matches!(byte, b':' | b'/')) > 0
        }
        Kind::Junk => {
            let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
            let points =
                bytes.windows(2).filter(|two| is_letter(&two[0]) && two[1].is_ascii_digit());
            let is_slip = bytes.len() <= 12 && points.count() > 1;
            !is_slip && bytes.windows(3).any(|three| three.iter().all(is_letter))
        }
        _ => false,
    }
}

fn looks_like_turn(word: &Word, numbered_points: bool) -> bool {
    match word.kind {
        Kind::Named(_) => true,
        Kind::Numbered(_) | Kind::Bare(..=24) => numbered_points,
        Kind::Junk => !is_prose(word) && word.text.bytes().any(|byte| byte.is_ascii_digit()),
        _ => false,
    }
}
