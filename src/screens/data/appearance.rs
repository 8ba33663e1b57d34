//! How the app looks, by the player's settings and the system's.

use super::Data;
use crate::game::players::Players;
use crate::rules::Side;
use crate::storage::settings::{BoardSet, ThemeChoice};
use crate::ui::table::state::TableLook;
use crate::ui::toolkit::materials::{self, Materials};
use crate::ui::toolkit::theme::{self, ColourTheme};

impl Data {
    pub fn table_look(&self) -> TableLook {
        TableLook {
            is_turned: self.settings.board_turned,
            has_coordinates: self.settings.coordinates,
            reduced_motion: self.reduced_motion(),
        }
    }

    /// Two people who sit face to face keep their seats when they change colours.
    pub fn is_game_turned(&self) -> bool {
        let two = self.session().filter(|session| session.players() == Players::BOTH_LOCAL);
        let have_swapped = two.is_some_and(|session| session.earlier_games() % 2 == 1);
        self.settings.board_turned != (have_swapped && self.settings.face_to_face)
    }

    pub fn large_text(&self) -> bool {
        self.settings.large_text.unwrap_or(self.preferences.large_text)
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.preferences.reduced_motion)
    }

    /// The high-contrast theme ignores `set`, and has a board of its own.
    pub fn materials_of(&self, set: BoardSet) -> &'static Materials {
        match set {
            _ if self.theme().outlined => &materials::HIGH_CONTRAST,
            BoardSet::Wood if self.theme().dark => &materials::DIM_WOOD,
            BoardSet::Wood => &materials::WOOD,
            BoardSet::Stone => &materials::STONE,
            BoardSet::Plain => &materials::PLAIN,
        }
    }

    /// Whether `side` sits across the table, and reads the screen upside down.
    pub fn is_across(&self, side: Side) -> bool {
        let are_two =
            self.session().is_some_and(|session| session.players() == Players::BOTH_LOCAL);
        are_two && self.settings.face_to_face && (side == Side::White) == self.is_game_turned()
    }

    pub fn theme(&self) -> &'static ColourTheme {
        match self.settings.theme {
            ThemeChoice::System if self.preferences.high_contrast => &theme::HIGH_CONTRAST,
            ThemeChoice::System if self.preferences.dark => &theme::DARK,
            ThemeChoice::System | ThemeChoice::Light => &theme::LIGHT,
            ThemeChoice::Dark => &theme::DARK,
            ThemeChoice::HighContrast => &theme::HIGH_CONTRAST,
        }
    }
}
