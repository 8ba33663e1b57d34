//! What a seat has done, in order.

use crate::rules::Turn;

/// One seat can log at most this many acts in a game.
pub const LONGEST_LOG: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Offer {
    Draw,
    /// Takes back the asker's last turn, and any reply to it.
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// A turn, and the tenths of a second that it took if it was timed.
    Play(Turn, u16),
    Resign,
    Ask(Offer),
    Accept(Offer),
    Decline(Offer),
    /// The seat's own time has run out.
    TimeUp,
    /// The other player has stayed away past their time and the grace period.
    Claim,
    /// This seat rejects what the other seat has sent as impossible.
    Dispute,
    Rematch,
}

const WORDS: [(&str, Act); 11] = [
    ("R", Act::Resign),
    ("D?", Act::Ask(Offer::Draw)),
    ("D+", Act::Accept(Offer::Draw)),
    ("D-", Act::Decline(Offer::Draw)),
    ("B?", Act::Ask(Offer::TakeBack)),
    ("B+", Act::Accept(Offer::TakeBack)),
    ("B-", Act::Decline(Offer::TakeBack)),
    ("T", Act::TimeUp),
    ("C", Act::Claim),
    ("X", Act::Dispute),
    ("M", Act::Rematch),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub act: Act,
    /// How many of the other seat's acts this one knew of.
    pub seen: usize,
}

/// Writes a word for each entry, prefixed by the number of newly seen acts unless that is one.
pub fn to_text(log: &[Entry]) -> String {
    let mut seen = 0;
    let word = |entry: &Entry| {
        let more = match entry.seen - std::mem::replace(&mut seen, entry.seen) {
            1 => String::new(),
            more => format!("{more}:"),
        };
        match entry.act {
            Act::Play(turn, 0) => format!("{more}{turn}"),
            Act::Play(turn, tenths) => format!("{more}{turn}/{tenths}"),
            act => more + WORDS.iter().find(|word| word.1 == act).map_or("", |word| word.0),
        }
    };
    log.iter().map(word).collect::<Vec<_>>().join(" ")
}

pub fn parse(text: &str) -> Option<Vec<Entry>> {
    let mut seen = 0;
    let entry = |word: &str| {
        let (more, word) = word.split_once(':').unwrap_or(("1", word));
        seen += usize::from(more.parse::<u16>().ok()?);
        let (turn, tenths) = word.split_once('/').unwrap_or((word, "0"));
        let play = || Some(Act::Play(turn.parse().ok()?, tenths.parse().ok()?));
        let named = WORDS.iter().find(|known| known.0 == word).map(|known| known.1);
        Some(Entry { act: named.or_else(play)?, seen })
    };
    let log: Vec<Entry> =
        text.split_whitespace().take(LONGEST_LOG + 1).map(entry).collect::<Option<_>>()?;
    (log.len() <= LONGEST_LOG).then_some(log)
}
