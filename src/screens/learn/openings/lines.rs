//! The opening lines that the player has named.

use super::drill::LineDrill;
use super::explorer::OpeningsPage;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen, open};
use crate::storage::lines::Line;
use crate::ui::board::diagram::diagram_of;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::full_page::{self, Frame};
use crate::ui::toolkit::page::{Button, Card, List, Page, Row};
use crate::ui::toolkit::text::{Icon, Key, isolated};

#[derive(Default)]
pub struct LinesPage {
    /// Each with whether it has just been removed. Then it keeps its place, and can be brought back.
    lines: Vec<(Line, bool)>,
    due: usize,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Open(usize),
    Remove(usize),
    BringBack(usize),
    Practise,
}

impl LinesPage {
    fn card(&self, index: usize, data: &Data) -> Card {
        let (words, (line, is_removed)) = (&data.words, &self.lines[index]);
        let (picture, name) = (diagram_of(line.game.position()), isolated(&line.name));
        if *is_removed {
            let button = Button::new(None, words.get(Key::BringBack), Control::BringBack(index));
            return Card::badge(
                picture,
                button.detail(words.list(&[words.get(Key::GameRemoved), name])),
            );
        }
        let when = match line.days_left(data.now_ms()) {
            0 => words.get(Key::LineDue),
            days => words.count(Key::LineAgainIn, days as usize),
        };
        let remove = Button::new(Icon::Bin, words.get(Key::RemoveLine), Control::Remove(index));
        let button = Button::new(None, name.clone(), Control::Open(index)).detail(when);
        Card::badge(picture, button).with_extra(remove.detail(name))
    }
}

impl Screen for LinesPage {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match (input, input.pressed()) {
            (Input::Refresh, _) => {
                let saved = data.lines().into_iter().map(|line| (line, false)).collect();
                for (place, removed) in std::mem::replace(&mut self.lines, saved)
                    .into_iter()
                    .enumerate()
                    .filter(|it| it.1.1)
                {
                    self.lines.insert(place.min(self.lines.len()), removed);
                }
            }
            (_, Some(Control::Open(index))) => {
                return vec![Effect::Open(Box::new(OpeningsPage::at(
                    self.lines[index].0.game.clone(),
                )))];
            }
            (_, Some(Control::Practise)) => {
                return LineDrill::opening(data.due_lines().into_iter().next());
            }
            (_, Some(control @ (Control::Remove(index) | Control::BringBack(index)))) => {
                let (line, is_removed) = &mut self.lines[index];
                *is_removed = matches!(control, Control::Remove(_));
                data.put_line(line.game.turns(), (!*is_removed).then(|| line.clone()));
            }
            _ => return Vec::new(),
        }
        self.due = data.due_lines().len();
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let practise = Button::new(Icon::Repeat, words.get(Key::Practise), Control::Practise);
        let rows = match self.lines.is_empty() {
            true => vec![
                Row::Text(words.get(Key::NoLines)),
                Button::new(Icon::Book, words.get(Key::Openings), open::<OpeningsPage>())
                    .prominent()
                    .row(),
            ],
            false => vec![
                practise
                    .detail(words.count(Key::LinesDue, self.due))
                    .prominent()
                    .enabled(self.due > 0)
                    .row(),
            ],
        };
        let list =
            List { count: self.lines.len(), height: 80.0, card: &|index| self.card(index, data) };
        let page = Page { title: words.get(Key::YourLines), rows };
        full_page::draw(canvas, &page, Frame { list: Some(list), ..Frame::default() });
    }

    fn is_sheet(&self) -> bool {
        false
    }
}
