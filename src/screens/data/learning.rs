//! The player's analyses, mistakes, opening lines, and progress in lessons and puzzles.

use super::Data;
use crate::game::state::GameId;
use crate::rules::Turn;
use crate::storage::analyses::SavedAnalysis;
use crate::storage::lines::{self, Line};
use crate::storage::mistakes::{self, Mistake};
use crate::storage::progress::{Progress, Solved};
use crate::study::analysis::tree::Tree;
use crate::study::lessons::Lesson;
use crate::study::task::Task;

impl Data {
    /// Returns the saved analyses, the latest first.
    pub fn analyses(&mut self) -> Vec<SavedAnalysis> {
        self.analyses_and_removed().into_iter().filter(|it| !it.is_removed).collect()
    }

    /// As [`Data::analyses`], followed by the removed ones.
    pub fn analyses_and_removed(&mut self) -> Vec<SavedAnalysis> {
        let (removed, mut all): (Vec<_>, Vec<_>) =
            SavedAnalysis::load_all(&mut self.store).into_iter().partition(|it| it.is_removed);
        all.extend(removed);
        all
    }

    pub fn load_analysis(&mut self, id: GameId) -> Option<SavedAnalysis> {
        SavedAnalysis::load(&mut self.store, id)
    }

    /// Saves a tree that has come from outside, unless it was saved before. Also tells whether it is
    /// new. `game` is the saved game that it is about.
    pub fn keep_tree(&mut self, tree: Tree, game: Option<GameId>) -> (SavedAnalysis, bool) {
        let mut analysis = SavedAnalysis::of_arrival(tree, &mut self.store);
        let is_new = !analysis.is_saved() || analysis.is_removed;
        if is_new {
            analysis.game = game;
            self.save_analysis(&mut analysis);
        }
        (analysis, is_new)
    }

    /// Reloads `analysis` if another copy has changed it. A deleted file counts as unchanged.
    pub fn reload_analysis_if_changed(
        &mut self,
        analysis: &SavedAnalysis,
    ) -> Option<SavedAnalysis> {
        analysis.is_stale(&self.store).then(|| self.load_analysis(analysis.id))?
    }

    pub fn save_analysis(&mut self, analysis: &mut SavedAnalysis) {
        let (now, spare_id) = (self.now_ms(), self.new_id());
        analysis.save(&mut self.store, now, spare_id);
    }

    /// Notes which position of a saved analysis was last on the board.
    pub fn note_analysis_left(&mut self, analysis: &mut SavedAnalysis) {
        if analysis.is_saved() && !analysis.is_stale(&self.store) {
            analysis.changed_ms = self.now_ms();
            analysis.write(&mut self.store);
        }
    }

    pub fn set_analysis_removed(&mut self, analysis: &mut SavedAnalysis, is_removed: bool) {
        if let Some(changed) = self.reload_analysis_if_changed(analysis) {
            *analysis = changed;
        }
        analysis.is_removed = is_removed;
        analysis.write(&mut self.store);
    }

    pub fn delete_analysis(&mut self, analysis: &SavedAnalysis) {
        analysis.delete(&mut self.store);
    }

    pub fn due_mistakes(&mut self) -> Vec<Mistake> {
        let now = self.now_ms();
        mistakes::due(&mut self.store, now)
    }

    pub fn note_mistake_solved(&mut self, mistake: &Mistake, had_help: bool) {
        let now = self.now_ms();
        mistakes::note_solved(&mut self.store, mistake, had_help, now);
    }

    pub fn lines(&mut self) -> Vec<Line> {
        lines::load(&mut self.store)
    }

    pub fn due_lines(&mut self) -> Vec<Line> {
        let now = self.now_ms();
        self.lines().into_iter().filter(|line| line.days_left(now) == 0).collect()
    }

    /// Saves the line with these turns, or with `None` removes it.
    pub fn put_line(&mut self, turns: &[Turn], line: Option<Line>) {
        lines::put(&mut self.store, turns, line);
    }

    /// The first of the lessons on the rules that is not done.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&it| self.progress.solved(&Task::Lesson(it).id()).is_none())
    }

    pub fn note_run(&mut self, solved: u32) {
        self.progress.add_run(solved, &mut self.store);
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn note_puzzle_help(&mut self, id: &str) {
        self.progress.add_help(id, &mut self.store);
    }

    /// Returns the change of the player's rating, if this is the first try.
    pub fn note_puzzle_try(&mut self, id: &str, rating: u32, won: bool) -> Option<i32> {
        let now = self.now_ms();
        self.progress.add_try(id, rating, won, now, &mut self.store)
    }

    /// `day` is set if this was the puzzle of that day.
    pub fn note_solved(&mut self, id: &str, how: Solved, day: Option<u32>) {
        self.progress.add_solved(id, how, day, &mut self.store);
    }
}
