//! All that the table shows at one moment.

use std::hash::Hash;

use super::graph::Graph;
use crate::game::clock::Reading;
use crate::game::players::{Player, Players};
use crate::platform::EngineFailure;
use crate::rules::{Game, Position, Side};
use crate::ui::board::entry::Lifted;
use crate::ui::board::marks::Marks;
use crate::ui::board::motion::Motion;
use crate::ui::engine_client::{EngineStatus, RetryEngine};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::text::{Icon, Key, Translations};

/// A system's reason is cut to this many letters, to fit the prompt.
const LONGEST_REASON: usize = 48;

pub struct TableView<'a> {
    /// The men as they stand, even in the middle of a turn.
    pub position: Position,
    /// The game whose turns are listed, and how many of them have been played on the board.
    pub record: (&'a Game, usize),
    pub marks: Marks,
    pub motion: &'a Motion,
    pub lifted: Option<Lifted>,
    /// Whose turn it is, while the game goes on.
    pub mover: Option<Side>,
    /// Whether the mover's men can be dragged.
    pub takes_moves: bool,
    /// By side.
    pub names: [String; 2],
    /// The side at the bottom.
    pub near: Side,
    pub face_to_face: bool,
    /// By side, each with what pressing it does, if anything.
    pub clocks: [Option<(Reading, Option<Action>)>; 2],
    pub prompt: Prompt,
    pub tools: Vec<Tool>,
    pub graph: Option<Graph>,
    pub cover: Cover,
}

/// What keeps the players from studying the board while the clock stands.
#[derive(PartialEq)]
pub enum Cover {
    None,
    MenHidden,
    /// With the control that resumes.
    Paused(Action),
}

/// What the table says now.
#[derive(Clone, Default, PartialEq)]
pub struct Prompt {
    pub title: String,
    pub detail: String,
    /// A third line, for what must not take the detail's place.
    pub note: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// The detail says what went wrong.
    Refusal,
    /// The note tells of a coming draw.
    Warning,
    /// A result, or a solved exercise.
    Finale,
}

pub struct Tool {
    pub icon: Icon,
    pub label: Key,
    pub action: Action,
    pub enabled: bool,
    /// Whether it is the likely next step.
    pub prominent: bool,
}

impl Tool {
    pub fn new(icon: Icon, label: Key, control: impl Hash + 'static) -> Tool {
        Tool { icon, label, action: Action::new(control), enabled: true, prominent: false }
    }

    pub fn enabled(self, enabled: bool) -> Tool {
        Tool { enabled, ..self }
    }

    pub fn prominent(self, prominent: bool) -> Tool {
        Tool { prominent, ..self }
    }
}

/// `text`, or its start and an ellipsis if it has more letters than `longest`.
pub fn shortened(text: &str, longest: usize) -> String {
    match text.chars().nth(longest) {
        Some(_) => text.chars().take(longest - 1).collect::<String>().trim_end().to_owned() + "…",
        None => text.into(),
    }
}

impl TableView<'_> {
    /// Seats the local player at the bottom, and names him and the computer if it plays.
    pub fn seat(&mut self, players: Players, words: &Translations) {
        self.near = players.own_side();
        if let Player::Computer(level) = players.opponent() {
            self.names[!self.near as usize] = words.level(level);
            self.names[self.near as usize] = words.get(Key::You);
        }
    }

    /// Says why the engine has not answered. After a failure, a retry takes the place of the tool
    /// with the label `spare`.
    pub fn show_engine_status(&mut self, status: &EngineStatus, spare: Key, words: &Translations) {
        let (detail, note) = match status {
            EngineStatus::Ready => return,
            EngineStatus::Loading(percent) => {
                (words.fill(Key::EngineLoading, &[("n", &words.number(percent))]), String::new())
            }
            EngineStatus::Failed(EngineFailure::NoConnection) => {
                (words.get(Key::EngineOffline), String::new())
            }
            EngineStatus::Failed(EngineFailure::Stalled) => {
                (words.get(Key::EngineStalled), String::new())
            }
            EngineStatus::Failed(EngineFailure::Other(reason)) => (
                words.get(Key::EngineFailed),
                format!("\u{2066}{}\u{2069}", shortened(reason, LONGEST_REASON)),
            ),
        };
        let has_failed = matches!(status, EngineStatus::Failed(_));
        let tone = if has_failed { Tone::Refusal } else { Tone::Plain };
        self.prompt = Prompt { title: std::mem::take(&mut self.prompt.title), detail, note, tone };
        if let Some(tool) = self.tools.iter_mut().find(|tool| has_failed && tool.label == spare) {
            *tool = Tool::new(Icon::Again, Key::EngineRetry, RetryEngine).prominent(true);
        }
    }
}
