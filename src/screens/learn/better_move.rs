//! The player looks for a better move than a mistake. Any that keeps the result will do.

use super::analysis::AnalysisScreen;
use crate::adviser::{Answer, Topic};
use crate::engine::{GameResult, TurnVerdict};
use crate::game::event::events_of_turn;
use crate::record::Record;
use crate::rules::{Game, PointSet, Side, Turn};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Question, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::table_input::{table_effects, update_table};
use crate::storage::mistakes::Mistake;
use crate::study::mirror::are_mirror_images;
use crate::study::{Gain, Reason};
use crate::ui::board::motion::Pace;
use crate::ui::table::draw::draw;
use crate::ui::table::state::{Access, Moment, Table};
use crate::ui::table::view::{Prompt, Tone, Tool};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key, Translations};

/// A wrong move is shown for this many seconds before its reply, and then together with it.
const REPLY_DELAY: f64 = 0.6;
const REFUTATION_SECONDS: f64 = 2.8;

pub struct BetterMoveScreen {
    mistake: Mistake,
    /// Whether it is one of the player's saved mistakes, which "Next" goes through.
    is_drill: bool,
    /// The further mistakes of a review, which "Next" goes through.
    rest: Vec<Mistake>,
    /// The mistake's game, with the turn that is being tried and the reply to that.
    pub game: Game,
    partial: Option<Turn>,
    stage: TryStage,
    /// How many hints have been given. The first shows the man, and the second the move.
    hints: u8,
    had_help: bool,
    /// Why the better turn is better. The outer option is `None` until the engine has answered.
    reason: Option<Option<Reason>>,
    table: Table,
}

enum TryStage {
    Trying,
    Checking,
    /// The try failed. This holds what it allowed, and the seconds until it is taken back.
    Refuted(String, f64),
    Solved,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Hint,
    Analyse,
    Next,
}

impl BetterMoveScreen {
    pub fn new(mistake: Mistake) -> BetterMoveScreen {
        BetterMoveScreen {
            game: mistake.game.clone(),
            mistake,
            is_drill: false,
            rest: Vec::new(),
            partial: None,
            stage: TryStage::Trying,
            hints: 0,
            had_help: false,
            reason: None,
            table: Table::default(),
        }
    }

    /// Goes through the `mistakes` of one game, if there are any.
    pub fn of_review(mistakes: Vec<Mistake>) -> Option<Box<dyn Screen>> {
        let (first, rest) = mistakes.split_first()?;
        Some(Box::new(BetterMoveScreen {
            rest: rest.into(),
            ..BetterMoveScreen::new(first.clone())
        }))
    }

    /// The saved mistake that is due after `last`, or else the first.
    pub fn next_due(last: Option<&Mistake>, data: &mut Data) -> Option<Box<dyn Screen>> {
        let mut due = data.due_mistakes();
        let next = due.iter().position(|it| Some(it) == last).map_or(0, |index| index + 1);
        let mistake = (next < due.len()).then(|| due.swap_remove(next))?;
        Some(Box::new(BetterMoveScreen { is_drill: true, ..BetterMoveScreen::new(mistake) }))
    }

    fn side(&self) -> Side {
        self.mistake.game.position().side_to_move()
    }

    fn tried(&self) -> Option<Turn> {
        self.game.turns().get(self.mistake.game.turns().len()).copied()
    }

    fn is_like(&self, first: Turn, second: Turn) -> bool {
        are_mirror_images(self.mistake.game.position(), first, second)
    }

    fn play(&mut self, turn: Turn, data: &mut Data, effects: &mut Vec<Effect>) {
        let position = *self.game.position();
        let events = events_of_turn(&position, self.partial.take(), turn);
        if !position.removable(turn).is_empty() {
            self.partial = Some(turn);
        } else if self.is_like(turn, self.mistake.played) {
            self.take_back(data);
            return effects
                .extend(table_effects(self.table.refuse(data.words.get(Key::SameAsGame))));
        } else if self.game.try_play_on(turn).is_ok() {
            self.stage = TryStage::Checking;
        }
        effects.extend(feedback::of_events(&events, Pace::Own, None, data));
        match self.game.outcome().filter(|_| self.partial.is_none()) {
            _ if self.is_like(turn, self.mistake.better) => {
                self.judge(self.mistake.result, None, data, effects)
            }
            Some(end) => {
                let result = end.winner.map_or(GameResult::Draw, |_| GameResult::Win);
                self.judge(result, None, data, effects)
            }
            None => {}
        }
    }

