//! Puts lessons, drills and puzzles into words.

use crate::rules::Side;
use crate::storage::progress::Solved;
use crate::study::drills::Drill;
use crate::study::exercise::Miss;
use crate::study::strategy::Strategy;
use crate::study::task::Task;
use crate::study::{Difficulty, Goal, Puzzle, Theme};
use crate::ui::toolkit::text::Key::{self, *};
use crate::ui::toolkit::text::Translations;

impl Translations {
    pub fn task_name(&self, task: Task) -> String {
        match task {
            Task::Lesson(lesson) => self.lesson(lesson)[0].clone(),
            Task::Strategy(lesson) => self.strategy(lesson)[0].clone(),
            Task::Drill(drill) => self.get(match drill {
                Drill::ThreeBeatThree => DrillThreeThree,
                Drill::ThreeBeatThreeSlowly => DrillThreeThreeLong,
                Drill::ThreeBeatFour => DrillThreeFour,
                Drill::ThreeHoldFour => DrillHoldWithThree,
                Drill::FourHoldThree => DrillHoldWithFour,
                Drill::SevenBeatFour => DrillSevenFour,
                Drill::SixBeatFour => DrillSixFour,
                Drill::FourHoldSix => DrillHoldAgainstSix,
            }),
            Task::Puzzle(index) => self.fill(PuzzleNumbered, &[("n", &self.number(index + 1))]),
        }
    }

    /// The lesson's name, its task, and what it says when done.
    pub fn strategy(&self, lesson: Strategy) -> [String; 3] {
        match lesson {
            Strategy::Crossings => {
                [StrategyCrossings, StrategyCrossingsTask, StrategyCrossingsDone]
            }
            Strategy::DoubleThreat => [MotifDouble, StrategyDoubleTask, StrategyDoubleDone],
            Strategy::EarlyMill => [StrategyEarly, StrategyEarlyTask, StrategyEarlyDone],
            Strategy::RunningMill => [StrategyRunning, StrategyRunningTask, StrategyRunningDone],
            Strategy::Blockade => [MotifBlockade, StrategyBlockadeTask, StrategyBlockadeDone],
            Strategy::FourthMan => [StrategyFourth, StrategyFourthTask, StrategyFourthDone],
        }
        .map(|key| self.get(key))
    }

    /// The theme's name and its summary.
    pub fn theme(&self, theme: Theme) -> (String, String) {
        let (name, summary) = match theme {
            Theme::DoubleThreat => (MotifDouble, MotifDoubleSummary),
            Theme::RunningMill => (MotifRunning, MotifRunningSummary),
            Theme::Blockade => (MotifBlockade, MotifBlockadeSummary),
            Theme::Sacrifice => (MotifSacrifice, MotifSacrificeSummary),
            Theme::RightCapture => (MotifCapture, MotifCaptureSummary),
            Theme::Flying => (LessonFlying, MotifFlyingSummary),
            Theme::SavingDraw => (MotifDraw, MotifDrawSummary),
        };
        (self.get(name), self.get(summary))
    }

    /// With no difficulty chosen, puzzles follow the player's rating.
    pub fn difficulty(&self, difficulty: Option<Difficulty>) -> String {
        self.get(match difficulty {
            None => DifficultyOwn,
            Some(Difficulty::Easy) => DifficultyEasy,
            Some(Difficulty::Medium) => DifficultyMedium,
            Some(Difficulty::Hard) => DifficultyHard,
        })
    }

    pub fn puzzle_difficulty(&self, puzzle: &Puzzle) -> String {
        self.fill(DifficultyOf, &[("n", &self.number(puzzle.rating))])
    }

    pub fn puzzle_task(&self, puzzle: &Puzzle) -> String {
        match (&puzzle.goal, puzzle.position.side_to_move()) {
            (&Goal::Win(moves), Side::White) => self.count(PuzzleTaskWhite, moves.into()),
            (&Goal::Win(moves), Side::Black) => self.count(PuzzleTaskBlack, moves.into()),
            (Goal::Draw { .. }, side) => self.by_side(side, PuzzleDrawWhite, PuzzleDrawBlack),
        }
    }

    /// `unaided` is the text for a puzzle that was solved without help.
    pub fn solved(&self, solved: Solved, unaided: Key) -> String {
        self.get(if solved == Solved::WithHelp { SolvedWithHelp } else { unaided })
    }

    pub fn miss(&self, miss: Miss) -> String {
        match miss {
            Miss::NotAsked => self.get(RefusedNotTheAnswer),
            Miss::WrongCapture => self.get(RefusedWrongCapture),
            Miss::LosesIn(moves) => self.count(RefusedLosesIn, moves as usize),
            Miss::Loses => self.get(RefusedLoses),
            Miss::TooSlow => self.get(RefusedTooSlow),
            Miss::OnlyDraws => self.get(RefusedOnlyDraws),
            Miss::SeemsToDraw => self.get(RefusedSeemsToDraw),
            Miss::SeemsToLose => self.get(RefusedSeemsToLose),
        }
    }
}
