//! The eight opponents, weakest first. None is locked.

use crate::ui::toolkit::action::Action;
use macroquad::math::{Rect, Vec2, vec2};

use crate::engine::Level;
use crate::game::rating::strength;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::storage::history::Standing;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::RoundedRect;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};
use crate::ui::toolkit::theme::translucent;

#[derive(Default)]
pub struct LadderSheet {
    standing: Standing,
    /// The screen to open after a choice. With `None`, the sheet just closes.
    next: Option<fn() -> Box<dyn Screen>>,
}

fn levels() -> impl Iterator<Item = Level> {
    (1..).map_while(Level::new)
}

impl LadderSheet {
    pub fn leading_to(next: fn() -> Box<dyn Screen>) -> LadderSheet {
        LadderSheet { next: Some(next), ..LadderSheet::default() }
    }
}

impl Screen for LadderSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Refresh = input {
            self.standing = data.standing();
        }
        let Some(level) = input.pressed() else { return Vec::new() };
        data.settings.level = level;
        vec![self.next.map_or(Effect::Back, |next| Effect::Replace(next()))]
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let option = |level: Level| {
            let mut facts =
                vec![words.fill(Key::RatingOf, &[("n", &words.number(strength(level)))])];
            facts.extend(self.standing.has_beaten(level).then(|| words.get(Key::Beaten)));
            facts.extend(
                (self.standing.next_level() == Some(level)).then(|| words.get(Key::NextToBeat)),
            );
            let detail = format!("{}\n{}", words.manner(level), words.list(&facts));
            let button = Button::new(None, words.numbered_level(level), level).detail(detail);
            Card::badge(
                Emblem::of_level(level).picture(),
                button.chosen(level == data.settings.level),
            )
            .row()
        };
        let title = words.get(Key::Opponents);
        let rows = [Row::Group(title.clone())].into_iter().chain(levels().map(option)).collect();
        sheet::draw(canvas, &Page { title, rows });
        canvas.scene.first_focus = Some(Action::new(data.settings.level));
    }
}

/// Says how many opponents are beaten, and who is next.
pub fn summary(standing: &Standing, words: &Translations) -> String {
    let (beaten, all) =
        (levels().filter(|&level| standing.has_beaten(level)).count(), levels().count());
    let mut facts =
        vec![words.fill(
            Key::BeatenCount,
            &[("n", &words.number(beaten)), ("total", &words.number(all))],
        )];
    facts.extend(
        standing
            .next_level()
            .map(|level| words.fill(Key::NextOpponent, &[("name", &words.level(level))])),
    );
    words.list(&facts)
}

/// The emblems in a row: those beaten with a tick, the next in a ring, and the rest faint.
pub fn draw_emblems(canvas: &mut Canvas, standing: &Standing, rect: Rect) {
    let (theme, pitch) = (canvas.theme, rect.w / levels().count() as f32);
    let radius = (pitch / 2.0 - 4.5).min(rect.h / 2.0 - 4.0);
    for level in levels() {
        let cell = Rect { x: rect.x + pitch * f32::from(level.number() - 1), w: pitch, ..rect };
        let centre = canvas.mirrored(cell, rect).center();
        Emblem::of_level(level).draw(canvas, centre, radius);
        if standing.has_beaten(level) {
            let corner = centre + Vec2::splat(radius * 0.72);
            canvas.paint(RoundedRect::disc(corner, 8.5, theme.card));
            canvas.paint(RoundedRect::disc(corner, 7.0, theme.accent));
            canvas.icon(Icon::Check, corner + vec2(0.0, 0.3), 10.0, theme.on_accent);
        } else if standing.next_level() == Some(level) {
            canvas.paint(RoundedRect::disc(centre, radius + 4.0, theme.accent).outlined(2.5));
        } else {
            canvas.paint(RoundedRect::disc(centre, radius + 0.5, translucent(theme.card, 0.55)));
        }
    }
}
