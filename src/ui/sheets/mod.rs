//! The pages that lie over the table. Each is a list of rows, laid out by `frame` and `rows`.

mod frame;
mod games;
mod learn;
mod menus;
mod rows;
mod rules_page;
mod settings;

pub use frame::draw;
pub use settings::DRAW_LIMITS;

use super::action::{Action, Sheet};
use super::app::App;
use super::table::marks::Marks;
use super::text::Icon;
use crate::rules::{Board, PointSet};

pub struct Page {
    pub title: String,
    pub rows: Vec<Row>,
}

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
    /// A value between a button that lowers it and one that raises it, each with whether it can.
    Stepper {
        label: String,
        value: String,
        down: (Action, bool),
        up: (Action, bool),
    },
    /// Short options side by side.
    Choice {
        label: String,
        options: Vec<(String, Action, bool)>,
    },
    /// Columns of figures under their headings, which are the first row.
    Figures(Vec<Vec<String>>),
    /// Small numbered buttons, each with its label and whether it is done.
    Numbers(Vec<(String, Action, bool)>),
    /// A board, with a text beside or beneath it.
    Picture {
        board: Board,
        men: [PointSet; 2],
        marks: Marks,
        caption: String,
    },
}

pub struct Button {
    icon: Option<Icon>,
    label: String,
    detail: String,
    action: Action,
    enabled: bool,
    look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Prominent,
    Radio { on: bool },
}

impl Button {
    fn new(icon: impl Into<Option<Icon>>, label: String, action: Action) -> Button {
        let (detail, look) = (String::new(), Look::Plain);
        Button { icon: icon.into(), label, detail, action, enabled: true, look }
    }

    fn radio(label: String, action: Action, on: bool) -> Button {
        Button { look: Look::Radio { on }, ..Button::new(None, label, action) }
    }

    fn detail(self, detail: String) -> Button {
        Button { detail, ..self }
    }

    fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    fn prominent(self) -> Button {
        Button { look: Look::Prominent, ..self }
    }

    /// A row that holds only this button.
    fn row(self) -> Row {
        Row::Buttons(vec![self])
    }
}

pub fn page(app: &App, sheet: Sheet) -> Page {
    match sheet {
        Sheet::Welcome | Sheet::NewGame => menus::new_game(app, sheet == Sheet::Welcome),
        Sheet::Menu => menus::menu(app),
        Sheet::About => menus::about(app),
        Sheet::Notice => menus::notice(app),
        Sheet::ConfirmNew(mode) => menus::confirm_new(app, mode),
        Sheet::ConfirmResign => menus::confirm_resign(app),
        Sheet::ConfirmDraw => menus::confirm_draw(app),
        Sheet::ConfirmDrop(index) => menus::confirm_drop(app, index),
        Sheet::Settings => settings::settings(app),
        Sheet::Language => settings::language(app),
        Sheet::Variants => settings::variants(app),
        Sheet::Rules => rules_page::page(app),
        Sheet::Lessons => learn::lessons(app),
        Sheet::Puzzles => learn::puzzles(app),
        Sheet::History => games::history(app),
        Sheet::Shelf => games::shelf(app),
        Sheet::Share => games::share(app),
    }
}
