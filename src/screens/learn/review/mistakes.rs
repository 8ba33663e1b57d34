//! Every mistake of a game with its diagram, the player's own first.

use super::control::Control;
use super::state::ReviewState;
use crate::rules::{Position, Side};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::study::TurningPoint;
use crate::ui::board::diagram::marked_diagram;
use crate::ui::board::marks::Marks;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};
use crate::ui::wording::game::move_number;

pub struct MistakesSheet {
    /// Each side with its name and accuracy, the player's own first.
    sides: [(Side, String, Option<usize>); 2],
    /// Each with its move's number, and the position after it.
    points: Vec<(TurningPoint, usize, Position)>,
    is_sure: bool,
    has_exercises: bool,
    reply: Reply<Control>,
}

impl MistakesSheet {
    pub fn new(state: &ReviewState, reply: Reply<Control>, words: &Translations) -> MistakesSheet {
        let (game, review, own) = (&state.record.game, state.review(), state.players.own_side());
        let listed = |point: &TurningPoint| {
            (point.clone(), move_number(game, point.index), game.positions()[point.index + 1])
        };
        MistakesSheet {
            sides: [own, !own]
                .map(|side| (side, state.name(side, words), state.job.accuracy[side as usize])),
            points: review.key_points().map(listed).collect(),
            is_sure: review.is_sure(),
            has_exercises: state.own_points().any(TurningPoint::is_mistake),
            reply,
        }
    }
}

impl Screen for MistakesSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        input.pressed().map(|control| self.reply.close_with(control)).unwrap_or_default()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, mut rows) = (&data.words, Vec::new());
        for &(side, ref name, accuracy) in &self.sides {
            let own = self.points.iter().filter(|(point, ..)| point.side == side);
            let mut facts: Vec<_> = words.accuracy(accuracy).into_iter().collect();
            facts.extend(match own.clone().filter(|(point, ..)| point.is_mistake()).count() {
                0 => (self.is_sure && own.clone().count() == 0).then(|| words.get(Key::NoMistakes)),
                count => Some(words.count(Key::MistakeCount, count)),
            });
            rows.extend([Row::Heading(name.clone()), Row::Text(words.list(&facts))]);
            rows.extend(own.map(|(point, number, after)| {
                let marks = Marks {
                    last: Some(point.played),
                    fault: Some(point.severity),
                    ..Marks::default()
                };
                let label = words.fill(Key::MoveNumbered, &[("n", &words.number(number))]);
                let button = Button::new(None, label, Control::Show(point.index))
                    .detail(words.fault(name, point.played, point.severity));
                Card::new(marked_diagram(after, marks), 76.0, button).row()
            }));
        }
        let page = Page { title: words.get(Key::Mistakes), rows };
        let find = Button::new(Icon::Target, words.get(Key::FindBetter), Control::FindBetter);
        match self.has_exercises {
            true => sheet::draw_with_footer(canvas, &page, find.prominent()),
            false => sheet::draw(canvas, &page),
        }
    }
}
