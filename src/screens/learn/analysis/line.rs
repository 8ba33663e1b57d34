//! The analysis on the board: its tree, the line that is being walked, and the verdicts so far.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::engine::TurnVerdict;
use crate::rules::{Game, Turn};
use crate::screens::learn::deepening::Deepening;
use crate::storage::analyses::SavedAnalysis;
use crate::study::analysis::tree::NodeId;
use crate::ui::table::state::Moment;

pub struct AnalysisLine {
    pub analysis: SavedAnalysis,
    /// The nodes from the root to the end of the line, including the one on the board.
    pub nodes: Vec<NodeId>,
    pub game: Game,
    /// How many of its turns are on the board.
    pub played: usize,
    /// A copy of those turns, so that no frame has to make one.
    so_far: Game,
    /// A turn that owes a capture.
    pub partial: Option<Turn>,
    pub verdicts: HashMap<NodeId, Deepening>,
}

impl AnalysisLine {
    pub fn new(analysis: SavedAnalysis) -> AnalysisLine {
        let (node, game) = (analysis.node, analysis.tree.game(analysis.node));
        let mut line = AnalysisLine {
            analysis,
            nodes: Vec::new(),
            so_far: game.clone(),
            game,
            played: 0,
            partial: None,
            verdicts: HashMap::new(),
        };
        line.show_main_line_from(node);
        line
    }

    /// Puts `node` on the board. Going back and forth along a line stays on that line.
    pub fn show(&mut self, node: NodeId) {
        match self.nodes.iter().position(|&known| known == node) {
            Some(played) => {
                (self.analysis.node, self.played, self.partial) = (node, played, None);
                self.so_far = self.game.truncated(played);
            }
            None => self.show_main_line_from(node),
        }
    }

    /// Puts `node` on the board, with the main line after it.
    pub fn show_main_line_from(&mut self, node: NodeId) {
        let (tree, end) = (&self.analysis.tree, self.analysis.tree.end_of_line(node));
        (self.nodes, self.game) = (tree.path_to(end), tree.game(end));
        self.show(node);
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment { game: &self.game, played: self.played, partial: self.partial }
    }

    /// The game up to the position on the board.
    pub fn game_so_far(&self) -> &Game {
        &self.so_far
    }

    /// Returns the verdicts on the position after this many turns, the best first.
    pub fn verdicts_at(&self, played: usize) -> &[TurnVerdict] {
        self.verdicts.get(&self.nodes[played]).map_or(&[], Deepening::turns)
    }

    pub fn deepening(&self) -> Cow<'_, Deepening> {
        self.verdicts.get(&self.analysis.node).map(Cow::Borrowed).unwrap_or_default()
    }
}
