//! The table while a position is set up.

mod options;

use std::cell::Cell;
use std::rc::Rc;

use options::OptionsSheet;

use crate::record::NotationError;
use crate::rules::{Game, Point, Position, Side};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::screens::shared::table_input::{table_effects, table_events};
use crate::study::analysis::setup::{Draft, Fault};
use crate::ui::board::marks::Marks;
use crate::ui::board::motion::Pace;
use crate::ui::table::draw::draw;
use crate::ui::table::panel::{Panel, PanelButton, Symbol};
use crate::ui::table::state::{Access, Moment, Table, TableEvent};
use crate::ui::table::view::{Prompt, Tone, Tool};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key, Translations};

pub struct EditorScreen {
    /// The draft is shared with the sheets of options, which change it too.
    draft: Rc<Cell<Draft>>,
    /// Each state of the draft, from the analysis board's position to the present one, for Undo.
    states: Vec<Draft>,
    is_done: bool,
    /// Whose men a tap puts down.
    colour: Side,
    table: Table,
    reply: Reply<Position>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Colour(Side),
    Undo,
    Clear,
    SwapTurn,
    Options,
    Done,
}

impl EditorScreen {
    /// Opens on the set-up that was left unfinished, if any. Undo then leads to `position`.
    pub fn new(position: &Position, reply: Reply<Position>, data: &Data) -> EditorScreen {
        let start = Draft::new(position);
        let mut editor = EditorScreen {
            draft: Rc::new(Cell::new(data.settings.set_up.unwrap_or(start))),
            states: vec![start],
            is_done: false,
            colour: Side::White,
            table: Table::default(),
            reply,
        };
        editor.note_change();
        editor
    }

    /// Makes one step for Undo of what has changed, here or on the sheets of options.
    fn note_change(&mut self) {
        let draft = self.draft.get();
        self.states.extend(Some(draft).filter(|draft| self.states.last() != Some(draft)));
    }

    fn unfinished(&self) -> Option<Draft> {
        Some(self.draft.get()).filter(|&draft| !self.is_done && draft != self.states[0])
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.get();
        change(&mut draft);
        self.draft.set(draft);
        self.note_change();
    }

    fn prompt(&self, words: &Translations) -> Prompt {
        let (draft, shown) = (self.draft.get(), self.draft.get().shown());
        let (detail, tone) = match draft.position() {
            Ok(_) if draft.has_uneven_hands() => (words.get(Key::HandsOutOfStep), Tone::Plain),
            Ok(_) => (words.get(Key::SetUpHelp), Tone::Plain),
            Err(Fault::TooFewMen(side)) => {
                (words.by_side(side, Key::TooFewWhite, Key::TooFewBlack), Tone::Refusal)
            }
            Err(Fault::Invalid(error)) => {
                (words.position_error(&NotationError::Setup(error)), Tone::Refusal)
            }
            Err(Fault::Over(outcome)) => {
                let cause = words.cause(outcome, shown.rules());
                (format!("{} {cause}", words.get(Key::RefusedGameOver)), Tone::Refusal)
            }
        };
        Prompt { title: words.to_play(shown.side_to_move()), detail, note: String::new(), tone }
    }
}

impl Screen for EditorScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        self.note_change();
        if matches!(input, Input::Closed) && self.unfinished().is_some() {
            return vec![Effect::remark(data.words.get(Key::SetUpWasKept))];
        }
        let game = Game::from_position(self.draft.get().shown());
        let moment = Moment::latest(&game, None);
        let events = table_events(&mut self.table, input, moment, Access::PointsOnly, &data.words);
        let point = if let [TableEvent::Typed(point)] = events[..] {
            Some(point)
        } else {
            input.pressed::<Point>()
        };
        let mut effects: Vec<Effect> = events.into_iter().flat_map(table_effects).collect();
        if let Some((point, colour)) = point.zip(Some(self.colour)) {
            self.change(|draft| draft.toggle(point, colour));
        }
        match (input.pressed(), self.draft.get().position()) {
            (Some(Control::Colour(side)), _) => self.colour = side,
            (Some(Control::Undo), _) if self.states.len() > 1 => {
                self.states.pop();
                self.draft.set(self.states[self.states.len() - 1]);
            }
            (Some(Control::Clear), _) => self.change(Draft::clear),
            (Some(Control::SwapTurn), _) => self.change(Draft::swap_turn),
            (Some(Control::Options), _) => {
                effects.push(Effect::Open(Box::new(OptionsSheet(self.draft.clone()))))
            }
            (Some(Control::Done), Ok(position)) => {
                self.reply.send(position);
                self.is_done = true;
                effects.push(Effect::Back);
            }
            _ => {}
        }
        let game = Game::from_position(self.draft.get().shown());
        data.settings.set_up = self.unfinished();
        self.table.show(Moment::latest(&game, None), Pace::Own, data.table_look());
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, draft) = (&data.words, self.draft.get());
        let game = Game::from_position(draft.shown());
        let mut view =
            self.table.view(Moment::latest(&game, None), false, data.table_look(), words);
        (view.marks, view.mover) = (Marks::default(), Some(game.position().side_to_move()));
        (view.prompt, view.lists_turns) = (self.prompt(words), false);
        let colour = |side| PanelButton {
            is_chosen: side == self.colour,
            ..PanelButton::new(
                Symbol::Man(side),
                words.by_side(side, Key::PutWhite, Key::PutBlack),
                Control::Colour(side),
            )
        };
        view.panel =
            Some(Panel { body: None, buttons: Side::BOTH.map(colour).into(), needs_buttons: true });
        let is_valid = draft.position().is_ok();
        view.tools = vec![
            Tool::new(Icon::Close, Key::Close, Leave::Close),
            Tool::new(Icon::Undo, Key::Undo, Control::Undo).enabled(self.states.len() > 1),
            Tool::new(Icon::Eraser, Key::ClearBoard, Control::Clear),
            Tool::new(Icon::Swap, Key::SwapTurn, Control::SwapTurn),
            Tool::new(Icon::Sliders, Key::SetUpOptions, Control::Options),
            Tool::new(Icon::Check, Key::Done, Control::Done).enabled(is_valid).prominent(true),
        ];
        self.table.add_messages(&mut view, words);
        canvas.shortcut(KeyPress::Undo, Action::new(Control::Undo));
        draw(canvas, view);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.table.next_wake()
    }
}
