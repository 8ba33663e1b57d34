//! The player's accuracy in each phase of the game, from the saved reviews.

use macroquad::math::Rect;

use super::chart::draw_line;
use crate::game::players::Players;
use crate::rules::{Position, Side};
use crate::screens::data::reviews::ReviewJob;
use crate::storage::saved_game::SavedGame;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::page::{Button, Card};
use crate::ui::toolkit::text::{Key, Translations};

/// A figure is the mean of so many games.
const WINDOW: usize = 10;
/// The endgame begins when a side has no more men than this.
const ENDGAME_MEN: u8 = 4;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Phase {
    Placing,
    Sliding,
    Endgame,
}

const PHASES: [(Phase, Key, Key); 3] = [
    (Phase::Placing, Key::LessonPlacing, Key::PractiseOpenings),
    (Phase::Sliding, Key::LessonSliding, Key::PractisePuzzles),
    (Phase::Endgame, Key::Endgame, Key::PractiseEndgames),
];

fn phase_of(position: &Position) -> Phase {
    match position.in_hand(position.side_to_move()) {
        1.. => Phase::Placing,
        0 if Side::BOTH.iter().any(|&side| position.men_left(side) <= ENDGAME_MEN) => {
            Phase::Endgame
        }
        0 => Phase::Sliding,
    }
}

/// For each phase, the mean of the latest games as it stood after each game, the oldest first.
#[derive(Default)]
pub struct Accuracy([Vec<usize>; 3]);

impl Accuracy {
    /// `games` have the latest first.
    pub fn of(games: &[SavedGame]) -> Accuracy {
        let own = games.iter().rev().filter(|it| it.session.players() != Players::BOTH_LOCAL);
        let jobs: Vec<_> = own
            .map(|saved| (saved.session.players().own_side(), ReviewJob::of_saved(saved)))
            .collect();
        Accuracy(PHASES.map(|(phase, ..)| {
            let in_phase = |(side, job): &(Side, ReviewJob)| {
                job.review.accuracy_in(&job.game, |it| {
                    it.side_to_move() == *side && phase_of(it) == phase
                })
            };
            let each: Vec<usize> = jobs.iter().filter_map(in_phase).collect();
            let mean = |end: usize| {
                each[end.saturating_sub(WINDOW)..end].iter().sum::<usize>() / end.min(WINDOW)
            };
            (1..=each.len()).map(mean).collect()
        }))
    }

    /// A card for each phase that has a figure. Pressing one gives its [`Phase`].
    pub fn cards(&self, words: &Translations) -> Vec<Card> {
        let latest = || self.0.iter().filter_map(|means| means.last());
        let weakest = latest().min().filter(|&least| latest().any(|it| it > least));
        let card = |((phase, name, practice), means): ((Phase, Key, Key), &Vec<usize>)| {
            let percent = |mean: &usize| words.fill(Key::Percent, &[("n", &words.number(mean))]);
            let mut title = vec![words.get(name), percent(means.last()?)];
            title.extend((means.last() == weakest).then(|| words.get(Key::WeakSpot)));
            let earlier = means
                .iter()
                .rev()
                .nth(WINDOW)
                .map(|it| words.fill(Key::AccuracyBefore, &[("percent", &percent(it))]));
            let detail: Vec<String> = earlier.into_iter().chain([words.get(practice)]).collect();
            let means = means.clone();
            let draw = move |canvas: &mut Canvas, rect: Rect| {
                canvas.paint(RoundedRect::new(rect, 8.0, canvas.theme.border).outlined(1.0));
                let (plot, floor) =
                    (inset(rect, 8.0), means.iter().fold(60, |low, &it| it.min(low)));
                let height =
                    |mean: &usize| plot.y + plot.h * (100 - mean) as f32 / (100 - floor) as f32;
                draw_line(canvas, plot, means.iter().map(height).collect());
            };
            Some(Card::new(
                Box::new(draw),
                72.0,
                Button::new(None, words.list(&title), phase).detail(detail.join("\n")),
            ))
        };
        PHASES.into_iter().zip(&self.0).filter_map(card).collect()
    }
}
