//! A position's moves as rows of a sheet, grouped by their results.

use std::cmp::Reverse;
use std::hash::Hash;

use crate::engine::GameResult;
use crate::rules::{Position, Side, Turn};
use crate::screens::learn::deepening::Deepening;
use crate::sorting::sort_by_key;
use crate::study::opening::{Choice, choices};
use crate::study::{Gain, Reason};
use crate::ui::board::diagram::diagram;
use crate::ui::board::marks::Marks;
use crate::ui::board::worth::Worth;
use crate::ui::toolkit::page::{Button, Card, Picture, Row};
use crate::ui::toolkit::text::{Key, Translations};

/// How many mirror images, or turns of a line, a row names.
const MOST_NAMED: usize = 6;

/// What a list of moves is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing<'a> {
    /// The best moves come first, with their lines.
    Lines,
    /// The moves have diagrams. Those that set the most traps come first, and then the natural ones.
    Opening(&'a [(Turn, u32)]),
}

impl Listing<'_> {
    /// How many natural replies to `turn` lose, where that is known.
    fn traps(self, turn: Turn) -> Option<u32> {
        let Listing::Opening(traps) = self else { return None };
        traps.iter().find(|it| it.0 == turn).map(|it| it.1)
    }
}

pub fn rows<C: Hash + 'static>(
    position: &Position,
    deepening: &Deepening,
    listing: Listing,
    control: impl Fn(Turn) -> C,
    words: &Translations,
) -> Vec<Row> {
    let verdicts = deepening.turns();
    let mut choices = choices(position, verdicts);
    if listing != Listing::Lines {
        sort_by_key(&mut choices, |it| {
            (Reverse(listing.traps(it.verdict.turn)), it.idea.is_none(), it.idea)
        });
    }
    let has_better = verdicts.iter().any(|verdict| verdict.result > GameResult::Loss);
    let group = |choice: &Choice| match choice.verdict.result {
        _ if !choice.verdict.has_result => Key::MovesUnproved,
        GameResult::Win => Key::MovesThatWin,
        GameResult::Draw => Key::MovesThatHold,
        GameResult::Loss if choice.idea.is_some() && has_better => Key::NaturalMovesThatLose,
        GameResult::Loss => Key::MovesThatLose,
    };
    let mut rows = Vec::new();
    for heading in [
        Key::MovesThatWin,
        Key::MovesUnproved,
        Key::MovesThatHold,
        Key::NaturalMovesThatLose,
        Key::MovesThatLose,
    ] {
        let card = |choice: &Choice| {
            let turn = choice.verdict.turn;
            card(position, choice, deepening.gain_of(turn), listing, control(turn), words)
        };
        let cards: Vec<Card> =
            choices.iter().filter(|choice| group(choice) == heading).map(card).collect();
        if !cards.is_empty() {
            rows.extend([Row::Heading(words.get(heading)), Row::Grid(cards)]);
        }
    }
    rows
}

fn card(
    position: &Position,
    choice: &Choice,
    gain: Option<Gain>,
    listing: Listing,
    control: impl Hash + 'static,
    words: &Translations,
) -> Card {
    let (verdict, worth) = (choice.verdict, Worth::of(choice.verdict));
    let named = |turns: &[Turn]| words.turns(&turns[..turns.len().min(MOST_NAMED)]);
    let label = words.list(&[
        words.turns(&[verdict.turn]),
        match listing.traps(verdict.turn) {
            Some(0) => words.get(Key::NoTraps),
            Some(traps) => words.count(Key::Traps, traps as usize),
            None => worth.text(words),
        },
    ]);
    let mirrors = &choice.mirror_images;
    let details = [
        choice.idea.map(|idea| words.idea(idea)),
        // The worth says it already if the turn wins or loses within some moves.
        gain.filter(|gain| !matches!(gain, Gain::Win(_))).map(|gain| match verdict.result {
            GameResult::Loss => words.allowed(gain),
            _ => words.reason(Reason::Gains(gain)),
        }),
        (listing == Listing::Lines && verdict.line.len() > 1).then(|| named(&verdict.line)),
        (!mirrors.is_empty())
            .then(|| words.fill(Key::MirrorImages, &[("turns", &words.turns(mirrors))])),
    ];
    let detail = details.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let (picture, side): (Picture, f32) = match listing {
        Listing::Lines => {
            (Box::new(move |canvas, rect| worth.draw(canvas, rect.center(), 13.0)), 34.0)
        }
        Listing::Opening(_) => {
            let after = position.play_unchecked(verdict.turn);
            let marks = Marks { pointed_out: verdict.turn.to().into(), ..Marks::default() };
            (diagram(after.rules().board(), Side::BOTH.map(|side| after.men(side)), marks), 76.0)
        }
    };
    Card::new(picture, side, Button::new(None, label, control).detail(detail))
}