    /// Judges the turn that was tried, given its `result` and the best `reply` to it.
    fn judge(
        &mut self,
        result: GameResult,
        reply: Option<&TurnVerdict>,
        data: &mut Data,
        effects: &mut Vec<Effect>,
    ) {
        if result >= self.mistake.result {
            self.stage = TryStage::Solved;
            if self.is_drill {
                data.note_mistake_solved(&self.mistake, self.had_help);
            }
            return effects.push(feedback::solved(data));
        }
        let position = *self.game.position();
        let gain = reply.and_then(|reply| Gain::forced(&position, reply, !self.side(), 0));
        let allowed = match (result, gain, reply) {
            (GameResult::Loss, Some(gain), _) => data.words.allowed(gain),
            (_, _, None) => data.words.get(Key::AllowsDraw),
            (_, _, Some(reply)) if !reply.has_result => data.words.get(Key::RefusedNotTheAnswer),
            (GameResult::Loss, _, Some(reply)) => data.words.get(if reply.proved {
                Key::RefusedLoses
            } else {
                Key::RefusedSeemsToLose
            }),
            (_, _, Some(reply)) => {
                data.words.fill(Key::AllowsDrawBy, &[("turn", &reply.turn.to_string())])
            }
        };
        (self.stage, self.had_help) = (TryStage::Refuted(allowed, REFUTATION_SECONDS), true);
        if let Some(reply) = reply.filter(|reply| self.game.try_play_on(reply.turn).is_ok()) {
            let events = events_of_turn(&position, None, reply.turn);
            effects.extend(feedback::of_events(&events, Pace::Watched, None, data));
        }
    }

    fn take_back(&mut self, data: &Data) {
        (self.game, self.partial, self.stage) = (self.mistake.game.clone(), None, TryStage::Trying);
        self.table.deselect();
        self.table.show(Moment::latest(&self.game, None), Pace::Own, data.table_look());
    }

    fn hint(&mut self, data: &Data) {
        let better = self.mistake.better;
        if self.partial.is_none_or(|begun| begun.step() != better.step()) {
            self.take_back(data);
        }
        // With no man to choose, the first hint is already the move.
        let is_step = better.from().is_some() && self.partial.is_none();
        (self.hints, self.had_help) =
            (if is_step { self.hints.saturating_add(1) } else { 2 }, true);
    }

    fn prompt(&self, words: &Translations) -> Prompt {
        let wins = self.mistake.result == GameResult::Win;
        let task = if wins { Key::FindWin } else { Key::FindDefence };
        let task = words.fill(task, &[("turn", &self.mistake.played.to_string())]);
        let mut prompt =
            Prompt { title: words.to_play(self.side()), detail: task, ..Prompt::default() };
        match &self.stage {
            TryStage::Trying if self.partial.is_some() => {
                prompt.note =
                    self.table.instruction(Moment::latest(&self.game, self.partial), words)
            }
            TryStage::Trying => {}
            TryStage::Checking => prompt.detail = words.get(Key::CheckingMove),
            TryStage::Refuted(allowed, _) => {
                (prompt.detail, prompt.tone) = (allowed.clone(), Tone::Refusal)
            }
            TryStage::Solved => {
                let is_best =
                    self.tried().is_some_and(|turn| self.is_like(turn, self.mistake.better));
                let reason = self.reason.flatten().filter(|_| is_best);
                prompt.title = words.get(if wins { Key::FoundWin } else { Key::PuzzleDone });
                prompt.detail = reason.map(|reason| words.reason(reason)).unwrap_or_default();
                prompt.tone = Tone::Finale;
            }
        }
        prompt
    }
}

