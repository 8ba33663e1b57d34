//! The options that `uci` offers and `setoption` sets.

use std::ops::RangeInclusive;

use merels::engine::Level;
use merels::rules::Variant;

use crate::Result;

const NAMES: [&str; 7] =
    ["Level", "MultiPV", "UCI_ShowWDL", "Ponder", "Move Overhead", "Tables", "Variant"];
/// How UCI writes a text of no letters.
pub const EMPTY: &str = "<empty>";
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

impl Default for Options {
    fn default() -> Options {
        Options { level: None, seed: 0, lines: 1, show_wdl: false, ponder: false, overhead_ms: 10 }
    }
}

impl Options {
    /// Sets any option but `Variant` and `Tables`, which the game and the engine keep.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let spin = |range: RangeInclusive<u64>| {
            let (least, most) = (range.start(), range.end());
            let fault = || format!("{name} is a number from {least} to {most}, not {value:?}");
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(fault)
        };
        let check = || {
            let fault = |_| format!("{name} is true or false, not {value:?}");
            value.to_ascii_lowercase().parse::<bool>().map_err(fault)
        };
        match name {
            "Level" => {
                let number = spin(1..=TOP_LEVEL)?;
                self.level = Level::new(number as u8).filter(|_| number < TOP_LEVEL);
            }
            "MultiPV" => self.lines = spin(1..=MOST_LINES)? as usize,
            "UCI_ShowWDL" => self.show_wdl = check()?,
            "Ponder" => self.ponder = check()?,
            _ => self.overhead_ms = spin(0..=MOST_OVERHEAD_MS)?,
        }
        Ok(())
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

/// Reads a `setoption` line. The value keeps its inner spaces, which matter in a path.
pub fn name_and_value(line: &str) -> Result<(&'static str, &str)> {
    let head: Vec<&str> = line.split_whitespace().take_while(|&word| word != "value").collect();
    let ["setoption", "name", name @ ..] = &head[..] else {
        return Err("expected setoption name NAME value VALUE".into());
    };
    let name = name.join(" ");
    let unknown = || format!("there is no option {name:?}, only {}", NAMES.join(", "));
    let name = NAMES.iter().find(|known| known.eq_ignore_ascii_case(&name)).ok_or_else(unknown)?;
    let no_value = || format!("expected setoption name {name} value VALUE");
    Ok((name, line.split_once("value").ok_or_else(no_value)?.1.trim()))
}
