//! The analysis board: either side plays, every move shows its worth, and the branches are kept.

mod control;
mod line;
mod menu;
mod moves;
mod notes;
mod view;

use control::{Control, Writing};
use line::AnalysisLine;
use menu::AnalysisMenuSheet;
use moves::MovesSheet;
use notes::NotesSheet;

use super::editor::EditorScreen;
use crate::adviser::Answer;
use crate::game::event::events_of_turn;
use crate::game::state::GameId;
use crate::record::{Annotations, FullLink, Record};
use crate::rules::{Game, Position, Turn};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Question, Reply, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::table_input::update_table;
use crate::storage::analyses::SavedAnalysis;
use crate::study::analysis::tree::{AddError, MOST_TURNS, NodeId, Tree};
use crate::study::analysis::tree_text;
use crate::ui::board::motion::Pace;
use crate::ui::table::lines::AllMoves;
use crate::ui::table::state::{Access, Table};
use crate::ui::table::steps::{self, Navigate};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::text::Key;

pub struct AnalysisScreen {
    pub line: AnalysisLine,
    /// The tree and the node before the last cut, until something else changes.
    before_cut: Option<(Tree, NodeId)>,
    table: Table,
    // These receive the replies from the sheets and the editor.
    chosen: Reply<Control>,
    set_up: Reply<Position>,
    written: Reply<Writing>,
}

fn fresh(game: Game, data: &mut Data) -> SavedAnalysis {
    let record = Record::new(game);
    let tree = Tree::of_record(&record).unwrap_or_else(|_| Tree::at_start_of(&record));
    let end = tree.end_of_line(Tree::ROOT);
    SavedAnalysis::new(data.new_id(), tree, end)
}

fn too_large(data: &Data) -> Vec<Effect> {
    vec![Effect::Notice(data.words.count(Key::AnalysisTooLarge, MOST_TURNS))]
}

impl AnalysisScreen {
    pub fn showing(analysis: SavedAnalysis) -> Vec<Effect> {
        AnalysisScreen::showing_line(AnalysisLine::new(analysis))
    }

    fn showing_line(line: AnalysisLine) -> Vec<Effect> {
        let screen = AnalysisScreen {
            line,
            before_cut: None,
            table: Table::default(),
            chosen: Reply::default(),
            set_up: Reply::default(),
            written: Reply::default(),
        };
        vec![Effect::Open(Box::new(screen))]
    }

    /// Opens the analysis that was last worked on, or else the empty board.
    pub fn opening_latest(data: &mut Data) -> Vec<Effect> {
        let latest = data.analyses().into_iter().next();
        AnalysisScreen::showing(
            latest.unwrap_or_else(|| fresh(Game::new(data.settings.rules), data)),
        )
    }

    /// Opens a game that is not saved after `played` turns, with the branches that were added to it
    /// before.
    pub fn opening(record: &Record, played: usize, data: &mut Data) -> Vec<Effect> {
        AnalysisScreen::opening_game(None, record, played, data)
    }

    /// As [`Self::opening`], but a saved `game` finds its branches after later turns and undos too.
    pub fn opening_game(
        game: Option<GameId>,
        record: &Record,
        played: usize,
        data: &mut Data,
    ) -> Vec<Effect> {
        let (link, all) = (record.to_link(), data.analyses());
        let has_start =
            |it: &&SavedAnalysis| *it.tree.position(Tree::ROOT) == record.game.positions()[0];
        let by_id = all.iter().filter(has_start).find(|it| game.is_some() && it.game == game);
        let by_link = || all.iter().find(|it| it.source == link && it.game.and(game).is_none());
        let mut analysis = by_id.or_else(by_link).cloned().unwrap_or_else(|| {
            SavedAnalysis::new(data.new_id(), Tree::at_start_of(record), Tree::ROOT)
        });
        // While the game is the same, the main line that the player has chosen stays.
        let is_new_line = analysis.source != link || !analysis.is_saved();
        if is_new_line && analysis.tree.set_source(record).is_err() {
            return too_large(data);
        }
        let Ok(node) = analysis.tree.add_line(&record.game.turns()[..played]) else {
            return too_large(data);
        };
        (analysis.node, analysis.source, analysis.game) = (node, link, game.or(analysis.game));
        AnalysisScreen::showing(analysis)
    }

    /// Saves and opens a record that has comments or variations. `None` if they are too many.
    pub fn opening_annotated(
        record: &Record,
        annotations: &Annotations,
        data: &mut Data,
    ) -> Option<Vec<Effect>> {
        let tree = Tree::annotated(record, annotations).ok()?;
        Some(AnalysisScreen::showing(AnalysisScreen::kept(tree, data)))
    }

