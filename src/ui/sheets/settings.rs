//! The pages of settings, languages and variants.

use super::{Button, Page, Row};
use crate::game::settings::{TIMERS, ThemeChoice};
use crate::rules::{MillCapture, Side, Variant};
use crate::ui::action::{Action, Change, Sheet, Step};
use crate::ui::app::App;
use crate::ui::text::{Icon, Key, LANGUAGES};

/// The draw limits on offer, in turns. The last is no limit.
pub const DRAW_LIMITS: [u16; 6] = [20, 40, 60, 100, 200, 0];

fn switch(app: &App, label: Key, on: bool, change: Change) -> Row {
    Row::Switch { label: app.words.get(label), on, action: Action::Set(change) }
}

/// `can` says whether the value can go down, and up.
fn stepper(
    app: &App,
    label: Key,
    value: String,
    change: fn(Step) -> Change,
    can: [bool; 2],
) -> Row {
    let [down, up] = [(Step::Down, can[0]), (Step::Up, can[1])]
        .map(|(step, can)| (Action::Set(change(step)), can));
    Row::Stepper { label: app.words.get(label), value, down, up }
}

fn choice<T: Copy + PartialEq>(
    app: &App,
    label: Key,
    chosen: T,
    change: fn(T) -> Change,
    options: &[(Key, T)],
) -> Row {
    let option = |&(key, value): &(Key, T)| {
        (app.words.get(key), Action::Set(change(value)), value == chosen)
    };
    Row::Choice { label: app.words.get(label), options: options.iter().map(option).collect() }
}

pub fn settings(app: &App) -> Page {
    let (words, settings) = (&app.words, &app.settings);
    let (timer, volume) = (settings.timer, settings.volume);
    let percent = words.fill(Key::Percent, &[("n", &words.number(volume))]);
    let themes = [
        (Key::ThemeSystem, ThemeChoice::System),
        (Key::ThemeLight, ThemeChoice::Light),
        (Key::ThemeDark, ThemeChoice::Dark),
        (Key::ThemeContrast, ThemeChoice::HighContrast),
    ];
    let mut rows = vec![
        Button::new(Icon::Language, words.get(Key::Language), Action::Open(Sheet::Language))
            .detail(words.get(Key::LanguageName))
            .row(),
        stepper(
            app,
            Key::TimePerTurn,
            words.timer(timer),
            Change::Timer,
            [timer != TIMERS[0], timer.is_some()],
        ),
        switch(app, Key::FaceToFace, settings.face_to_face, Change::FaceToFace),
        switch(app, Key::Sound, !settings.muted, Change::Sound),
        stepper(app, Key::Volume, percent, Change::Volume, [volume > 0, volume < 100]),
    ];
    rows.extend(
        app.abilities.haptics.then(|| switch(app, Key::Haptics, settings.haptics, Change::Haptics)),
    );
    rows.extend([
        choice(app, Key::Theme, settings.theme, Change::Theme, &themes),
        switch(app, Key::LargeText, app.large_text(), Change::LargeText),
        switch(app, Key::ReducedMotion, app.reduced_motion(), Change::ReducedMotion),
        Button::new(Icon::Info, words.get(Key::About), Action::Open(Sheet::About)).row(),
    ]);
    Page { title: words.get(Key::Settings), rows }
}

pub fn language(app: &App) -> Page {
    let option = |label: String, code: Option<&'static str>| {
        Button::radio(
            label,
            Action::Set(Change::Language(code)),
            app.settings.language.as_deref() == code,
        )
        .row()
    };
    let mut rows = vec![option(app.words.get(Key::LanguageSystem), None)];
    rows.extend(
        LANGUAGES.iter().map(|language| option(language.name().into(), Some(language.code))),
    );
    Page { title: app.words.get(Key::Language), rows }
}

pub fn variants(app: &App) -> Page {
    let (words, rules) = (&app.words, app.settings.rules);
    let option = |&variant: &Variant| {
        let (name, summary) = words.variant(variant);
        Button::radio(name, Action::Set(Change::Variant(variant)), rules.variant() == variant)
            .detail(summary)
            .row()
    };
    let mut rows: Vec<Row> = Variant::ALL.iter().map(option).collect();
    rows.push(Row::Heading(words.get(Key::HouseRules)));
    rows.push(switch(app, Key::HouseFlying, rules.flying, Change::Flying));
    if !rules.first_line_wins {
        let protections = [
            (Key::HouseMillLast, MillCapture::WhenAllInMills),
            (Key::HouseMillAlways, MillCapture::Always),
            (Key::HouseMillNever, MillCapture::Never),
        ];
        rows.push(choice(
            app,
            Key::HouseMill,
            rules.mill_capture,
            Change::MillCapture,
            &protections,
        ));
        rows.push(switch(app, Key::HouseDouble, rules.double_capture, Change::DoubleCapture));
    }
    let sides = [(Key::White, Side::White), (Key::Black, Side::Black)];
    rows.push(choice(app, Key::HouseFirst, rules.first, Change::First, &sides));
    let limit = match rules.draw_limit {
        0 => words.get(Key::Off),
        turns => words.count(Key::MovesEach, usize::from(turns).div_ceil(2)),
    };
    let can = [rules.draw_limit != DRAW_LIMITS[0], rules.draw_limit != 0];
    rows.push(stepper(app, Key::HouseDrawLimit, limit, Change::DrawLimit, can));
    Page { title: words.get(Key::ChooseGame), rows }
}
