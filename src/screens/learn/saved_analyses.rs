//! The list of saved analyses.

use crate::game::state::GameId;
use crate::screens::data::Data;
use crate::screens::learn::analysis::AnalysisScreen;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::records::seat_names;
use crate::storage::analyses::SavedAnalysis;
use crate::study::analysis::tree::Tree;
use crate::ui::board::diagram::diagram_of;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::full_page::{self, Frame};
use crate::ui::toolkit::page::{Button, Card, List, Page, Row};
use crate::ui::toolkit::text::{Icon, Key, isolated};
use crate::ui::toolkit::typing::TITLE_LIMITS;
use crate::ui::wording::game::shortened;

#[derive(Default)]
pub struct SavedAnalysesPage {
    all: Vec<SavedAnalysis>,
    /// These get no button to delete them yet, since it would lie just where Remove was.
    just_removed: Vec<GameId>,
}

#[derive(Clone, Copy, Hash)]
enum Choice {
    Remove(GameId),
    BringBack(GameId),
    Delete(GameId),
    Open(GameId),
    Start,
}

impl SavedAnalysesPage {
    fn card(&self, analysis: &SavedAnalysis, data: &Data) -> Card {
        let (words, tree, id) = (&data.words, &analysis.tree, analysis.id);
        let picture = diagram_of(tree.position(analysis.node));
        let names = seat_names(tree.source()).map(|name| words.name(&name));
        let first_turns: Vec<_> =
            tree.onward_from(Tree::ROOT).filter_map(|node| tree.turn(node)).take(4).collect();
        let title = match (tree.name(), &*tree.comment_line(Tree::ROOT), names) {
            ("", "", [Some(white), Some(black)]) => format!("{white} – {black}"),
            ("", "", _) if !first_turns.is_empty() => words.turns(&first_turns),
            ("", "", _) => words.rules(tree.position(Tree::ROOT).rules()),
            ("", text, _) | (text, ..) => isolated(&shortened(text, TITLE_LIMITS.letters)),
        };
        if analysis.is_removed {
            let delete = Button::new(Icon::Bin, words.get(Key::Delete), Choice::Delete(id));
            let button = Button::new(None, words.get(Key::BringBack), Choice::BringBack(id));
            return Card::badge(
                picture,
                button.detail(words.list(&[words.get(Key::GameRemoved), title])),
            )
            .with_extra(Some(delete).filter(|_| !self.just_removed.contains(&id)));
        }
        let moves = words.count(Key::Moves, tree.onward_from(Tree::ROOT).count() / 2);
        let detail =
            words.list(&[moves, words.ago(data.now_ms().saturating_sub(analysis.changed_ms))]);
        let remove = Button::new(Icon::Bin, words.get(Key::RemoveAnalysis), Choice::Remove(id));
        Card::badge(picture, Button::new(None, title, Choice::Open(id)).detail(detail))
            .with_extra(Some(remove))
    }
}

impl Screen for SavedAnalysesPage {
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
            Some(Choice::Open(id)) => {
                return data.load_analysis(id).map(AnalysisScreen::showing).unwrap_or_default();
            }
            Some(Choice::Start) => return AnalysisScreen::opening_latest(data),
            None => {}
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let start = Button::new(Icon::Analyse, words.get(Key::Analysis), Choice::Start).prominent();
        let rows = if self.all.is_empty() {
            vec![Row::Text(words.get(Key::NoSavedAnalyses)), start.row()]
        } else {
            Vec::new()
        };
        let list = List {
            count: self.all.len(),
            height: 80.0,
            card: &|index| self.card(&self.all[index], data),
        };
        let page = Page { title: words.get(Key::SavedAnalyses), rows };
        full_page::draw(canvas, &page, Frame { list: Some(list), ..Frame::default() });
    }

    fn is_sheet(&self) -> bool {
        false
    }
}
