//! A lesson, a drill or a puzzle being played: its turns, its refutations and its hints.

use super::attempt::{Attempt, Verdict};
use super::drills::Drill;
use super::gain::winners_moves;
use super::lessons::Lesson;
use super::puzzle::{Goal, Puzzle};
use super::strategy::Strategy;
use super::task::Task;
use crate::engine::lab::Tables;
use crate::engine::{GameResult, Score};
use crate::rules::{Game, Point, Position, Side, Turn};

/// What is wrong with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It is not what the lesson asks for.
    NotAsked,
    /// The step is right, but it takes the wrong man.
    WrongCapture,
    /// The enemy wins in this many moves.
    LosesIn(u32),
    /// The enemy wins, but not soon.
    Loses,
    /// There is no win in the moves that are left.
    TooSlow,
    /// There is no win at all.
    OnlyDraws,
    /// The engine judges so, without a proof.
    SeemsToDraw,
    SeemsToLose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The man to move.
    Man(Point),
    /// Where he goes, but not what he takes.
    Step(Turn),
    /// The man to take.
    Capture(Point),
}

enum Judge {
    Lesson(Lesson),
    Strategy(Strategy),
    /// The engine judges a drill. The number is the length of the shortest win, once that is
    /// known.
    Drill(Drill, Option<u32>),
    Proof(Attempt),
}

enum Activity {
    /// It is the learner's turn. In a drill, the hint that he wants comes from the engine.
    Asking {
        wants_hint: bool,
    },
    /// The engine has yet to judge and answer his turn.
    Consulting,
    Replying(Turn),
    /// A wrong turn is on the board, after `right_turns`. When `line` has been played on it, all
    /// is taken back, but for its step if only the capture was wrong.
    Refuting {
        miss: Miss,
        right_turns: usize,
        line: Vec<Turn>,
    },
    Solved,
}

const ASKING: Activity = Activity::Asking { wants_hint: false };

pub struct Exercise {
    pub task: Task,
    /// What is on the board, which may be a wrong turn and its refutation.
    game: Game,
    /// The learner's turn, while it owes a capture.
    partial: Option<Turn>,
    judge: Judge,
    stage: Activity,
    hint: Option<Hint>,
    /// Whether a drill's engine has said if the step that is being refuted was right.
    is_step_judged: bool,
}

