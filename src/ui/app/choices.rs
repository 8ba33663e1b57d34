//! Applies a change to the settings, and saves it.

use super::App;
use crate::engine::Level;
use crate::game::session::{Opponent, Session};
use crate::game::settings::TIMERS;
use crate::platform::Host;
use crate::rules::{Game, Rules};
use crate::ui::action::{Change, Step};
use crate::ui::sheets::DRAW_LIMITS;
use crate::ui::sound::Sound;

/// The next of the rising `options` from `value`, which need not be among them.
fn stepped<T: Copy>(options: &[T], value: T, step: Step, rank: impl Fn(T) -> u32) -> T {
    let found = match step {
        Step::Down => options.iter().rfind(|&&option| rank(option) < rank(value)),
        Step::Up => options.iter().find(|&&option| rank(option) > rank(value)),
    };
    found.copied().unwrap_or(value)
}

/// The opposite of what is in force. If that is what the system says, the system is followed again.
fn toggled(own: Option<bool>, system: bool) -> Option<bool> {
    Some(!own.unwrap_or(system)).filter(|&wanted| wanted != system)
}

impl App {
    pub(super) fn change_setting(&mut self, host: &mut dyn Host, change: Change) {
        let (settings, system) = (&mut self.settings, &self.preferences);
        let rules = &mut settings.rules;
        match change {
            Change::Timer(step) => {
                settings.timer =
                    stepped(&TIMERS, settings.timer, step, |limit| limit.unwrap_or(u32::MAX));
                self.games.current.set_timer(settings.timer);
            }
            Change::Volume(Step::Down) => settings.volume = settings.volume.saturating_sub(10),
            Change::Volume(Step::Up) => settings.volume = (settings.volume + 10).min(100),
            Change::Sound => settings.muted ^= true,
            Change::Haptics => settings.haptics ^= true,
            Change::Theme(theme) => settings.theme = theme,
            Change::FaceToFace => settings.face_to_face ^= true,
            Change::Language(code) => settings.language = code.map(String::from),
            Change::LargeText => {
                settings.large_text = toggled(settings.large_text, system.large_text)
            }
            Change::ReducedMotion => {
                settings.reduced_motion = toggled(settings.reduced_motion, system.reduced_motion);
            }
            Change::Level(step) => {
                let number = settings.level.number();
                let next = Level::new(if step == Step::Up { number + 1 } else { number - 1 });
                settings.level = next.unwrap_or(settings.level);
            }
            Change::Colour(colour) => settings.colour = colour,
            Change::Variant(variant) => *rules = Rules::new(variant),
            Change::Flying => rules.flying ^= true,
            Change::MillCapture(choice) => rules.mill_capture = choice,
            Change::DoubleCapture => rules.double_capture ^= true,
            Change::First(side) => rules.first = side,
            Change::DrawLimit(step) => {
                let rank = |turns: u16| if turns == 0 { u32::MAX } else { turns.into() };
                rules.draw_limit = stepped(&DRAW_LIMITS, rules.draw_limit, step, rank);
            }
        }
        self.settings.save(&mut self.store, host.storage());
        match change {
            Change::Language(_) => self.adopt_language(),
            Change::Volume(_) | Change::Sound => self.play_sound(host, Sound::Place),
            _ => self.show_chosen_board(),
        }
    }

    /// An untouched table takes on the chosen rules, so that their board shows behind the sheet.
    fn show_chosen_board(&mut self) {
        let (session, settings) = (&mut self.games.current, &self.settings);
        let untouched = !session.in_progress() && session.game.outcome().is_none();
        if untouched && *session.game.rules() != settings.rules {
            *session =
                Session::new(Game::new(settings.rules), Opponent::Person, settings.timer, self.now);
        }
    }
}
