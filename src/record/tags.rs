//! Tags, and the ones among them that describe the game: rules, start position and result.

use std::fmt;

use super::characters::folded;
use super::error::excerpt;
use super::names::{CAUSES, VARIANTS};
use super::{NotationError, Note, RecordError};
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

/// A setting of Sanmill's is kept as a tag whose name starts with this, which no other tag can.
pub(super) const SETTING: &str = "sanmill.";

/// A tag as it was read.
pub(super) struct Tag {
    pub line: usize,
    pub name: String,
    pub value: String,
    /// False for a line such as `Variant: Lasker`, and for a position that stands alone.
    pub is_bracketed: bool,
}

impl Tag {
    /// A tag that was not written in brackets.
    pub fn bare(line: usize, name: &str, value: &str) -> Tag {
        Tag { line, name: name.into(), value: on_one_line(value), is_bracketed: false }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether it gives the start position.
    pub fn is_start(&self) -> bool {
        self.is("position") || self.is("fen")
    }
}

pub(super) fn is_derived(name: &str) -> bool {
    name.starts_with(SETTING) || DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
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
    writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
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
    let kept =
        |letter: &char| letter.is_ascii_alphanumeric() || ('\u{370}'..'\u{FFFD}').contains(letter);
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

/// What the tags say of a game's rules and start.
#[derive(Default)]
pub(super) struct Header<'a> {
    pub variant: Option<Variant>,
    /// Whether it has Sanmill's `Custom`, which says only that some option was changed.
    pub is_custom: bool,
    pub start: Option<&'a str>,
    /// Each has a space before it.
    pub house_rules: String,
    pub notes: Vec<Note>,
}

impl<'a> Header<'a> {
    pub fn read(tags: &[&'a Tag]) -> Result<Header<'a>, RecordError> {
        let (mut header, mut is_playok) = (Header::default(), false);
        for tag in tags.iter().filter(|tag| !matches!(tag.value.trim(), "" | "?" | "-")) {
            let unknown = || RecordError::UnknownRules(excerpt(&tag.value));
            if tag.is("variant") || tag.is("rules") {
                let value = folded(&tag.value);
                let (changes, name): (Vec<&str>, Vec<&str>) =
                    value.split_whitespace().partition(|word| word.contains('='));
                if skeleton(&name.concat()) == "custom" {
                    header.is_custom = true;
                } else if !name.is_empty() {
                    let named = variant_named(&name.concat()).ok_or_else(unknown)?;
                    if *header.variant.get_or_insert(named) != named {
                        return Err(unknown());
                    }
                }
                header.house_rules.extend(changes.iter().flat_map(|change| [" ", change]));
            } else if tag.is("gametype") {
                is_playok = matches!(&*skeleton(&tag.value), "70" | "700");
                if !is_playok {
                    let name = format!("GameType {}", tag.value);
                    return Err(RecordError::UnknownRules(excerpt(&name)));
                }
            } else if tag.is_start() && header.start.replace(&tag.value).is_some() {
                return Err(RecordError::SecondGame { line: tag.line });
            }
        }
        header.variant = header.variant.or(is_playok.then_some(Variant::Nine));
        Ok(header)
    }

    /// `variant`, with the record's house rules.
    pub fn rules(&self, variant: Variant) -> Result<Rules, RecordError> {
        let rules = format!("{variant}{}", self.house_rules);
        rules.parse().map_err(|error| match error {
            NotationError::HouseRule(rule) => RecordError::UnknownRules(excerpt(&rule)),
            _ => RecordError::UnknownRules(excerpt(&rules)),
        })
    }
}

/// The cause that a `Termination` tag names, in our words or PGN's.
pub(super) fn cause(tags: &[&Tag]) -> Option<Cause> {
    let stated = skeleton(&tags.iter().find(|tag| tag.is("termination"))?.value);
    CAUSES.iter().find(|(_, name)| stated.contains(&skeleton(name))).map(|&(cause, _)| cause)
}
