//! The settings. None of them changes a game that has started.

use super::about::AboutSheet;
use super::board_look::BoardSheet;
use super::language::LanguageSheet;
use super::relays::RelaysSheet;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen, open};
use crate::storage::settings::ThemeChoice;
use crate::ui::sound::Sound;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct SettingsSheet;

#[derive(Clone, Copy, Hash)]
enum Control {
    Sound,
    Volume(Direction),
    Haptics,
    Theme(ThemeChoice),
    LargeText,
    ReducedMotion,
}

/// Flips a setting. If it then matches the system's, it goes back to following the system.
fn toggled(own: Option<bool>, system: bool) -> Option<bool> {
    Some(!own.unwrap_or(system)).filter(|&wanted| wanted != system)
}

impl Screen for SettingsSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(control) = input.pressed() else { return Vec::new() };
        let (settings, system) = (&mut data.settings, &data.preferences);
        match control {
            Control::Sound => settings.muted ^= true,
            Control::Volume(Direction::Backward) => {
                settings.volume = settings.volume.saturating_sub(10)
            }
            Control::Volume(Direction::Forward) => {
                settings.volume = (settings.volume + 10).min(100)
            }
            Control::Haptics => settings.haptics ^= true,
            Control::Theme(theme) => settings.theme = theme,
            Control::LargeText => {
                settings.large_text = toggled(settings.large_text, system.large_text)
            }
            Control::ReducedMotion => {
                settings.reduced_motion = toggled(settings.reduced_motion, system.reduced_motion)
            }
        }
        let is_heard = matches!(control, Control::Sound | Control::Volume(_));
        is_heard.then(|| Output::Sound(Sound::Place, 0.0).into()).into_iter().collect()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, settings) = (&data.words, &data.settings);
        let switch = |label, on, control| Row::switch(words.get(label), on, control);
        let percent = words.fill(Key::Percent, &[("n", &words.number(settings.volume))]);
        let can_step = |way| settings.volume != if way == Direction::Forward { 100 } else { 0 };
        let themes = [
            (Key::ThemeSystem, ThemeChoice::System),
            (Key::ThemeLight, ThemeChoice::Light),
            (Key::ThemeDark, ThemeChoice::Dark),
            (Key::ThemeContrast, ThemeChoice::HighContrast),
        ];
        let mut rows = vec![
            Button::new(Icon::Language, words.get(Key::Language), open::<LanguageSheet>())
                .detail(match data.awaited_language() {
                    Some(awaited) => words.list(&[awaited.name.into(), words.get(Key::Loading)]),
                    None => words.language.name.into(),
                })
                .row(),
            Button::new(Icon::Palette, words.get(Key::BoardLook), open::<BoardSheet>()).row(),
            switch(Key::Sound, !settings.muted, Control::Sound),
            Row::stepper(words.get(Key::Volume), percent, Control::Volume, can_step),
        ];
        rows.extend(
            data.abilities
                .haptics
                .then(|| switch(Key::Haptics, settings.haptics, Control::Haptics)),
        );
        rows.extend([
            Row::choice(
                words.get(Key::Theme),
                settings.theme,
                Control::Theme,
                themes.map(|(key, theme)| (words.get(key), theme)),
            ),
            switch(Key::LargeText, data.large_text(), Control::LargeText),
            switch(Key::ReducedMotion, data.reduced_motion(), Control::ReducedMotion),
            Button::new(Icon::Link, words.get(Key::Relays), open::<RelaysSheet>())
                .detail(match data.relays() {
                    Ok(relays) => words.hosts(&relays),
                    Err(bad) => words.bad_relays(&bad),
                })
                .row(),
            Button::new(Icon::Info, words.get(Key::About), open::<AboutSheet>()).row(),
        ]);
        sheet::draw(canvas, &Page { title: words.get(Key::Settings), rows });
    }
}
