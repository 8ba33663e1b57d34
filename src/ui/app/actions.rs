//! Carries out what a control asks: sheets, lessons, puzzles and reviews here, the rest beside.

use super::{Activity, App, OpenSheet};
use crate::game::entry::{Gesture, report_turn};
use crate::game::exercise::{Exercise, Task, puzzle_id};
use crate::game::history::History;
use crate::game::lessons::Lesson;
use crate::game::replay::Replay;
use crate::game::session::{Opponent, Session};
use crate::platform::Host;
use crate::record::Record;
use crate::study::Puzzle;
use crate::ui::action::{Action, LearnAction, ReviewAction, Sheet, Step};

impl App {
    pub(super) fn act(&mut self, host: &mut dyn Host, action: Action) {
        self.feedback.remark = None;
        match action {
            Action::Point(point) => self.enter(Gesture::Tap(point)),
            Action::Open(sheet) => self.open(host, sheet),
            Action::Back | Action::Cancel => self.go_back(host),
            Action::Set(change) => self.change_setting(host, change),
            Action::Play(action) => self.play(host, action),
            Action::Learn(action) => self.learn(host, action),
            Action::Review(action) => self.review(host, action),
            Action::Transfer(transfer) => self.transfer(host, transfer),
            Action::ReturnToGame => self.return_to_game(host),
        }
    }

    pub(super) fn enter(&mut self, gesture: Gesture) {
        self.feedback.remark = None;
        match &mut self.activity {
            Activity::Play => self.games.current.enter(gesture, &mut self.reports),
            Activity::Exercise(exercise) => exercise.enter(gesture, &mut self.reports),
            Activity::Review(_) => {}
        }
    }

    pub(super) fn open(&mut self, host: &mut dyn Host, sheet: Sheet) {
        match sheet {
            Sheet::History => self.load_history(host, 0),
            Sheet::Puzzles => {
                let is_solved = |puzzle| self.progress.has_solved(&puzzle_id(&puzzle));
                self.solved_puzzles = Puzzle::all().map(is_solved).collect();
            }
            _ => {}
        }
        self.pointers.cancel();
        self.sheets.push(OpenSheet { sheet, scroll: 0.0, opener: self.keyboard.focus.take() });
    }

    pub(super) fn go_back(&mut self, host: &mut dyn Host) {
        if !self.notices.is_empty() {
            self.notices.remove(0);
            self.notice_scroll = 0.0;
        } else if !self.sheets.is_empty() {
            self.close_sheet(host);
        } else {
            self.return_to_game(host);
        }
    }

    pub(super) fn close_sheet(&mut self, host: &mut dyn Host) {
        let Some(closed) = self.sheets.pop() else { return };
        self.keyboard.focus = closed.opener;
        self.pointers.cancel();
        if closed.sheet == Sheet::Welcome && !self.settings.tutorial_offered {
            self.settings.tutorial_offered = true;
            self.settings.save(&mut self.store, host.storage());
        }
    }

    pub(super) fn close_sheets(&mut self, host: &mut dyn Host) {
        while !self.sheets.is_empty() {
            self.close_sheet(host);
        }
    }

    /// Puts `activity` on the table, with nothing over it.
    pub(super) fn switch_to(&mut self, host: &mut dyn Host, activity: Activity) {
        self.close_sheets(host);
        self.pointers.cancel();
        self.feedback.hush();
        self.consulting.forget();
        if !matches!(activity, Activity::Play) {
            // Its clock must not start on a player who has only just come back.
            self.games.current.paused |= self.games.current.is_timed();
        }
        self.activity = activity;
    }

    fn return_to_game(&mut self, host: &mut dyn Host) {
        self.switch_to(host, Activity::Play);
        if !self.games.current.in_progress() && self.games.current.game.turns().is_empty() {
            self.open(host, Sheet::Welcome);
        }
    }

    fn learn(&mut self, host: &mut dyn Host, action: LearnAction) {
        let current =
            if let Activity::Exercise(exercise) = &self.activity { Some(exercise) } else { None };
        let exercise = match (action, current.map(|exercise| &exercise.task)) {
            (LearnAction::Lesson(lesson), _)
            | (LearnAction::Restart, Some(&Task::Lesson(lesson))) => Some(Exercise::lesson(lesson)),
            (LearnAction::Puzzle(index), _)
            | (LearnAction::Restart, Some(&Task::Puzzle { index, .. })) => Exercise::puzzle(index),
            (LearnAction::DailyPuzzle, _) => Exercise::puzzle(self.daily_puzzle()),
            (LearnAction::FirstUnsolved, _) => {
                self.solved_puzzles.iter().position(|solved| !solved).and_then(Exercise::puzzle)
            }
            (LearnAction::Next, Some(&Task::Lesson(lesson))) => {
                Lesson::ALL.get(lesson as usize + 1).copied().map(Exercise::lesson)
            }
            (LearnAction::Next, Some(Task::Puzzle { index, .. })) => Exercise::puzzle(index + 1),
            (LearnAction::ShowSolution, _) => {
                let solution = current.and_then(|exercise| exercise.solution());
                return solution.into_iter().for_each(|turn| self.advise(turn, None));
            }
            (_, None) => None,
        };
        match exercise {
            Some(exercise) => self.switch_to(host, Activity::Exercise(Box::new(exercise))),
            None => self.return_to_game(host),
        }
    }

    pub(super) fn open_review(&mut self, host: &mut dyn Host, record: Record, opponent: Opponent) {
        self.switch_to(host, Activity::Review(Box::new(Replay::new(record, opponent))));
    }

    fn review(&mut self, host: &mut dyn Host, action: ReviewAction) {
        match (action, &mut self.activity) {
            (ReviewAction::OpenCurrent, _) => {
                let session = &self.games.current;
                self.open_review(host, Record::new(session.game.clone()), session.opponent);
            }
            (ReviewAction::OpenPast(index), _) => {
                if let Some(past) = self.history.games.get(index).cloned() {
                    self.open_review(host, past.record, past.opponent);
                }
            }
            (ReviewAction::TurnPage(step), _) => {
                let age =
                    self.history.age.saturating_add_signed(if step == Step::Up { 1 } else { -1 });
                self.load_history(host, age);
                self.scroll_by(f32::NEG_INFINITY);
            }
            (ReviewAction::Step(Step::Down), Activity::Review(replay)) => {
                replay.seek(replay.at().saturating_sub(1));
            }
            (ReviewAction::Step(Step::Up), Activity::Review(replay)) => {
                let (game, at) = (&replay.record.game, replay.at());
                if let Some(&turn) = game.turns().get(at) {
                    report_turn(&game.positions()[at], turn, &mut self.reports);
                }
                replay.seek(at + 1);
            }
            (ReviewAction::Seek(turns), Activity::Review(replay)) => replay.seek(turns),
            (ReviewAction::NextTurningPoint, Activity::Review(replay)) => {
                replay.seek_turning_point()
            }
            (ReviewAction::PlayFromHere, Activity::Review(replay)) => {
                let game = replay.record.game.truncated(replay.at());
                let opponent = match replay.opponent {
                    computer @ Opponent::Computer { .. } => computer,
                    _ => Opponent::Computer {
                        level: self.settings.level,
                        side: !game.position().side_to_move(),
                    },
                };
                self.games.start(Session::new(game, opponent, self.settings.timer, self.now));
                self.switch_to(host, Activity::Play);
            }
            _ => {}
        }
    }

    fn load_history(&mut self, host: &mut dyn Host, age: u32) {
        self.history = History { store: &mut self.store, storage: host.storage() }.open(age);
    }
}