impl Exercise {
    pub fn new(task: Task) -> Option<Exercise> {
        let proof = |position, goal| (position, Judge::Proof(Attempt::new(position, goal)));
        let (position, judge) = match task {
            Task::Lesson(lesson) => (lesson.position(), Judge::Lesson(lesson)),
            Task::Strategy(lesson) => match lesson.moves_to_win() {
                Some(moves) => proof(lesson.position(), Goal::Win(moves)),
                None => (lesson.position(), Judge::Strategy(lesson)),
            },
            Task::Drill(drill) => (drill.position(), Judge::Drill(drill, drill.moves_to_win())),
            Task::Puzzle(index) => Puzzle::get(index).map(|it| proof(it.position, it.goal))?,
        };
        let game = Game::from_position(position);
        Some(Exercise {
            task,
            game,
            partial: None,
            judge,
            stage: ASKING,
            hint: None,
            is_step_judged: false,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn partial(&self) -> Option<Turn> {
        self.partial
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn learner(&self) -> Side {
        self.game.positions()[0].side_to_move()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Activity::Solved)
    }

    pub fn awaits_learner(&self) -> bool {
        matches!(self.stage, Activity::Asking { .. })
    }

    /// What is wrong with the turn that is being refuted.
    pub fn miss(&self) -> Option<Miss> {
        if let Activity::Refuting { miss, .. } = self.stage { Some(miss) } else { None }
    }

    /// How many moves the learner has yet to make, where that is known.
    pub fn moves_left(&self) -> Option<u32> {
        match &self.judge {
            Judge::Proof(attempt) => Some(attempt.moves_left().into()),
            Judge::Drill(drill, to_win) => to_win.or(drill.moves_to_hold(&self.game)),
            Judge::Lesson(_) | Judge::Strategy(_) => None,
        }
    }

    /// Takes the learner's legal turn so far. A whole one is played, whether or not it is right.
    pub fn enter(&mut self, turn: Turn) {
        let (position, right_turns) = (*self.game.position(), self.game.turns().len());
        (self.hint, self.stage) = (None, ASKING);
        self.partial = Some(turn).filter(|&turn| !position.removable(turn).is_empty());
        if self.partial.is_some() {
            return;
        }
        let verdict = self.verdict(turn);
        self.stage = match verdict {
            None => Activity::Consulting,
            Some(Verdict::Right { reply }) => Activity::Replying(reply),
            Some(Verdict::Solved) => Activity::Solved,
            Some(Verdict::Wrong) => {
                let (miss, line) = self.refutation(turn);
                let is_capture = !turn.captures().is_empty();
                let is_step_right = is_capture && self.solution_with(Some(turn.step())).is_some();
                let miss = if is_step_right { Miss::WrongCapture } else { miss };
                Activity::Refuting { miss, right_turns, line }
            }
        };
        self.game.try_play_on(turn).ok();
        self.end_drill_if_over();
    }

    /// Judges `turn`, except in a drill, where the engine does that.
    fn verdict(&mut self, turn: Turn) -> Option<Verdict> {
        let position = self.game.position();
        let (after, nth) = (position.play_unchecked(turn), self.game.turns().len() / 2 + 1);
        let (is_right, reply) = match &mut self.judge {
            Judge::Drill(..) => return None,
            Judge::Proof(attempt) => return Some(attempt.play(turn)),
            Judge::Lesson(lesson) => (
                lesson.accepts(position, turn),
                lesson.reply(&after).filter(|_| nth < lesson.turns()),
            ),
            Judge::Strategy(lesson) => (lesson.accepts(position, turn), lesson.reply(turn)),
        };
        Some(match reply {
            _ if !is_right => Verdict::Wrong,
            Some(reply) => Verdict::Right { reply },
            None => Verdict::Solved,
        })
    }

    fn refutation(&self, turn: Turn) -> (Miss, Vec<Turn>) {
        let after = self.game.position().play_unchecked(turn);
        match &self.judge {
            Judge::Proof(attempt) => {
                let refutation = attempt.refutation(turn);
                let miss = match attempt.goal() {
                    _ if refutation.is_to_the_end => {
                        Miss::LosesIn(winners_moves(refutation.line.len() as u32))
                    }
                    Goal::Win(_) => Miss::TooSlow,
                    Goal::Draw { .. } => Miss::Loses,
                };
                (miss, refutation.line)
            }
            Judge::Strategy(lesson) if lesson.wrong_turns_lose() => {
                (Miss::Loses, lesson.reply(turn).into_iter().collect())
            }
            _ => (Miss::NotAsked, mill_in(&after).into_iter().collect()),
        }
    }

    /// A drill's game may end by the rules, and then the engine has nothing to judge.
    fn end_drill_if_over(&mut self) {
        if let (Judge::Drill(drill, _), Some(outcome)) = (&self.judge, self.game.outcome()) {
            let right_turns = (self.game.turns().len() - 1) / 2 * 2;
            self.stage = match outcome.winner {
                None if drill.goal() == GameResult::Win => {
                    Activity::Refuting { miss: Miss::OnlyDraws, right_turns, line: Vec::new() }
                }
                _ => Activity::Solved,
            };
        }
    }

    /// Whether [`Exercise::advance`] has something to do.
    pub fn is_playing(&self) -> bool {
        matches!(self.stage, Activity::Replying(_) | Activity::Refuting { .. })
    }

    /// Whether the next [`Exercise::advance`] takes a wrong turn back.
    pub fn is_refuted(&self) -> bool {
        matches!(&self.stage, Activity::Refuting { line, .. } if line.is_empty())
    }

    /// Plays and returns the next turn of a reply or a refutation, or else ends the refutation.
    pub fn advance(&mut self) -> Option<Turn> {
        match &mut self.stage {
            &mut Activity::Replying(reply) => {
                self.stage = ASKING;
                self.game.try_play_on(reply).ok()?;
                self.end_drill_if_over();
                Some(reply)
            }
            Activity::Refuting { line, .. } if !line.is_empty() => {
                Some(line.remove(0)).filter(|&turn| self.game.try_play_on(turn).is_ok())
            }
            _ => {
                self.take_back();
                None
            }
        }
    }

    /// Ends a refutation, if there is one.
    pub fn take_back(&mut self) {
        if let Activity::Refuting { miss, right_turns, .. } = self.stage {
            let step = self.game.turns()[right_turns].step();
            self.partial = (miss == Miss::WrongCapture).then_some(step);
            (self.game, self.stage) = (self.game.truncated(right_turns), ASKING);
        }
    }

    /// A right turn for the learner now. In a drill, only the engine knows one.
    pub fn solution(&self) -> Option<Turn> {
        let own_way = self.partial.and_then(|step| self.solution_with(Some(step)));
        self.awaits_learner().then(|| own_way.or_else(|| self.solution_with(None)))?
    }

    fn solution_with(&self, step: Option<Turn>) -> Option<Turn> {
        let position = self.game.position();
        let accepts = |turn| match &self.judge {
            Judge::Lesson(lesson) => lesson.accepts(position, turn),
            Judge::Strategy(lesson) => lesson.accepts(position, turn),
            Judge::Drill(..) | Judge::Proof(_) => false,
        };
        if let Judge::Proof(attempt) = &self.judge {
            return attempt.solution(step);
        }
        let mut turns = position.legal_turns().into_iter();
        turns.find(|&turn| step.is_none_or(|step| step == turn.step()) && accepts(turn))
    }

    /// Gives the next step of the hint, at once or when the engine has answered.
    pub fn ask_for_hint(&mut self) {
        self.take_back();
        match self.solution() {
            Some(turn) => self.give_hint(turn),
            None if self.awaits_learner() => self.stage = Activity::Asking { wants_hint: true },
            None => {}
        }
    }

    fn give_hint(&mut self, turn: Turn) {
        // A wrong mill is taken back, or the hint could not be followed.
        self.partial.take_if(|begun| *begun != turn.step());
        let victim = self.partial.and_then(|_| turn.captures().iter().next());
        let man = turn.from().filter(|_| self.hint.is_none());
        self.hint =
            victim.map(Hint::Capture).or(man.map(Hint::Man)).or(Some(Hint::Step(turn.step())));
        self.stage = ASKING;
    }

    /// After how many turns a drill needs the best turn, and the step with which that must begin.
    pub fn question(&self) -> Option<(usize, Option<Turn>)> {
        match (&self.judge, &self.stage) {
            (_, Activity::Consulting) => Some((self.game.turns().len(), None)),
            (_, Activity::Asking { wants_hint: true }) => {
                Some((self.game.turns().len(), self.partial))
            }
            // Another capture may have been right.
            (Judge::Drill(..), &Activity::Refuting { right_turns, .. }) => {
                let wrong = self.game.turns()[right_turns];
                (!wrong.captures().is_empty() && !self.is_step_judged)
                    .then(|| (right_turns, Some(wrong.step())))
            }
            _ => None,
        }
    }

    /// Takes the engine's answer to [`Exercise::question`].
    pub fn take_answer(&mut self, turn: Turn, score: Score) {
        let Judge::Drill(drill, to_win) = &mut self.judge else { return };
        match &mut self.stage {
            Activity::Consulting if drill.is_met_by(-score) => {
                let is_to_win = drill.goal() == GameResult::Win;
                *to_win = if let (Score::Loss(turns), true) = (score, is_to_win) {
                    Some(turns / 2)
                } else {
                    None
                };
                let has_held = drill.moves_to_hold(&self.game) == Some(0);
                self.stage = if has_held { Activity::Solved } else { Activity::Replying(turn) };
            }
            Activity::Consulting => {
                let miss = match score {
                    Score::Win(turns) => Miss::LosesIn(winners_moves(turns)),
                    _ if Tables::cover(self.game.position()) => Miss::OnlyDraws,
                    _ if GameResult::of(score) == GameResult::Win => Miss::SeemsToLose,
                    _ => Miss::SeemsToDraw,
                };
                let right_turns = self.game.turns().len() - 1;
                self.is_step_judged = false;
                self.stage = Activity::Refuting { miss, right_turns, line: vec![turn] };
            }
            Activity::Refuting { miss, .. } => {
                self.is_step_judged = true;
                *miss = if drill.is_met_by(score) { Miss::WrongCapture } else { *miss };
            }
            // The mill that he has closed is wrong, so the question is asked again without it.
            Activity::Asking { .. } if self.partial.is_some() && !drill.is_met_by(score) => {
                self.partial = None
            }
            // Without tables, the engine may see only now that the learner's last move was wrong.
            Activity::Asking { .. } if !drill.is_met_by(score) && !self.game.turns().is_empty() => {
                self.game = self.game.truncated(self.game.turns().len() - 2)
            }
            Activity::Asking { .. } => self.give_hint(turn),
            Activity::Replying(_) | Activity::Solved => {}
        }
    }
}

fn mill_in(position: &Position) -> Option<Turn> {
    position.legal_turns().into_iter().find(|&turn| position.closes_mill(turn))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_goes_back_to_where_the_win_was_still_there() {
        let mut exercise = Exercise::new(Task::Drill(Drill::SixBeatFour)).unwrap();
        let turn = |text: &str| text.parse().unwrap();
        exercise.enter(turn("d2-b2"));
        exercise.take_answer(turn("e4-f4"), Score::Estimate(-300));
        exercise.advance();
        exercise.ask_for_hint();
        exercise.take_answer(turn("b2-d2"), Score::Estimate(0));
        assert_eq!((exercise.question(), exercise.hint()), (Some((0, None)), None));
    }
}
