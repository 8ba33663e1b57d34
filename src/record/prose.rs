//! Separates the lines that people write around a game from the lines that hold its turns.
//!
//! A mistyped turn must never pass for prose, since the game would then be read without it.

use super::characters::{LOST, folded};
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

/// What people call a game that they number, in the app's languages.
const GAME_WORDS: &str = "game|round|match|board|partie|spiel|runde|partida|партия|игра|oyun|بازی";

/// The tag that a line such as `Variant: Lasker` stands for.
pub(super) fn labelled_tag(line: usize, text: &str) -> Option<Tag> {
    let (label, value) = text.split_once(':')?;
    let name = LABELS.iter().find(|name| name.eq_ignore_ascii_case(label.trim()))?;
    let is_turn = !tags::is_derived(name) && words::opens_with_turn(value);
    (!is_turn && !value.trim().is_empty()).then(|| Tag::bare(line, name, value.trim()))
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

/// Whether a line has turns of the game, however it writes points, rather than talk of them.
pub(super) fn holds_turns(words: &[Word]) -> bool {
    let is_named = |word: &Word| matches!(word.kind, Kind::Named(_) | Kind::Rings(_));
    let is_number = |word: &&Word| matches!(word.kind, Kind::Number(_) | Kind::Bare(_));
    if words.iter().find(|word| !is_number(word)).is_some_and(is_named) {
        return true;
    }
    // Talk may follow a result.
    let end = words.iter().position(|word| matches!(word.kind, Kind::Result(_)));
    let words = &words[..end.unwrap_or(words.len())];
    let is_numbered =
        matches!(words, [Word { kind: Kind::Number(_), .. }, second, ..] if second.is_step());
    // A number after a short word, as in "No. 12", is no point.
    let has_turn =
        words.iter().any(|word| word.is_step() && (is_named(word) || words[0].kind != Kind::Junk));
    has_turn && (!words.iter().any(is_prose) || is_numbered && !is_title(words, true))
}

/// Whether a line without a move number has more words than turns before any result.
pub(super) fn is_mostly_talk(words: &[Word]) -> bool {
    let before = words.iter().take_while(|word| !matches!(word.kind, Kind::Result(_)));
    let turns = before.clone().filter(|word| word.is_step()).count();
    move_number(words).is_none() && before.filter(|word| is_prose(word)).count() > turns
}

/// Whether `words`, with which `text` ends, are a question or a sentence that may mention turns.
/// `is_apart` says that a blank line comes before it.
pub(super) fn is_sentence(text: &str, words: &[Word], is_apart: bool) -> bool {
    let is_word = |word: &&Word| word.kind == Kind::Junk && !looks_like_turn(word, false);
    let count = words.iter().filter(is_word).count();
    let text = words.first().map_or("", |first| text[first.at..].trim_end());
    let is_question = text.contains('?') && (count > 1 || words.iter().any(is_prose));
    // A stray word among many turns is a slip.
    2 * count > words.iter().filter(|word| word.is_step()).count()
        && (is_question || count > 3 || count > 1 && (is_apart || text.ends_with(['.', '!'])))
}

/// Whether a line is a sentence that opens with one turn, as `a1 loses, no?` does.
pub(super) fn opens_with_mention(text: &str, words: &[Word], is_apart: bool) -> bool {
    let before_talk = words.iter().take_while(|word| word.kind != Kind::Junk);
    before_talk.filter(|word| word.is_step()).count() == 1
        && !words.iter().any(|word| matches!(word.kind, Kind::Result(_)))
        && is_sentence(text, words, is_apart)
}

/// Whether a line is only a number such as `17` or `3-4`, which may head a game.
pub(super) fn is_number_alone(words: &[Word]) -> bool {
    matches!(words, [Word { kind: Kind::Bare(_) | Kind::Numbered(_), .. }])
}

/// The move number with which a line of turns opens.
pub(super) fn move_number(words: &[Word]) -> Option<usize> {
    match (words.first()?.kind, words.get(1).map(|word| word.kind)) {
        (Kind::Number(number), _) => Some(number),
        (Kind::Bare(number), Some(Kind::Named(_) | Kind::Rings(_))) => Some(number),
        _ => None,
    }
}

/// Whether a line starts as `Game 2` does.
pub(super) fn is_game_heading(text: &str) -> bool {
    let mut words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let (Some(name), Some(number)) = (words.next(), words.next()) else { return false };
    number.starts_with(|letter: char| letter.is_ascii_digit())
        && name.chars().nth(2).is_some()
        && GAME_WORDS.split('|').any(|word| folded(word) == name.to_lowercase())
}

/// Whether a line above the first turn is a title. It may mention a point or a number.
pub(super) fn is_title(words: &[Word], numbered_points: bool) -> bool {
    let count = |test: &dyn Fn(&Word) -> bool| words.iter().filter(|word| test(word)).count();
    let (prose, turns) = (
        count(&|it| is_prose(it) || is_reference(it)),
        count(&|word| looks_like_turn(word, numbered_points)),
    );
    match words.iter().find(|word| !matches!(word.kind, Kind::Number(_))) {
        Some(Word { kind: Kind::Named(_), .. }) | None => false,
        Some(first) if numbered_points && is_prose(first) => prose >= turns,
        // After a word such as "Diagram", `5a` is its number.
        Some(_) if is_prose(&words[0]) => prose > count(&|it| matches!(it.kind, Kind::Named(_))),
        Some(_) => prose > turns,
    }
}

/// Whether the lines start with 1, 2, 3 and so on. Those are then move numbers and not points.
pub(super) fn counts_rows<'a>(rows: impl Iterator<Item = &'a [Word<'a>]>) -> bool {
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

/// Whether words among or below the turns are a remark. It may hold nothing like a turn.
pub(super) fn is_remark(words: &[Word], numbered_points: bool) -> bool {
    let opens_with_word = words.first().is_some_and(|first| first.kind == Kind::Junk);
    // After a word such as "Diagram", `5a` is its number.
    let is_caption = matches!(words, [name, number] if name.text.starts_with(char::is_uppercase)
        && number.kind == Kind::Junk && number.text.starts_with(|it: char| it.is_ascii_digit()));
    let is_like_turn = |word: &Word| looks_like_turn(word, numbered_points);
    opens_with_word && words.iter().any(is_prose) && (is_caption || !words.iter().any(is_like_turn))
}

/// A word of some language, a year, a date or a time.
pub(super) fn is_prose(word: &Word) -> bool {
    let bytes = word.text.as_bytes();
    let count = |test: fn(&u8) -> bool| bytes.iter().filter(|byte| test(byte)).count();
    match word.kind {
        Kind::Bare(number) => number >= 1000,
        Kind::Junk if word.text.trim_end_matches('.').eq_ignore_ascii_case("vs") => true,
        Kind::Junk if word.text.strip_prefix(LOST).is_some_and(|it| it.parse::<u8>().is_ok()) => {
            false
        }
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

/// Whether a word is a number such as `112b` or `3rd`, which cannot be a mistyped turn.
fn is_reference(word: &Word) -> bool {
    let text = word.text.trim_end_matches(['.', ':', ')']);
    let letters = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = text.len() - letters.len();
    digits > 0 && ["st", "nd", "rd", "th"].contains(&letters)
        || digits > 1 && letters.len() == 1 && letters != "x" && letters != "-"
}

pub(super) fn looks_like_turn(word: &Word, numbered_points: bool) -> bool {
    match word.kind {
        Kind::Named(_) => true,
        Kind::Numbered(_) | Kind::Bare(..=24) => numbered_points,
        Kind::Junk if is_prose(word) || is_reference(word) => false,
        Kind::Junk => word.text.bytes().any(|byte| byte.is_ascii_digit()),
        _ => false,
    }
}
