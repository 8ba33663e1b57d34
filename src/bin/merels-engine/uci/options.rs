//! The options that `uci` offers and `setoption` sets.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use merels::engine::Level;
use merels::rules::{Rules, Variant};

use crate::Result;

const NAMES: [&str; 7] =
    ["Level", "MultiPV", "UCI_ShowWDL", "Ponder", "Move Overhead", "Tables", "Variant"];
/// How UCI writes a text of no letters.
const EMPTY: &str = "<empty>";
const TOP_LEVEL: u64 = 8;
const MOST_LINES: u64 = 500;
const MOST_OVERHEAD_MS: u64 = 5000;

#[derive(Clone, Copy)]
pub struct Options {
    /// `None` is the top level, which uses all the time that it is given.
    pub level: Option<Level>,
    /// Makes a level's games differ.
    pub seed: u64,
    pub lines: usize,
    pub show_wdl: bool,
    pub ponder: bool,
    pub overhead_ms: u64,
}

pub enum Setting {
    Variant(Rules),
    Tables(Option<PathBuf>),
    Level(Option<Level>),
    Lines(usize),
    ShowWdl(bool),
    Ponder(bool),
    Overhead(u64),
}

impl Default for Options {
    fn default() -> Options {
        Options { level: None, seed: 0, lines: 1, show_wdl: false, ponder: false, overhead_ms: 10 }
    }
}

impl Options {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            // The rules are kept with the game, and the tables with the engine.
            Setting::Variant(_) | Setting::Tables(_) => {}
            Setting::Level(level) => self.level = level,
            Setting::Lines(lines) => self.lines = lines,
            Setting::ShowWdl(show) => self.show_wdl = show,
            Setting::Ponder(ponder) => self.ponder = ponder,
            Setting::Overhead(ms) => self.overhead_ms = ms,
        }
    }
}

/// The `option` lines.
pub fn offer() -> String {
    let Options { lines, show_wdl, ponder, overhead_ms, .. } = Options::default();
    let variants: String = Variant::ALL.iter().map(|variant| format!(" var {variant}")).collect();
    let kinds = [
        format!("spin default {TOP_LEVEL} min 1 max {TOP_LEVEL}"),
        format!("spin default {lines} min 1 max {MOST_LINES}"),
        format!("check default {show_wdl}"),
        format!("check default {ponder}"),
        format!("spin default {overhead_ms} min 0 max {MOST_OVERHEAD_MS}"),
        format!("string default {EMPTY}"),
        format!("combo default {}{variants}", Variant::default()),
    ];
    let offer = |(name, kind)| format!("option name {name} type {kind}");
    NAMES.iter().zip(kinds).map(offer).collect::<Vec<_>>().join("\n")
}

impl Setting {
    /// Reads a whole `setoption` line.
    pub fn parse(line: &str) -> Result<Setting> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let value_at = words.iter().position(|&word| word == "value").unwrap_or(words.len());
        let ["setoption", "name", name @ ..] = &words[..value_at] else {
            return Err("expected setoption name NAME value VALUE".into());
        };
        let name = name.join(" ");
        let unknown = || format!("there is no option {name:?}, only {}", NAMES.join(", "));
        let name =
            *NAMES.iter().find(|known| known.eq_ignore_ascii_case(&name)).ok_or_else(unknown)?;
        let value = match &words[value_at..] {
            [_, value @ ..] => value.join(" "),
            [] => return Err(format!("expected setoption name {name} value VALUE").into()),
        };
        let spin = |range: RangeInclusive<u64>| {
            let (least, most) = (range.start(), range.end());
            let number = value.parse().ok().filter(|number| range.contains(number));
            number
                .ok_or_else(|| format!("{name} is a number from {least} to {most}, not {value:?}"))
        };
        let check = || {
            let fault = |_| format!("{name} is true or false, not {value:?}");
            value.to_ascii_lowercase().parse::<bool>().map_err(fault)
        };
        Ok(match name {
            "Level" => match spin(1..=TOP_LEVEL)? {
                TOP_LEVEL => Setting::Level(None),
                number => Setting::Level(Level::new(number as u8)),
            },
            "MultiPV" => Setting::Lines(spin(1..=MOST_LINES)? as usize),
            "UCI_ShowWDL" => Setting::ShowWdl(check()?),
            "Ponder" => Setting::Ponder(check()?),
            "Move Overhead" => Setting::Overhead(spin(0..=MOST_OVERHEAD_MS)?),
            // From the line itself, since every space in a path counts.
            "Tables" => match line.split_once("value").map_or("", |(_, path)| path.trim()) {
                "" | EMPTY => Setting::Tables(None),
                path => Setting::Tables(Some(path.into())),
            },
            _ => Setting::Variant(value.parse()?),
        })
    }
}
