//! Rules as text: the variant's name, then each house rule that differs from its usual ones.

use std::fmt;
use std::str::FromStr;

use super::NotationError;
use crate::rules::{MillCapture, Rules, Side, Variant};

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Variant::Nine => "nine",
            Variant::Three => "three",
            Variant::Six => "six",
            Variant::Lasker => "lasker",
            Variant::Twelve => "twelve",
            Variant::Morabaraba => "morabaraba",
            Variant::Dooz => "dooz",
        })
    }
}

impl FromStr for Variant {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Variant, NotationError> {
        let named = |variant: &&Variant| variant.to_string().eq_ignore_ascii_case(text);
        Variant::ALL.iter().find(named).copied().ok_or_else(|| NotationError::Variant(text.into()))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.variant())?;
        let usual = house_rules(&Rules::new(self.variant()));
        let mut changed = house_rules(self).into_iter().filter(|rule| !usual.contains(rule));
        changed.try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

fn house_rules(rules: &Rules) -> [(&'static str, String); 5] {
    let mill_capture = match rules.mill_capture {
        MillCapture::WhenAllInMills => "last",
        MillCapture::Always => "always",
        MillCapture::Never => "never",
    };
    [
        ("flying", if rules.flying { "on" } else { "off" }.into()),
        ("mill-capture", mill_capture.into()),
        ("double-mill", if rules.double_capture { "two" } else { "one" }.into()),
        ("first", if rules.first == Side::White { "white" } else { "black" }.into()),
        ("draw-limit", rules.draw_limit.to_string()),
    ]
}

impl FromStr for Rules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Rules, NotationError> {
        let mut words = text.split_whitespace();
        let mut rules = Rules::new(words.next().unwrap_or_default().parse()?);
        for word in words {
            let unknown = || NotationError::HouseRule(word.into());
            match word.to_ascii_lowercase().split_once('=').ok_or_else(unknown)? {
                ("flying", value @ ("on" | "off")) => rules.flying = value == "on",
                ("mill-capture", "last") => rules.mill_capture = MillCapture::WhenAllInMills,
                ("mill-capture", "always") => rules.mill_capture = MillCapture::Always,
                ("mill-capture", "never") => rules.mill_capture = MillCapture::Never,
                ("double-mill", value @ ("one" | "two")) => rules.double_capture = value == "two",
                ("first", "white") => rules.first = Side::White,
                ("first", "black") => rules.first = Side::Black,
                ("draw-limit", turns) => rules.draw_limit = turns.parse().map_err(|_| unknown())?,
                _ => return Err(unknown()),
            }
        }
        Ok(rules)
    }
}