    pub fn opening_link(link: &FullLink, data: &mut Data) -> Vec<Effect> {
        let Ok((tree, node)) = Tree::of_link(link) else { return too_large(data) };
        if link.annotations == Annotations::default() && tree.name().is_empty() {
            return AnalysisScreen::opening(&link.record, link.shown, data);
        }
        let (turns, mut analysis) =
            (tree.game(node).turns().to_vec(), AnalysisScreen::kept(tree, data));
        analysis.node = analysis.tree.add_line(&turns).unwrap_or(Tree::ROOT);
        AnalysisScreen::showing(analysis)
    }

    /// Saves a tree from outside, unless the player is pasting what was copied from here.
    fn kept(tree: Tree, data: &mut Data) -> SavedAnalysis {
        let text = tree_text::write(&tree);
        let own = data.analyses().into_iter().find(|it| tree_text::write(&it.tree) == text);
        own.unwrap_or_else(|| data.keep_tree(tree, None).0)
    }

    /// Opens a position in the middle of `turn`, which still owes its capture.
    pub fn opening_half_turn(
        position: Position,
        turn: Turn,
        annotations: &Annotations,
        data: &mut Data,
    ) -> Vec<Effect> {
        let record = Record::new(Game::from_position(position));
        let analysis = match Tree::annotated(&record, annotations) {
            Ok(tree) if !annotations.comments.is_empty() => data.keep_tree(tree, None).0,
            _ => fresh(record.game, data),
        };
        let mut line = AnalysisLine::new(analysis);
        line.show(Tree::ROOT);
        line.partial = Some(turn);
        AnalysisScreen::showing_line(line)
    }

    fn replace(&mut self, analysis: SavedAnalysis) {
        (self.line, self.before_cut, self.table) =
            (AnalysisLine::new(analysis), None, Table::default());
    }

    fn save(&mut self, data: &mut Data) {
        data.save_analysis(&mut self.line.analysis);
        self.before_cut = None;
    }

    /// Takes another copy's changes, and then what the player has written on a sheet.
    fn refresh(&mut self, data: &mut Data) {
        let turns = self.line.game_so_far().turns().to_vec();
        if let Some(changed) = data.reload_analysis_if_changed(&self.line.analysis) {
            self.replace(changed);
            // An open sheet's choices name nodes of the old tree.
            self.chosen = Reply::default();
        }
        let Some(writing) = self.written.take() else { return };
        let write = |tree: &mut Tree| {
            let node = tree.add_line(&turns).ok()?;
            match &writing {
                Writing::Name(name) => tree.set_name(name),
                Writing::Notes(comment, sign) => {
                    tree.set_comment(node, comment);
                    tree.set_sign(node, sign);
                }
            }
            Some(node)
        };
        if let Some(node) =
            write(&mut self.line.analysis.tree).filter(|&it| it != self.line.analysis.node)
        {
            self.line.show_main_line_from(node);
        }
        self.before_cut.iter_mut().for_each(|(tree, _)| _ = write(tree));
        data.save_analysis(&mut self.line.analysis);
    }

    /// `turn` may still owe a capture.
    fn play(&mut self, turn: Turn, data: &mut Data) -> Vec<Effect> {
        let line = &mut self.line;
        let (node, position) = (line.analysis.node, *line.moment().position());
        let events = events_of_turn(&position, line.partial.take(), turn);
        if !position.removable(turn).is_empty() {
            line.partial = Some(turn);
        } else {
            let is_new = line.analysis.tree.child(node, turn).is_none();
            match line.analysis.tree.add(node, turn) {
                Ok(next) => line.show(next),
                Err(AddError::Full) => return too_large(data),
                Err(AddError::Illegal(reason)) => {
                    return vec![Effect::remark(data.words.illegal(reason))];
                }
            }
            if is_new {
                self.save(data);
            }
        }
        feedback::of_events(&events, Pace::Own, None, data)
    }

    fn start(&mut self, position: Position, data: &mut Data) {
        self.replace(fresh(Game::from_position(position), data));
        // A position that was set up by hand is saved at once, so that a restart keeps it.
        if position != Position::new(*position.rules()) {
            self.save(data);
        }
    }

