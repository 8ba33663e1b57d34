//! What a screen is: it takes input, changes its own state or the shared data, and asks for effects.

use crate::ui::toolkit::page::Picture;
use macroquad::math::Vec2;
use std::any::{Any, TypeId};
use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::data::Data;
use crate::adviser::{Answer, Topic};
use crate::game::state::GameId;
use crate::rules::Game;
use crate::ui::sound::Sound;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gestures::Drag;

pub trait Screen: Any {
    /// Handles `input`, and returns the effects that the app should carry out.
    fn update(&mut self, _input: &Input, _data: &mut Data) -> Vec<Effect> {
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas);

    /// Whether it lies over the screen that opened it, rather than filling the window.
    fn is_sheet(&self) -> bool {
        true
    }

    /// What the engine should be working on while this screen is on top.
    fn question<'a>(&'a self, _data: &'a Data) -> Option<Question<'a>> {
        None
    }

    /// The picture that it needs next for a file. It then gets [`Input::Photographed`].
    fn wanted_still(&self) -> Option<Still> {
        None
    }

    /// Whether a game that is opened now is meant for the history.
    fn imports_games(&self) -> bool {
        false
    }

    /// Whether a file that is opened now is meant as a backup, and comes as an [`Input::File`].
    fn takes_backups(&self) -> bool {
        false
    }

    /// Whether a player's clock is running on this screen.
    fn clock_runs(&self, _data: &Data) -> bool {
        false
    }

    /// In how many seconds it needs a frame, if nothing happens before.
    fn next_wake(&self, _data: &Data) -> Option<f64> {
        None
    }
}

/// What a screen wants to know from the engine.
pub struct Question<'a> {
    pub topic: Topic,
    pub game: &'a Game,
    /// The question is about the position after this many of the game's turns.
    pub played: usize,
    /// The answer is held back until this many seconds after the asking, so that the eye can follow.
    pub delay: f64,
}

impl Question<'_> {
    /// A question about the last position of `game`, to be answered as soon as possible.
    pub fn new(topic: Topic, game: &Game) -> Question<'_> {
        Question { topic, game, played: game.turns().len(), delay: 0.0 }
    }
}

/// One of the pictures of a file, which is drawn off the screen.
pub struct Still {
    pub picture: Picture,
    /// In dp.
    pub size: Vec2,
    /// The pixels in one dp.
    pub scale: f32,
    pub index: usize,
    pub count: usize,
}

/// Only the top screen gets input, except for `Hidden` and [`Effect::RefreshBeneath`].
pub enum Input {
    /// A control was tapped, or pressed by a key or a screen reader.
    Press(Action),
    Drag(Drag),
    /// A typed letter or digit that is no shortcut.
    Character(char),
    File(Vec<u8>),
    /// The text of a field has changed.
    Edited(Action, String),
    /// The wanted still has been taken. The last one brings the file.
    Photographed(Option<Vec<u8>>),
    /// This many seconds have passed.
    Tick(f64),
    /// The engine's answer to the screen's question.
    Answer(Topic, Answer),
    /// Something has happened in a game with a friend.
    FriendActed,
    /// A passing message for the player.
    Remark(String),
    /// The screen has just come on top, or the saved files may have changed.
    Refresh,
    /// The player has left for another window, or for a screen that covers this one.
    Hidden,
    /// The screen has been taken off the stack.
    Closed,
}

impl Input {
    /// The control that was pressed, if it is of this type.
    pub fn pressed<T: Copy + 'static>(&self) -> Option<T> {
        if let Input::Press(action) = self { action.get() } else { None }
    }

    /// The field that was changed, if it is of this type, and its text.
    pub fn edited<T: Copy + 'static>(&self) -> Option<(T, &str)> {
        if let Input::Edited(field, text) = self { Some((field.get()?, text)) } else { None }
    }
}

pub enum Effect {
    Open(Box<dyn Screen>),
    /// Opens a screen in this one's place.
    Replace(Box<dyn Screen>),
    Back,
    CloseSheets,
    /// Shows the open game, with only the home screen beneath it.
    ShowGame,
    /// Closes all screens but the home screen, since their game has gone from the table.
    ShowHome,
    /// Gives this input to the screen that is on top by then.
    Tell(Input),
    /// Refreshes the screen that lies beneath the sheets.
    RefreshBeneath,
    /// Shows a message that waits to be read.
    Notice(String),
    Focus(Action),
    ScrollToTop,
    Output(Output),
}

impl Effect {
    /// Has the top screen show a passing message.
    pub fn remark(text: String) -> Effect {
        Effect::Tell(Input::Remark(text))
    }
}

/// Carries a choice from a screen to the one that opened it. The opener keeps a clone, and takes
/// the choice when it is on top again.
pub struct Reply<T>(Rc<Cell<Option<T>>>);

impl<T> Reply<T> {
    pub fn send(&self, choice: T) {
        self.0.set(Some(choice));
    }

    /// Sends `choice`, and returns the effect that closes the sheets.
    pub fn close_with(&self, choice: T) -> Vec<Effect> {
        self.send(choice);
        vec![Effect::CloseSheets]
    }

    /// Sends `choice`, and returns the effect that has the opener take it while the sheet stays open.
    pub fn send_now(&self, choice: T) -> Vec<Effect> {
        self.send(choice);
        vec![Effect::RefreshBeneath]
    }

    pub fn take(&self) -> Option<T> {
        self.0.take()
    }
}

impl<T> Default for Reply<T> {
    fn default() -> Reply<T> {
        Reply(Rc::default())
    }
}

impl<T> Clone for Reply<T> {
    fn clone(&self) -> Reply<T> {
        Reply(self.0.clone())
    }
}

/// An effect that leaves the app.
pub enum Output {
    /// Plays a sound after this many seconds.
    Sound(Sound, f64),
    /// Gives a haptic tick after this many seconds.
    Haptic(f64),
    /// Has a screen reader say this text.
    Say(String),
    /// Has the screen's own speech said again, even if it is the same as before.
    Repeat,
    /// Shows this text as a notification if the app is out of sight. A tap on it opens the game.
    Notify(String, GameId),
    Copy(String),
    Share(String),
    /// Saves a file, given its suggested name and its content.
    SaveFile(String, Vec<u8>),
    SharePicture(String, Vec<u8>),
    Paste,
    /// Reads at most this many bytes of it, and one more.
    OpenFile(usize),
}

impl From<Output> for Effect {
    fn from(output: Output) -> Effect {
        Effect::Output(output)
    }
}

/// A control that opens a screen. The app handles it, so the screen that shows it need not.
#[derive(Clone, Copy)]
pub struct Open {
    kind: TypeId,
    pub make: fn() -> Box<dyn Screen>,
}

pub fn open<S: Screen + Default>() -> Open {
    Open { kind: TypeId::of::<S>(), make: || Box::new(S::default()) }
}

impl Hash for Open {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.kind.hash(state);
    }
}
