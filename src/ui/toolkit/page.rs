//! What a sheet or a full page holds: a title and rows.

use super::typing::TextLimits;
use std::hash::Hash;

use macroquad::math::Rect;

use super::action::Action;
use super::canvas::Canvas;
use super::events::Direction;
use super::scene::TOUCH_SIZE;
use super::text::Icon;

pub struct Page {
    pub title: String,
    pub rows: Vec<Row>,
}

impl Page {
    /// A question or a message, with its answers beneath it.
    pub fn question(title: String, text: String, answers: Vec<Button>) -> Page {
        Page {
            title,
            rows: [Row::Text(text)]
                .into_iter()
                .chain(answers.into_iter().map(Button::row))
                .collect(),
        }
    }
}

/// Draws into the given place.
pub type Picture = Box<dyn Fn(&mut Canvas, Rect)>;

pub enum Row {
    Heading(String),
    Text(String),
    /// Buttons side by side, as many as fit.
    Buttons(Vec<Button>),
    Switch {
        label: String,
        on: bool,
        action: Action,
    },
    /// A value with buttons that lower and raise it. Each flag says whether its button is enabled.
    Stepper {
        label: String,
        value: String,
        steps: [(Action, bool); 2],
    },
    /// Short options side by side, each with whether it is chosen.
    Choice {
        label: String,
        options: Vec<(String, Action, bool)>,
    },
    /// Tells screen readers what the options in the rows that follow choose.
    Group(String),
    /// Something that a screen draws itself.
    Drawing {
        height: f32,
        draw: Picture,
    },
    /// A text with a small picture before it.
    Note {
        picture: Picture,
        text: String,
    },
    Field(Field),
    /// Runs of rows, side by side if the page is wide, and otherwise one after another.
    Columns([Vec<Row>; 2]),
    /// Cards of one height, as many to a line as fit.
    Grid(Vec<Card>),
    /// A picture, with a text beside or beneath it.
    Picture {
        picture: Picture,
        caption: String,
    },
    Card(Card),
}

/// A button with a small picture, and perhaps a second button at its end that shows only its icon.
pub struct Card {
    pub picture: Picture,
    /// The picture's width.
    pub side: f32,
    pub button: Button,
    pub extra: Option<Button>,
}

impl Card {
    pub fn new(picture: Picture, side: f32, button: Button) -> Card {
        Card { picture, side, button, extra: None }
    }

    /// A card with a picture as small as an emblem.
    pub fn badge(picture: Picture, button: Button) -> Card {
        Card::new(picture, 56.0, button)
    }

    pub fn with_extra(self, extra: impl Into<Option<Button>>) -> Card {
        Card { extra: extra.into(), ..self }
    }

    pub fn row(self) -> Row {
        Row::Card(self)
    }
}

/// A grid that follows a page's rows, and may be of any length. Only the cards near the window are made.
pub struct List<'a> {
    pub count: usize,
    /// The height of every card, before text is enlarged.
    pub height: f32,
    pub card: &'a dyn Fn(usize) -> Card,
}

/// A text that is typed in place. Each change comes to the screen as an input with `action`.
pub struct Field {
    pub label: String,
    pub text: String,
    pub limits: TextLimits,
    pub action: Action,
}

impl Row {
    pub fn field(
        label: String,
        text: &str,
        limits: TextLimits,
        control: impl Hash + 'static,
    ) -> Row {
        Row::Field(Field { label, text: text.into(), limits, action: Action::new(control) })
    }

    /// Makes an empty row as tall as one control.
    pub fn blank() -> Row {
        Row::Drawing { height: TOUCH_SIZE, draw: Box::new(|_, _| {}) }
    }

    pub fn switch(label: String, on: bool, control: impl Hash + 'static) -> Row {
        Row::Switch { label, on, action: Action::new(control) }
    }

    /// `can_step` says whether the value can change in a given direction.
    pub fn stepper<C: Hash + 'static>(
        label: String,
        value: String,
        control: impl Fn(Direction) -> C,
        can_step: impl Fn(Direction) -> bool,
    ) -> Row {
        let steps = [Direction::Backward, Direction::Forward]
            .map(|way| (Action::new(control(way)), can_step(way)));
        Row::Stepper { label, value, steps }
    }

    pub fn choice<T: Copy + PartialEq, C: Hash + 'static>(
        label: String,
        chosen: T,
        control: impl Fn(T) -> C,
        options: impl IntoIterator<Item = (String, T)>,
    ) -> Row {
        let option = |(text, value)| (text, Action::new(control(value)), value == chosen);
        Row::Choice { label, options: options.into_iter().map(option).collect() }
    }
}

/// Returns the option that follows `value` in the direction `way`. `options` are sorted by `rank`.
pub fn step<T: Copy>(
    options: &[T],
    value: T,
    way: Direction,
    rank: impl Fn(T) -> u32,
) -> Option<T> {
    let mut options = options.iter().copied();
    match way {
        Direction::Backward => options.rfind(|&option| rank(option) < rank(value)),
        Direction::Forward => options.find(|&option| rank(option) > rank(value)),
    }
}

pub struct Button {
    pub(super) icon: Option<Icon>,
    pub(super) label: String,
    pub(super) detail: String,
    pub(super) action: Action,
    pub(super) enabled: bool,
    pub(super) prominent: bool,
    /// If it is one of several options, whether it is the chosen one.
    pub(super) chosen: Option<bool>,
}

impl Button {
    pub fn new(
        icon: impl Into<Option<Icon>>,
        label: String,
        control: impl Hash + 'static,
    ) -> Button {
        Button::with_action(icon.into(), label, Action::new(control))
    }

    fn with_action(icon: Option<Icon>, label: String, action: Action) -> Button {
        Button {
            icon,
            label,
            detail: String::new(),
            action,
            enabled: true,
            prominent: false,
            chosen: None,
        }
    }

    pub fn detail(self, detail: String) -> Button {
        Button { detail, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub fn prominent(self) -> Button {
        Button { prominent: true, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Button {
        Button { chosen: Some(is_chosen), ..self }
    }

    /// A row that holds only this button.
    pub fn row(self) -> Row {
        Row::Buttons(vec![self])
    }
}
