//! The menu of the analysis board.

use super::control::Control;
use super::line::AnalysisLine;
use super::openings::OpeningsSheet;
use super::saved::SavedAnalysesSheet;
use crate::game::players::Players;
use crate::rules::{Game, Position};
use crate::screens::data::Data;
use crate::screens::learn::play_on;
use crate::screens::play::share::{Outgoing, ShareSheet};
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::screens::shared::records::link_to_analysis;
use crate::study::analysis::tree::Tree;
use crate::study::analysis::tree_text;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

pub struct AnalysisMenuSheet {
    tree: Tree,
    /// The game up to the position on the board.
    game: Game,
    reply: Reply<Control>,
}

#[derive(Clone, Copy, Hash)]
enum Sheet {
    Openings,
    Saved,
    Share,
}

impl AnalysisMenuSheet {
    pub fn new(line: &AnalysisLine, reply: Reply<Control>) -> AnalysisMenuSheet {
        AnalysisMenuSheet {
            tree: line.analysis.tree.clone(),
            game: line.game_so_far().clone(),
            reply,
        }
    }
}

impl Screen for AnalysisMenuSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let sheet: Box<dyn Screen> = match (input.pressed(), input.pressed()) {
            (Some(Sheet::Openings), _) => Box::new(OpeningsSheet::new(self.reply.clone())),
            (Some(Sheet::Saved), _) => Box::new(SavedAnalysesSheet::new(self.reply.clone())),
            (Some(Sheet::Share), _) => {
                let (link, text) =
                    (link_to_analysis(&self.tree.record(), data), tree_text::write(&self.tree));
                Box::new(ShareSheet(Some(Outgoing { link, text })))
            }
            (None, Some(control)) => return self.reply.close_with(control),
            (None, None) => return play_on::update(input, &self.game, data),
        };
        vec![Effect::Open(sheet)]
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, empty) = (&data.words, Position::new(*self.game.rules()));
        let mut rows = vec![Row::Buttons(vec![
            Button::new(Icon::Pencil, words.get(Key::SetUp), Control::SetUp),
            Button::new(Icon::Book, words.get(Key::Openings), Sheet::Openings),
            Button::new(Icon::Plus, words.get(Key::NewAnalysis), Control::Start(empty)),
            Button::new(Icon::Shelf, words.get(Key::SavedAnalyses), Sheet::Saved),
            Button::new(Icon::Share, words.get(Key::ShareAndOpen), Sheet::Share),
        ])];
        rows.extend(play_on::rows(&self.game, Players::BOTH_LOCAL, data));
        sheet::draw(canvas, &Page { title: words.get(Key::Analysis), rows });
    }
}
