//! How the player has done in the puzzles of each theme.

use std::collections::HashMap;

use macroquad::math::Rect;

use crate::screens::data::Data;
use crate::screens::shared::bars::with_bar;
use crate::study::Theme;
use crate::study::puzzle::{Difficulty, Puzzle};
use crate::study::puzzle_choice::Filter;
use crate::study::task::puzzle_id;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card};
use crate::ui::toolkit::text::{Icon, Translations};

/// The counts of the puzzles that a filter admits.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub filter: Filter,
    pub total: usize,
    pub solved: usize,
    pub tried: usize,
    /// How many were solved at the first try, without help.
    pub won: usize,
}

/// A tally of all puzzles, and then one for each theme. This reads every puzzle.
pub fn tallies(difficulty: Option<Difficulty>, data: &Data) -> Vec<Tally> {
    let themes = Theme::ALL.map(|theme| Filter { theme: Some(theme), difficulty });
    let filters = [Filter::default()].into_iter().chain(themes);
    let mut tallies: Vec<Tally> =
        filters.map(|filter| Tally { filter, ..Tally::default() }).collect();
    let tries: HashMap<&str, bool> = data.progress().tries().collect();
    for puzzle in Puzzle::all() {
        let id = puzzle_id(&puzzle);
        let (is_solved, first_try) = (data.progress().solved(&id).is_some(), tries.get(&*id));
        for tally in tallies.iter_mut().filter(|it| it.filter.admits(&puzzle)) {
            tally.total += 1;
            tally.solved += usize::from(is_solved);
            tally.tried += usize::from(first_try.is_some());
            tally.won += usize::from(first_try == Some(&true));
        }
    }
    tallies
}

/// The card of a theme, over a bar with these `counts`. Pressing it gives its [`Filter`].
pub fn card(
    tally: &Tally,
    counts: [usize; 3],
    detail: impl Fn(String) -> String,
    words: &Translations,
) -> Option<Card> {
    let theme = tally.filter.theme?;
    let icon = match theme {
        Theme::DoubleThreat => Icon::Zap,
        Theme::RunningMill => Icon::Repeat,
        Theme::Blockade => Icon::Lock,
        Theme::Sacrifice => Icon::Gift,
        Theme::RightCapture => Icon::Crosshair,
        Theme::Flying => Icon::Feather,
        Theme::SavingDraw => Icon::Shield,
    };

    let sign = move |canvas: &mut Canvas, rect: Rect| {
        canvas.icon(icon, rect.center(), 28.0, canvas.theme.accent)
    };
    let (name, summary) = words.theme(theme);
    let button =
        Button::new(None, name, tally.filter).detail(detail(summary)).enabled(tally.total > 0);
    Some(Card::badge(with_bar(Box::new(sign), counts), button))
}
