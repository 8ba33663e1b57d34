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

/// How a seat can be told of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Live,
    ByLink,
    /// Its player has removed the game.
    Removed,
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
    /// A claim of protocol 1, which not even a turn made in time outweighs.
    FinalClaim,
    /// The turn that follows was made after the seat's time was up.
    Late,
    /// The player has seen the game begin. The clocks wait until both have.
    Ready,
    Reach(Reach),
    /// This seat rejects what the other seat has sent as impossible.
    Dispute,
    Rematch,
    NoRematch,
}

impl Act {
    /// Whether the friend needs to hear of it, even if that takes a link.
    pub fn is_news(self) -> bool {
        !matches!(self, Act::Ready | Act::Reach(Reach::Live | Reach::ByLink))
    }
}

const WORDS: [(&str, Act); 18] = [
    ("R", Act::Resign),
    ("D?", Act::Ask(Offer::Draw)),
    ("D+", Act::Accept(Offer::Draw)),
    ("D-", Act::Decline(Offer::Draw)),
    ("B?", Act::Ask(Offer::TakeBack)),
    ("B+", Act::Accept(Offer::TakeBack)),
    ("B-", Act::Decline(Offer::TakeBack)),
    ("T", Act::TimeUp),
    ("W", Act::Claim),
    ("C", Act::FinalClaim),
    ("L", Act::Late),
    ("H", Act::Ready),
    ("S+", Act::Reach(Reach::Live)),
    ("SL", Act::Reach(Reach::ByLink)),
    ("S-", Act::Reach(Reach::Removed)),
    ("X", Act::Dispute),
    ("M", Act::Rematch),
    ("M-", Act::NoRematch),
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
