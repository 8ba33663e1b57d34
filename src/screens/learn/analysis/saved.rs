//! The list of saved analyses.

use super::control::Control;
use crate::game::players::LONGEST_NAME;
use crate::game::state::GameId;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::screens::shared::records::names_of;
use crate::storage::analyses::SavedAnalysis;
use crate::study::analysis::tree::Tree;
use crate::ui::board::diagram::diagram_of;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, isolated};
use crate::ui::wording::game::shortened;

const PAGE: usize = 20;

pub struct SavedAnalysesSheet {
    all: Vec<SavedAnalysis>,
    /// These get no button to delete them yet, since it would lie just where Remove was.
    just_removed: Vec<GameId>,
    more_pages: usize,
    reply: Reply<Control>,
}

#[derive(Clone, Copy, Hash)]
enum Choice {
    Remove(GameId),
    BringBack(GameId),
    Delete(GameId),
    Older,
}

impl SavedAnalysesSheet {
    pub fn new(reply: Reply<Control>) -> SavedAnalysesSheet {
        SavedAnalysesSheet { all: Vec::new(), just_removed: Vec::new(), more_pages: 0, reply }
    }

    fn row(&self, analysis: &SavedAnalysis, data: &Data) -> Row {
        let (words, tree, id) = (&data.words, &analysis.tree, analysis.id);
        let picture = diagram_of(tree.position(analysis.node));
        if analysis.is_removed {
            let delete = Button::new(Icon::Bin, words.get(Key::Delete), Choice::Delete(id));
            let button = Button::new(None, words.get(Key::BringBack), Choice::BringBack(id));
            return Row::badge(
                picture,
                button.detail(words.get(Key::GameRemoved)),
                Some(delete).filter(|_| !self.just_removed.contains(&id)),
            );
        }
        let names = names_of(tree.source()).map(|name| words.name(&shortened(name, LONGEST_NAME)));
        let title = match (&*tree.comment_line(Tree::ROOT), names) {
            ("", [Some(white), Some(black)]) => format!("{white} – {black}"),
            ("", _) => words.rules(tree.position(Tree::ROOT).rules()),
            (comment, _) => isolated(&shortened(comment, 2 * LONGEST_NAME)),
        };
        let moves = words.count(Key::Moves, tree.onward_from(Tree::ROOT).count() / 2);
        let detail =
            words.list(&[moves, words.ago(data.now_ms().saturating_sub(analysis.changed_ms))]);
        let remove = Button::new(Icon::Bin, words.get(Key::RemoveAnalysis), Choice::Remove(id));
        Row::badge(
            picture,
            Button::new(None, title, Control::Load(id)).detail(detail),
            Some(remove),
        )
    }
}

impl Screen for SavedAnalysesSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if matches!(input, Input::Refresh) {
            self.all = data.analyses_and_removed();
        }
        match input.pressed() {
            // The row keeps its place, so that nothing shifts under the finger.
            Some(choice @ (Choice::Remove(id) | Choice::BringBack(id))) => {
                self.just_removed.push(id);
                for analysis in self.all.iter_mut().filter(|it| it.id == id) {
                    data.set_analysis_removed(analysis, matches!(choice, Choice::Remove(_)));
                }
            }
            Some(Choice::Delete(id)) => {
                self.all.extract_if(.., |it| it.id == id).for_each(|it| data.delete_analysis(&it))
            }
            Some(Choice::Older) => self.more_pages += 1,
            None => {
                return input
                    .pressed::<Control>()
                    .map(|control| self.reply.close_with(control))
                    .unwrap_or_default();
            }
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, shown) = (&data.words, PAGE * (1 + self.more_pages));
        let mut rows: Vec<Row> = self.all.iter().take(shown).map(|it| self.row(it, data)).collect();
        if self.all.is_empty() {
            rows.push(Row::Text(words.get(Key::NoSavedAnalyses)));
        } else if self.all.len() > shown {
            rows.push(Button::new(Icon::Down, words.get(Key::Older), Choice::Older).row());
        }
        sheet::draw(canvas, &Page { title: words.get(Key::SavedAnalyses), rows });
    }
}