    fn press(&mut self, control: Control, data: &mut Data) -> Vec<Effect> {
        let (node, line) = (self.line.analysis.node, &mut self.line);
        let open = |screen: Box<dyn Screen>| vec![Effect::Open(screen)];
        match control {
            Control::Notes | Control::Comment => {
                let (tree, can_uncut) = (line.analysis.tree.clone(), self.before_cut.is_some());
                return open(Box::new(NotesSheet::new(
                    tree,
                    node,
                    can_uncut,
                    self.chosen.clone(),
                    self.written.clone(),
                )));
            }
            Control::Menu => {
                return open(Box::new(AnalysisMenuSheet::new(
                    line,
                    self.chosen.clone(),
                    self.written.clone(),
                )));
            }
            Control::SetUp => {
                let (position, reply) = (line.moment().position(), self.set_up.clone());
                return open(Box::new(EditorScreen::new(position, reply, data)));
            }
            Control::Copy => {
                return vec![Output::Copy(tree_text::write(&line.analysis.tree)).into()];
            }
            Control::Deselect => (line.partial, _) = (None, self.table.deselect()),
            Control::Play(turn) => {
                line.partial = None;
                return self.play(turn, data);
            }
            Control::Show(node) => line.show_main_line_from(node),
            Control::Promote => {
                line.analysis.tree.promote(node);
                self.save(data);
            }
            Control::Cut => {
                let before = (line.analysis.tree.clone(), node);
                let parent = line.analysis.tree.cut(node);
                line.show_main_line_from(parent);
                self.save(data);
                self.before_cut = Some(before);
                return vec![Effect::remark(data.words.get(Key::BranchWasCut))];
            }
            Control::Uncut => {
                let Some((tree, node)) = self.before_cut.take() else { return Vec::new() };
                line.analysis.tree = tree;
                line.show_main_line_from(node);
                self.save(data);
            }
            Control::Start(position) => self.start(position, data),
        }
        Vec::new()
    }

    /// Steps along the line. Past its end, the engine's best turn is the next.
    fn step(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let (Input::Press(pressed), line) = (input, &mut self.line) else { return Vec::new() };
        let next = line.game.turns().get(line.played).copied();
        let best = line.verdicts_at(line.played).first().map(|best| best.turn);
        match (input.pressed(), steps::wanted(pressed, line.played, line.game.turns().len())) {
            (Some(Navigate::Step(Direction::Backward)), _) if line.partial.is_some() => {
                line.partial = None
            }
            (Some(Navigate::Step(Direction::Forward)), _) => {
                return next
                    .or(best)
                    .map(|turn| self.press(Control::Play(turn), data))
                    .unwrap_or_default();
            }
            (_, Some(played)) => line.show(line.nodes[played]),
            (_, None) => {}
        }
        Vec::new()
    }
}

impl Screen for AnalysisScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Refresh = input {
            self.refresh(data);
        }
        let access = match self.line.game_so_far().outcome() {
            Some(_) => Access::Refused(data.words.get(Key::RefusedGameOver)),
            None => Access::Open,
        };
        let (entered, mut effects) =
            update_table(&mut self.table, input, self.line.moment(), access, &data.words);
        effects.extend(entered.map(|turn| self.play(turn, data)).unwrap_or_default());
        effects.extend(self.step(input, data));
        if let Some(control) = input.pressed().or_else(|| self.chosen.take()) {
            effects.extend(self.press(control, data));
        }
        if let Some(position) = self.set_up.take() {
            self.start(position, data);
        }
        let analysis = &mut self.line.analysis;
        match input {
            Input::Answer(_, Answer::Verdicts(verdicts)) => {
                let position = &self.line.game.positions()[self.line.played];
                self.line.verdicts.entry(analysis.node).or_default().accept(position, verdicts)
            }
            // The analysis will open again at the position where it was left.
            Input::Hidden | Input::Closed => data.note_analysis_left(analysis),
            _ => {}
        }
        if input.pressed::<AllMoves>().is_some() {
            let (game, deepening) =
                (self.line.game_so_far().clone(), self.line.deepening().into_owned());
            let reply = self.chosen.clone();
            effects.push(Effect::Open(Box::new(MovesSheet { game, deepening, reply })));
        }
        self.table.show(self.line.moment(), Pace::Own, data.table_look());
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        view::draw(&self.line, &self.table, data, canvas);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn question<'a>(&'a self, _data: &'a Data) -> Option<Question<'a>> {
        let game = Some(self.line.game_so_far()).filter(|game| game.outcome().is_none())?;
        Some(Question::new(self.line.deepening().topic()?, game))
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.table.next_wake()
    }
}
