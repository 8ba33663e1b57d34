//! All that the table shows at one moment.

use std::hash::Hash;

use super::emblem::Emblem;
use super::engine_status::{EngineStatus, RetryEngine, engine_status_text};
use super::panel::Panel;
use crate::game::clock::ClockReading;
use crate::game::handicap::men_given;
use crate::game::players::{Player, Players};
use crate::rules::{Game, Position, Side};
use crate::study::Severity;
use crate::ui::board::entry::Lifted;
use crate::ui::board::marks::Marks;
use crate::ui::board::motion::Motion;
use crate::ui::board::pulses::Pulses;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::text::{Icon, Key, Translations, isolated};

pub struct TableView<'a> {
    /// The men as they stand, even in the middle of a turn.
    pub position: Position,
    /// The game whose turns are listed, and how many of them have been played on the board.
    pub record: (&'a Game, usize),
    /// The marks on listed turns, each with the index of its turn.
    pub turn_marks: Vec<(usize, TurnMark)>,
    pub marks: Marks,
    pub motion: &'a Motion,
    pub pulses: &'a Pulses,
    pub lifted: Option<Lifted>,
    /// Whose turn it is, while the game goes on.
    pub mover: Option<Side>,
    /// Whether the mover's men can be dragged.
    pub takes_moves: bool,
    /// Indexed by side.
    pub players: [SeatView; 2],
    /// The side at the bottom.
    pub near: Side,
    pub is_turned: bool,
    pub has_coordinates: bool,
    pub face_to_face: bool,
    pub lists_turns: bool,
    /// What is being played. It stands in the place of the turns until there are any.
    pub caption: String,
    pub prompt: Prompt,
    pub tools: Vec<Tool>,
    pub panel: Option<Panel>,
    pub cover: Cover,
}

pub enum TurnMark {
    Fault(Severity),
    /// Other turns were tried in place of this one.
    Branches,
    /// The player's own sign, such as `!`.
    Sign(String),
}

/// Who sits in a seat.
pub struct SeatView {
    pub name: String,
    /// Whether the name is the player's own, and not a colour or the like.
    pub is_named: bool,
    pub emblem: Emblem,
    pub score: Option<String>,
    /// A review shows here how well the player played.
    pub summary: Option<String>,
    /// The clock's reading, and the action for pressing it, if any.
    pub clock: Option<(ClockReading, Option<Action>)>,
    /// While the computer thinks, this counter animates its dots.
    pub thinking: Option<u8>,
    /// In a live game, this says whether the friend has the game on their screen.
    pub is_here: Option<bool>,
}

impl SeatView {
    pub fn new(name: String, emblem: Emblem) -> SeatView {
        SeatView {
            name,
            is_named: false,
            emblem,
            score: None,
            summary: None,
            clock: None,
            thinking: None,
            is_here: None,
        }
    }
}

/// Hides the men while the clock is stopped, so that nobody can study the board for free.
#[derive(PartialEq)]
pub enum Cover {
    None,
    MenHidden,
    /// The game is paused, and this action resumes it.
    Paused(Action),
}

/// What the table says now.
#[derive(Clone, Default, PartialEq)]
pub struct Prompt {
    pub title: String,
    pub detail: String,
    /// A third line, for a message that must not replace the detail.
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
    /// The time is nearly up, as the note says.
    Alarm,
    /// The prompt announces a mill or a new phase.
    Highlight,
    /// The prompt announces a result or a solved exercise.
    Finale,
}

pub struct Tool {
    pub icon: Icon,
    pub label: Key,
    pub action: Action,
    pub enabled: bool,
    /// Whether the tool is highlighted as the likely next step.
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

impl TableView<'_> {
    /// Seats the players, with their `names` by side where they have any. The local one is at the
    /// bottom, unless the board is turned.
    pub fn seat(&mut self, players: Players, names: [&str; 2], words: &Translations) {
        self.near = if self.is_turned { !players.own_side() } else { players.own_side() };
        self.players = Side::BOTH.map(|side| {
            let own_name =
                Some(names[side as usize]).filter(|name| words.typesetter.can_draw(name));
            let own_name = own_name.unwrap_or_default();
            let name = match (players[side], players.opponent()) {
                (Player::Computer(level), _) => words.level(level),
                _ if !own_name.is_empty() => own_name.into(),
                (Player::Friend, _) => words.get(Key::AFriend),
                (Player::Local, Player::Local) => words.side(side),
                (Player::Local, _) => words.get(Key::You),
            };
            SeatView {
                is_named: name == own_name || matches!(players[side], Player::Computer(_)),
                ..SeatView::new(name, Emblem::of(players[side], own_name))
            }
        });
    }

    pub fn to_play(&self, side: Side, words: &Translations) -> String {
        let player = &self.players[side as usize];
        if player.is_named {
            words.fill(Key::NameToPlay, &[("name", &isolated(&player.name))])
        } else {
            words.to_play(side)
        }
    }

    /// What the seat calls the player, ready for a sentence.
    pub fn name(&self, side: Side) -> String {
        let player = &self.players[side as usize];
        if player.is_named { isolated(&player.name) } else { player.name.clone() }
    }

    /// How many men `side` has removed.
    pub fn taken_by(&self, side: Side) -> u8 {
        let at_start = self.position.rules().men() - men_given(self.record.0)[!side as usize];
        // A position that is being set up may have more men than the rules give.
        at_start.saturating_sub(self.position.men_left(!side))
    }

    /// Says why the engine has not answered. After a failure, a retry takes the place of the tool
    /// with the label `spare`.
    pub fn show_engine_status(&mut self, status: &EngineStatus, spare: Key, words: &Translations) {
        let Some((detail, note)) = engine_status_text(status, words) else { return };
        let has_failed = matches!(status, EngineStatus::Failed(_));
        let tone = if has_failed { Tone::Refusal } else { Tone::Plain };
        self.prompt = Prompt { title: std::mem::take(&mut self.prompt.title), detail, note, tone };
        if let Some(tool) = self.tools.iter_mut().find(|tool| has_failed && tool.label == spare) {
            *tool = Tool::new(Icon::Again, Key::EngineRetry, RetryEngine).prominent(true);
        }
    }
}