impl Screen for BetterMoveScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let mut pace = Pace::Own;
        let access =
            if matches!(self.stage, TryStage::Trying) { Access::Open } else { Access::Closed };
        let moment = Moment::latest(&self.game, self.partial);
        let (entered, mut effects) =
            update_table(&mut self.table, input, moment, access, &data.words);
        if let Some(turn) = entered {
            self.play(turn, data, &mut effects);
        }
        match (input, &mut self.stage) {
            (Input::Answer(_, Answer::Verdicts(verdicts)), TryStage::Checking) => {
                let (reply, result) =
                    (verdicts.turns.first(), verdicts.turns.first().map(|it| -it.result));
                self.judge(result.unwrap_or(GameResult::Draw), reply, data, &mut effects);
                pace = Pace::Watched;
            }
            (Input::Answer(_, Answer::Verdicts(verdicts)), _) => {
                let agrees = verdicts.turns.first().is_some_and(|best| {
                    self.is_like(best.turn, self.mistake.better)
                        && best.result == self.mistake.result
                });
                self.reason =
                    Some(Reason::of(self.mistake.game.position(), verdicts).filter(|_| agrees));
            }
            (Input::Tick(seconds), TryStage::Refuted(_, left)) if *left > *seconds => {
                *left -= seconds
            }
            (Input::Tick(_) | Input::Press(_), TryStage::Refuted(..)) => self.take_back(data),
            _ => {}
        }
        match input.pressed() {
            Some(Control::Hint) => self.hint(data),
            Some(Control::Analyse) => {
                self.had_help = true;
                let record = Record::new(self.mistake.game.clone());
                effects.extend(AnalysisScreen::opening(&record, record.game.turns().len(), data));
            }
            Some(Control::Next) => {
                let next = match self.is_drill {
                    true => BetterMoveScreen::next_due(Some(&self.mistake), data),
                    false => BetterMoveScreen::of_review(std::mem::take(&mut self.rest)),
                };
                effects.push(next.map_or(Effect::Back, Effect::Replace));
            }
            None => {}
        }
        self.table.show(Moment::latest(&self.game, self.partial), pace, data.table_look());
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, better) = (&data.words, self.mistake.better);
        let (is_trying, is_solved) =
            (matches!(self.stage, TryStage::Trying), matches!(self.stage, TryStage::Solved));
        let mut view = self.table.view(
            Moment::latest(&self.game, self.partial),
            is_trying,
            data.table_look(),
            words,
        );
        (view.near, view.lists_turns) =
            (if view.is_turned { !self.side() } else { self.side() }, false);
        view.mover = view.mover.filter(|_| !is_solved);
        view.prompt = self.prompt(words);
        match self.hints {
            1 if is_trying => view.marks.pointed_out = PointSet::from(better.from()),
            2.. if is_trying && self.partial.is_none_or(|begun| begun.step() == better.step()) => {
                view.marks.advice = Some(better)
            }
            _ => {}
        }
        view.tools = vec![
            Tool::new(Icon::Close, Key::Close, Leave::Close),
            Tool::new(Icon::Hint, Key::Hint, Control::Hint).enabled(!is_solved),
            Tool::new(Icon::Analyse, Key::Analyse, Control::Analyse),
            match self.is_drill || !self.rest.is_empty() {
                true => Tool::new(Icon::Right, Key::Next, Control::Next),
                false => Tool::new(Icon::Check, Key::Done, Control::Next).enabled(is_solved),
            }
            .prominent(is_solved),
        ];
        view.show_engine_status(&data.engine, Key::Analyse, words);
        self.table.add_messages(&mut view, words);
        canvas.shortcut(KeyPress::Character('h'), Action::new(Control::Hint));
        draw(canvas, view);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn question<'a>(&'a self, _data: &'a Data) -> Option<Question<'a>> {
        let (game, delay) = match self.stage {
            TryStage::Checking => (&self.game, REPLY_DELAY),
            _ if self.reason.is_none() => (&self.mistake.game, 0.0),
            _ => return None,
        };
        Some(Question { delay, ..Question::new(Topic::Advice(None), game) })
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        let take_back = if let TryStage::Refuted(_, left) = self.stage { Some(left) } else { None };
        self.table.next_wake().into_iter().chain(take_back).reduce(f64::min)
    }
}
