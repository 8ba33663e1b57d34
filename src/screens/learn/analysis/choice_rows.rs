//! A position's moves as rows of a sheet, grouped by their results.

use std::hash::Hash;

use super::deepening::Deepening;
use crate::engine::GameResult;
use crate::record::turns_text;
use crate::rules::{Position, Side, Turn};
use crate::sorting::sort_by_key;
use crate::study::analysis::openings::{Choice, choices};
use crate::study::{Gain, Reason};
use crate::ui::board::diagram::diagram;
use crate::ui::board::marks::Marks;
use crate::ui::board::worth::Worth;
use crate::ui::toolkit::page::{Button, Picture, Row};
use crate::ui::toolkit::text::{Key, Translations};

/// How many mirror images, or turns of a line, a row names.
const MOST_NAMED: usize = 6;

/// What a list of moves is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    /// The best moves come first, with their lines.
    Lines,
    /// The natural moves come first, with diagrams.
    Opening,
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
    if listing == Listing::Opening {
        sort_by_key(&mut choices, |choice| (choice.idea.is_none(), choice.idea));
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
        let mut members = choices.iter().filter(|choice| group(choice) == heading).peekable();
        rows.extend(members.peek().map(|_| Row::Heading(words.get(heading))));
        rows.extend(members.map(|choice| {
            let turn = choice.verdict.turn;
            row(position, choice, deepening.gain_of(turn), listing, control(turn), words)
        }));
    }
    rows
}

/// Writes turns so that they keep their order in a right-to-left sentence.
pub fn in_order(turns: &[Turn]) -> String {
    format!("\u{2066}{}\u{2069}", turns_text(turns))
}

fn row(
    position: &Position,
    choice: &Choice,
    gain: Option<Gain>,
    listing: Listing,
    control: impl Hash + 'static,
    words: &Translations,
) -> Row {
    let (verdict, worth) = (choice.verdict, Worth::of(choice.verdict));
    let named = |turns: &[Turn]| in_order(&turns[..turns.len().min(MOST_NAMED)]);
    let label = words.list(&[verdict.turn.to_string(), worth.text(words)]);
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
            .then(|| words.fill(Key::MirrorImages, &[("turns", &in_order(mirrors))])),
    ];
    let detail = details.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let (picture, side): (Picture, f32) = match listing {
        Listing::Lines => {
            (Box::new(move |canvas, rect| worth.draw(canvas, rect.center(), 13.0)), 34.0)
        }
        Listing::Opening => {
            let after = position.play_unchecked(verdict.turn);
            let marks = Marks { pointed_out: verdict.turn.to().into(), ..Marks::default() };
            (diagram(after.rules().board(), Side::BOTH.map(|side| after.men(side)), marks), 76.0)
        }
    };
    Row::Card {
        picture,
        side,
        button: Button::new(None, label, control).detail(detail),
        extra: None,
    }
}
