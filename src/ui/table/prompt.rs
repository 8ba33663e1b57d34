//! What the table says: whose turn it is, what to do, and what has happened.

use macroquad::math::Rect;

use super::layout::Layout;
use super::view::{Prompt, TableView, Tone};
use crate::platform::Role;
use crate::ui::board::marks::Marks;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::text::{Key, Translations};
use crate::ui::toolkit::theme::{BODY, GOLD, LEAD, LIGHT, TITLE};

const TALLEST: f32 = 170.0;

pub fn draw(canvas: &mut Canvas, view: &TableView, layout: &Layout) {
    let (prompt, mut own) = (&view.prompt, layout.prompt);
    if let Some(far) = layout.far_prompt {
        let is_far_players = view.mover == Some(!view.near);
        // The player who waits is told only whose turn it is. A result is for both.
        let waiting = view
            .mover
            .map(|mover| Prompt { title: view.to_play(mover, canvas.words), ..Prompt::default() });
        let other = waiting.as_ref().unwrap_or(prompt);
        draw_in(
            canvas,
            other,
            if is_far_players { own } else { far },
            !is_far_players,
            waiting.is_some(),
        );
        own = if is_far_players { far } else { own };
    }
    draw_in(canvas, prompt, own, own != layout.prompt, false);
    let hint = hint_aloud(&view.marks, canvas.words).unwrap_or_default();
    canvas.scene.speech =
        canvas.words.sentences([&*prompt.title, &prompt.detail, &hint, &prompt.note]);
    canvas.describe(Role::Heading, prompt.title.clone(), Rect { h: own.h / 2.0, ..own });
    let rest = [&*prompt.detail, &hint, &prompt.note].into_iter().filter(|text| !text.is_empty());
    let rest = rest.collect::<Vec<_>>().join(" ");
    canvas.describe(Role::Text, rest, Rect { y: own.center().y, h: own.h / 2.0, ..own });
}

/// Gives a hint in notation for screen readers, since the screen shows it only on the board.
fn hint_aloud(marks: &Marks, words: &Translations) -> Option<String> {
    let (key, point) = match marks.advice {
        Some(turn) if turn.to().is_some() => {
            return Some(words.fill(Key::TryTurn, &[("turn", &turn.to_string())]));
        }
        Some(turn) => (Key::SaidHintCapture, turn.captures().iter().next()?),
        None => (Key::SaidHintMan, marks.pointed_out.iter().next()?),
    };
    Some(words.fill(key, &[("point", &point.to_string())]))
}

fn draw_in(canvas: &mut Canvas, prompt: &Prompt, rect: Rect, upside_down: bool, is_quiet: bool) {
    // The height is capped, or in a tall column the card would dominate the board.
    let (theme, h) = (canvas.theme, rect.h.min(TALLEST * canvas.text_scale()));
    let rect = Rect { y: rect.center().y - h / 2.0, h, ..rect };
    let (title, detail, note) = match prompt.tone {
        _ if is_quiet => (theme.soft_text, theme.soft_text, theme.soft_text),
        Tone::Plain => (theme.text, theme.soft_text, theme.text),
        Tone::Warning => (theme.text, theme.soft_text, theme.danger),
        Tone::Refusal => (theme.text, theme.danger, theme.soft_text),
        Tone::Highlight => {
            canvas.card(rect, 14.0, GOLD);
            (LIGHT.text, LIGHT.text, LIGHT.text)
        }
        Tone::Alarm => {
            canvas.card(rect, 14.0, theme.danger);
            (theme.on_danger, theme.on_danger, theme.on_danger)
        }
        Tone::Finale => {
            canvas.card(rect, 14.0, theme.accent);
            (theme.on_accent, theme.on_accent, theme.on_accent)
        }
    };
    let is_roomy = rect.h >= 80.0 * canvas.text_scale() && rect.w >= 260.0;
    let size = match prompt.tone {
        _ if is_quiet => LEAD,
        Tone::Highlight | Tone::Finale if is_roomy => 1.25 * TITLE,
        Tone::Highlight | Tone::Finale => TITLE,
        _ if is_roomy => TITLE,
        _ => LEAD,
    };
    let texts = [
        (&*prompt.title, Style::title(size, title).centred()),
        (&*prompt.detail, Style::body(BODY, detail).centred()),
        (&*prompt.note, Style::body(BODY, note).centred()),
    ];
    canvas.upside_down = upside_down;
    canvas.texts(&texts, Rect { x: rect.x + 6.0, w: rect.w - 12.0, ..rect });
    canvas.upside_down = false;
}
