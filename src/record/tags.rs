//! Tags, and the ones among them that describe the game: rules, start position and result.

use std::fmt::{self, Write};

use super::encoding::folded;
use super::error::excerpt;
use super::{NotationError, RecordError};
use crate::rules::{Cause, Game, Outcome, Position, Rules, Side, Variant};

/// Tags that say how to read the turns, or what follows from them. A record does not keep them.
const DERIVED: [&str; 9] = [
    "variant",
    "rules",
    "position",
    "result",
    "termination",
    "fen",
    "setup",
    "gametype",
    "plycount",
];

/// Links store a variant by its place in this list, so it only grows at the end.
pub(super) const VARIANTS: [(Variant, &str); 7] = [
    (Variant::Nine, "Nine Men's Morris"),
    (Variant::Three, "Three Men's Morris"),
    (Variant::Six, "Six Men's Morris"),
    (Variant::Lasker, "Lasker Morris"),
    (Variant::Twelve, "Twelve Men's Morris"),
    (Variant::Morabaraba, "Morabaraba"),
    (Variant::Dooz, "Dooz"),
];

/// Links store a cause by its place in this list, so it only grows at the end.
pub(super) const CAUSES: [(Cause, &str); 9] = [
    (Cause::Resignation, "resignation"),
    (Cause::Time, "time"),
    (Cause::Agreement, "agreement"),
    (Cause::TwoMen, "two men"),
    (Cause::Blocked, "blocked"),
    (Cause::FirstLine, "first line"),
    (Cause::Repetition, "repetition"),
    (Cause::MoveLimit, "move limit"),
    (Cause::FullBoard, "full board"),
];

/// A tag as it was read.
pub(super) struct Tag {
    pub line: usize,
    pub name: String,
    pub value: String,
}

impl Tag {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

pub(super) fn is_derived(name: &str) -> bool {
    DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
}

/// The length of the tag name with which `text` starts.
pub(super) fn name_length(text: &str) -> usize {
    if !text.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return 0;
    }
    text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
}

pub(super) fn on_one_line(value: &str) -> String {
    let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    value.chars().map(|letter| if breaks(letter) { ' ' } else { letter }).collect()
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for letter in value.chars() {
        if matches!(letter, '"' | '\\') {
            f.write_char('\\')?;
        }
        f.write_char(letter)?;
    }
    f.write_str("\"]\n")
}

pub(super) fn write_derived(f: &mut fmt::Formatter<'_>, game: &Game) -> fmt::Result {
    let rules = game.rules();
    if let Some((_, name)) = VARIANTS[1..].iter().find(|(variant, _)| *variant == rules.variant()) {
        write(f, "Variant", name)?;
    }
    if let Some((_, house_rules)) = rules.to_string().split_once(' ') {
        write(f, "Rules", house_rules)?;
    }
    if game.positions()[0] != Position::new(*rules) {
        write(f, "Position", &game.positions()[0].to_string())?;
    }
    let outcome = game.outcome();
    write(f, "Result", result_text(outcome))?;
    match CAUSES.iter().find(|(cause, _)| Some(*cause) == outcome.map(|end| end.cause)) {
        Some((_, name)) => write(f, "Termination", name),
        None => Ok(()),
    }
}

pub(super) fn result_text(outcome: Option<Outcome>) -> &'static str {
    match outcome.map(|outcome| outcome.winner) {
        None => "*",
        Some(None) => "1/2-1/2",
        Some(Some(Side::White)) => "1-0",
        Some(Some(Side::Black)) => "0-1",
    }
}

/// Only the letters and digits of `text`, in lower case, so that spellings compare equal.
fn skeleton(text: &str) -> String {
    let kept = |letter: &char| letter.is_ascii_alphanumeric() || *letter >= '\u{370}';
    folded(text).chars().filter(kept).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// The one variant that a title names in full. "Dooz" must stand alone, as other words contain it.
pub(super) fn variant_titled(title: &str) -> Option<Variant> {
    let title = skeleton(title);
    let mut named = VARIANTS.iter().filter(|&&(variant, name)| match variant {
        Variant::Dooz => title == skeleton(name),
        _ => title.contains(&skeleton(name)),
    });
    named.next().filter(|_| named.next().is_none()).map(|&(variant, _)| variant)
}

fn variant_named(text: &str) -> Option<Variant> {
    let name = skeleton(text);
    let endings = ["mensmorris", "menmorris", "mansmorris", "morris"];
    match endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name) {
        "9" | "standard" | "mill" | "merels" => Some(Variant::Nine),
        "3" => Some(Variant::Three),
        "6" => Some(Variant::Six),
        "12" => Some(Variant::Twelve),
        short => short.parse().ok(),
    }
}

/// The position at which the game of `tags` starts.
pub(super) fn start(tags: &[Tag], titled: Option<Variant>) -> Result<Position, RecordError> {
    let mut variant = None;
    let mut house_rules = String::new();
    let mut position = None;
    for tag in tags.iter().filter(|tag| !matches!(tag.value.trim(), "" | "?" | "-")) {
        let unknown = || RecordError::UnknownRules(excerpt(&tag.value));
        if tag.is("variant") || tag.is("rules") {
            let value = folded(&tag.value);
            let (changes, name): (Vec<&str>, Vec<&str>) =
                value.split_whitespace().partition(|word| word.contains('='));
            if !name.is_empty() {
                let named = variant_named(&name.concat()).ok_or_else(unknown)?;
                if *variant.get_or_insert(named) != named {
                    return Err(unknown());
                }
            }
            house_rules.extend(changes.iter().flat_map(|change| [" ", change]));
        } else if tag.is("gametype") && !matches!(&*skeleton(&tag.value), "70" | "700") {
            return Err(RecordError::UnknownRules(excerpt(&format!("GameType {}", tag.value))));
        } else if (tag.is("position") || tag.is("fen")) && position.replace(&tag.value).is_some() {
            return Err(RecordError::SecondGame { line: tag.line });
        }
    }
    let rules = format!("{}{house_rules}", variant.or(titled).unwrap_or_default());
    let rules: Rules = rules.parse().map_err(|error| match error {
        NotationError::HouseRule(rule) => RecordError::UnknownRules(excerpt(&rule)),
        _ => RecordError::UnknownRules(excerpt(&rules)),
    })?;
    position.map_or(Ok(Position::new(rules)), |text| read_position(rules, text))
}

fn read_position(rules: Rules, text: &str) -> Result<Position, RecordError> {
    let text = folded(text).to_ascii_lowercase();
    let mut words: Vec<String> = text.split_whitespace().take(7).map(excerpt).collect();
    if let Some(rows) = words.first_mut() {
        rows.make_ascii_uppercase();
    }
    Position::from_text(rules, &words.join(" ")).map_err(RecordError::StartPosition)
}

/// The cause that a `Termination` tag names, in our words or PGN's.
pub(super) fn cause(tags: &[Tag]) -> Option<Cause> {
    let stated = skeleton(&tags.iter().find(|tag| tag.is("termination"))?.value);
    CAUSES.iter().find(|(_, name)| stated.contains(&skeleton(name))).map(|&(cause, _)| cause)
}
