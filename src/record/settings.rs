//! Sanmill's settings, such as `MayFly = false`, which people paste with a game.

use super::error::excerpt;
use super::tags::{Header, SETTING, Tag};
use super::{Note, RecordError, words};
use crate::rules::Variant;

const VARIANTS: [Variant; 5] =
    [Variant::Nine, Variant::Lasker, Variant::Twelve, Variant::Morabaraba, Variant::Dooz];

enum Meaning {
    /// The value that each of [`VARIANTS`] has, or `*` for any. False is 0, and true is 1.
    Fixed([&'static str; 5]),
    /// Our house rule when it is false, and when it is true.
    Switch([&'static str; 2]),
    DrawLimit,
    NoRule,
}

fn meaning(name: &str) -> Option<Meaning> {
    Some(match &*name.to_ascii_lowercase() {
        "piecescount" => Meaning::Fixed(["9", "10", "12", "12", "12"]),
        "hasdiagonallines" => Meaning::Fixed(["0", "0", "1", "1", "1"]),
        "maymoveinplacingphase" => Meaning::Fixed(["0", "1", "0", "0", "0"]),
        "millformationactioninplacingphase" => Meaning::Fixed(["0", "0", "0", "0", "1"]),
        "boardfullaction" => Meaning::Fixed(["*", "*", "4", "4", "3"]),
        "hasbannedlocations" | "isdefendermovefirst" | "stalemateaction" => {
            Meaning::Fixed(["0"; 5])
        }
        "flypiececount" | "piecesatleastcount" => Meaning::Fixed(["3"; 5]),
        "mayfly" => Meaning::Switch(["flying=off", "flying=on"]),
        "mayremovefrommillsalways" => Meaning::Switch(["mill-capture=last", "mill-capture=always"]),
        "mayremovemultiple" => Meaning::Switch(["double-mill=one", "double-mill=two"]),
        "nmoverule" => Meaning::DrawLimit,
        "skilllevel"
        | "movetime"
        | "algorithm"
        | "drawonhumanexperience"
        | "considermobility"
        | "aiislazy"
        | "shuffling"
        | "developermode" => Meaning::NoRule,
        _ => return None,
    })
}

/// The settings in a line, written with `=` or `:`, or as an engine's `setoption`.
pub(super) fn tags(line: usize, text: &str) -> Vec<Tag> {
    if !text.contains(['=', ':']) && !text.contains(" value ") || words::opens_with_turn(text) {
        return Vec::new();
    }
    let spaced = text.replace(['=', ':'], " = ").replace(" value ", " = ");
    let parts = spaced.split(|letter: char| !letter.is_alphanumeric() && !"=-.".contains(letter));
    let parts: Vec<&str> =
        parts.map(|it| it.trim_matches('.')).filter(|it| !it.is_empty()).collect();
    let tag = |three: &[&str]| {
        let [name, "=", value] = *three else { return None };
        // A name that we do not know counts only if it is alone in its line, and in CamelCase.
        let is_alone = parts.len() == 3 && text.contains('=');
        let is_setting = is_alone && name.matches(char::is_uppercase).count() > 1;
        let tag = || Tag::bare(line, &format!("{SETTING}{name}"), value);
        (is_setting || meaning(name).is_some()).then(tag)
    };
    parts.windows(3).filter_map(tag).collect()
}

/// Adds the settings among `tags` to `header`. The first that no game of ours has is refused.
pub(super) fn apply(tags: &[&Tag], header: &mut Header) -> Result<(), RecordError> {
    let mut fits = VARIANTS.map(|variant| header.variant.is_none_or(|named| named == variant));
    for tag in tags {
        let Some(name) = tag.name.strip_prefix(SETTING) else { continue };
        let text = format!("{name} = {}", tag.value);
        let value = tag.value.to_ascii_lowercase().replace("false", "0").replace("true", "1");
        match (meaning(name), value.parse::<u16>()) {
            (None, _) => header.notes.push(Note::skipped(tag.line, &text)),
            (Some(Meaning::NoRule), _) => {}
            (Some(Meaning::Switch(rules)), Ok(on @ 0..=1)) => {
                header.house_rules.extend([" ", rules[usize::from(on)]])
            }
            (Some(Meaning::DrawLimit), Ok(turns)) => {
                header.house_rules += &format!(" draw-limit={turns}")
            }
            (Some(Meaning::Fixed(values)), _) => {
                fits = std::array::from_fn(|n| fits[n] && ["*", &value].contains(&values[n]));
                let first = fits.iter().position(|&it| it);
                let first = first.ok_or_else(|| RecordError::UnknownRules(excerpt(&text)))?;
                // While the standard game is only one of those that fit, the turns decide.
                header.variant = (first > 0 || !fits[1..].contains(&true)).then(|| VARIANTS[first]);
            }
            _ => return Err(RecordError::UnknownRules(excerpt(&text))),
        }
    }
    Ok(())
}
