//! Who sits in a game's two seats.

use std::ops::Index;
use unicode_segmentation::UnicodeSegmentation;

use crate::engine::Level;
use crate::rules::Side;

/// A name has at most this many letters, however many accents and joined parts each has.
pub const LONGEST_NAME: usize = 20;
/// No real name of that length has more characters.
const MOST_CHARACTERS: usize = 8 * LONGEST_NAME;

/// Direction marks are refused, since they would affect the text around the name.
fn is_name_letter(letter: char) -> bool {
    !letter.is_control()
        && !matches!(letter, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn is_name(text: &str) -> bool {
    text.chars().count() <= MOST_CHARACTERS
        && text.graphemes(true).count() <= LONGEST_NAME
        && text.chars().all(is_name_letter)
}

/// As much of `text` as a name can hold, with single spaces between its words.
pub fn as_name(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let letters: String =
        words.chars().filter(|&it| is_name_letter(it)).take(MOST_CHARACTERS).collect();
    letters.graphemes(true).take(LONGEST_NAME).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Someone at this screen.
    Local,
    Computer(Level),
    /// Someone elsewhere.
    Friend,
}

/// The two seats. At least one of them is local.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Players {
    /// The local player's side. With two local players it is White.
    own_side: Side,
    opponent: Player,
}

impl Players {
    pub const BOTH_LOCAL: Players = Players { own_side: Side::White, opponent: Player::Local };

    /// A local player on `own_side` against `opponent`.
    pub fn new(own_side: Side, opponent: Player) -> Players {
        if opponent == Player::Local { Players::BOTH_LOCAL } else { Players { own_side, opponent } }
    }

    pub fn own_side(self) -> Side {
        self.own_side
    }

    pub fn opponent(self) -> Player {
        self.opponent
    }

    pub fn is_local(self, side: Side) -> bool {
        self[side] == Player::Local
    }

    /// The computer's side and level, if it plays.
    pub fn computer(self) -> Option<(Side, Level)> {
        match self.opponent {
            Player::Computer(level) => Some((!self.own_side, level)),
            Player::Local | Player::Friend => None,
        }
    }
}

impl Index<Side> for Players {
    type Output = Player;

    fn index(&self, side: Side) -> &Player {
        if side == self.own_side { &Player::Local } else { &self.opponent }
    }
}
