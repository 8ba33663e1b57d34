//! The menu of the analysis board.

use super::control::{Control, Writing};
use super::line::AnalysisLine;
use crate::game::players::Players;
use crate::rules::{Game, Position};
use crate::screens::data::Data;
use crate::screens::learn::play_on;
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::screens::share::ShareSheet;
use crate::study::analysis::tree::{NodeId, Tree};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::typing::TITLE_LIMITS;

pub struct AnalysisMenuSheet {
    tree: Tree,
    node: NodeId,
    /// The game up to the position on the board.
    game: Game,
    reply: Reply<Control>,
    written: Reply<Writing>,
}

#[derive(Clone, Copy, Hash)]
struct Name;

#[derive(Clone, Copy, Hash)]
struct Share;

impl AnalysisMenuSheet {
    pub fn new(
        line: &AnalysisLine,
        reply: Reply<Control>,
        written: Reply<Writing>,
    ) -> AnalysisMenuSheet {
        let (tree, node) = (line.analysis.tree.clone(), line.analysis.node);
        AnalysisMenuSheet { tree, node, game: line.game_so_far().clone(), reply, written }
    }
}

impl Screen for AnalysisMenuSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Some((Name, name)) = input.edited() {
            self.tree.set_name(name);
            return self.written.send_now(Writing::Name(name.into()));
        }
        match (input.pressed(), input.pressed()) {
            (Some(Share), _) => {
                vec![Effect::Open(Box::new(ShareSheet::of_tree(&self.tree, self.node)))]
            }
            (None, Some(control)) => self.reply.close_with(control),
            (None, None) => play_on::update(input, &self.game, data),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, empty) = (&data.words, Position::new(*self.game.rules()));
        let mut rows = vec![
            Row::Buttons(vec![
                Button::new(Icon::Share, words.get(Key::Share), Share),
                Button::new(Icon::Pencil, words.get(Key::SetUp), Control::SetUp),
                Button::new(Icon::Plus, words.get(Key::NewAnalysis), Control::Start(empty)),
            ]),
            Row::field(words.get(Key::AnalysisName), self.tree.name(), TITLE_LIMITS, Name),
        ];
        rows.extend(play_on::rows(&self.game, Players::BOTH_LOCAL, data));
        sheet::draw(canvas, &Page { title: words.get(Key::Analysis), rows });
    }
}
