//! The new-game page, the menu, and the questions and notices.

use super::{Button, Page, Row};
use crate::game::lessons::Lesson;
use crate::game::session::Opponent;
use crate::rules::{Rules, Side};
use crate::ui::action::{Action, Change, LearnAction, Mode, PlayAction, Sheet, Step};
use crate::ui::app::{Activity, App};
use crate::ui::text::{Icon, Key};

fn opener(app: &App, icon: Icon, label: Key, sheet: Sheet) -> Button {
    Button::new(icon, app.words.get(label), Action::Open(sheet))
}

fn other_pages(app: &App) -> Vec<Button> {
    let mut buttons = vec![
        opener(app, Icon::Learn, Key::Learn, Sheet::Lessons),
        opener(app, Icon::Puzzle, Key::Puzzles, Sheet::Puzzles),
        opener(app, Icon::History, Key::History, Sheet::History),
        opener(app, Icon::Share, Key::ShareAndOpen, Sheet::Share),
        opener(app, Icon::Book, Key::Rules, Sheet::Rules),
        opener(app, Icon::Settings, Key::Settings, Sheet::Settings),
    ];
    if !app.games.shelved.is_empty() {
        buttons.insert(0, opener(app, Icon::Shelf, Key::UnfinishedGames, Sheet::Shelf));
    }
    buttons
}

pub fn new_game(app: &App, welcome: bool) -> Page {
    let (words, settings) = (&app.words, &app.settings);
    let start = |icon, label, mode| {
        Button::new(icon, words.get(label), Action::Play(PlayAction::Start(mode)))
    };
    let side = words.by_side(settings.next_colour(), Key::YouPlayWhite, Key::YouPlayBlack);
    let level = settings.level.number();
    let colour = |label, side| (label, Action::Set(Change::Colour(side)), settings.colour == side);
    let mut rows = vec![
        start(Icon::Computer, Key::PlayComputer, Mode::Computer)
            .detail(words.list(&[words.level(settings.level), side]))
            .prominent()
            .row(),
        Row::Stepper {
            label: words.get(Key::Strength),
            value: words.numbered_level(settings.level),
            down: (Action::Set(Change::Level(Step::Down)), level > 1),
            up: (Action::Set(Change::Level(Step::Up)), level < 8),
        },
        Row::Choice {
            label: words.get(Key::YourColour),
            options: vec![
                colour(words.side(Side::White), Some(Side::White)),
                colour(words.side(Side::Black), Some(Side::Black)),
                colour(words.get(Key::Alternate), None),
            ],
        },
        Row::Buttons(vec![
            start(Icon::People, Key::TwoPlayers, Mode::TwoPlayers),
            start(Icon::Link, Key::PlayByLink, Mode::ByLink),
        ]),
        Button::new(Icon::Board, words.rules(&settings.rules), Action::Open(Sheet::Variants))
            .detail(words.get(Key::OtherGames))
            .row(),
    ];
    if settings.rules != Rules::default() {
        let standard = Action::Set(Change::Variant(Rules::default().variant()));
        rows.push(Button::new(Icon::Again, words.get(Key::StandardGame), standard).row());
    }
    if welcome && !settings.tutorial_offered {
        let first_lesson = Action::Learn(LearnAction::Lesson(Lesson::ALL[0]));
        let offer = Button::new(Icon::Learn, words.get(Key::TutorialOffer), first_lesson);
        rows.insert(4, offer.detail(words.get(Key::TutorialOfferDetail)).row());
    }
    if welcome {
        rows.push(Row::Buttons(other_pages(app)));
    }
    Page { title: words.get(if welcome { Key::AppName } else { Key::NewGame }), rows }
}

pub fn menu(app: &App) -> Page {
    let (words, session) = (&app.words, &app.games.current);
    let mut rows = vec![opener(app, Icon::Plus, Key::NewGame, Sheet::NewGame).prominent().row()];
    if matches!(app.activity, Activity::Play) && session.in_progress() {
        let offer = match session.opponent {
            Opponent::Computer { .. } => Action::Play(PlayAction::OfferDraw),
            _ => Action::Open(Sheet::ConfirmDraw),
        };
        rows.push(Row::Buttons(vec![
            Button::new(Icon::Handshake, words.get(Key::OfferDraw), offer),
            opener(app, Icon::Flag, Key::Resign, Sheet::ConfirmResign),
        ]));
    }
    rows.push(Row::Buttons(other_pages(app)));
    Page { title: words.get(Key::Menu), rows }
}

pub fn about(app: &App) -> Page {
    let words = &app.words;
    let version = words.fill(Key::AboutVersion, &[("version", env!("CARGO_PKG_VERSION"))]);
    let rows = vec![
        Row::Text(words.get(Key::AppDescription)),
        Row::Text(version),
        Row::Text(words.get(Key::AboutCredits)),
        Row::Heading(words.get(Key::Keyboard)),
        Row::Text(words.get(Key::KeyboardHelp)),
    ];
    Page { title: words.get(Key::About), rows }
}

pub fn notice(app: &App) -> Page {
    let text = app.notices.first().cloned().unwrap_or_default();
    let ok = Button::new(Icon::Check, app.words.get(Key::Ok), Action::Cancel).prominent();
    Page { title: app.words.get(Key::AppName), rows: vec![Row::Text(text), ok.row()] }
}

/// A question whose answers are `buttons`, or Cancel.
fn question(app: &App, title: Key, text: String, mut buttons: Vec<Button>, cancel: Key) -> Page {
    buttons.push(Button::new(Icon::Close, app.words.get(cancel), Action::Cancel));
    let rows =
        std::iter::once(Row::Text(text)).chain(buttons.into_iter().map(Button::row)).collect();
    Page { title: app.words.get(title), rows }
}

fn answer(app: &App, icon: Icon, label: Key, action: PlayAction) -> Button {
    Button::new(icon, app.words.get(label), Action::Play(action))
}

pub fn confirm_new(app: &App, mode: Mode) -> Page {
    let buttons = vec![
        answer(app, Icon::Shelf, Key::KeepForLater, PlayAction::Replace { mode, keep: true })
            .prominent(),
        answer(app, Icon::Bin, Key::DropGame, PlayAction::Replace { mode, keep: false }),
    ];
    question(app, Key::NewGame, app.words.get(Key::AskNewGame), buttons, Key::Cancel)
}

pub fn confirm_drop(app: &App, index: usize) -> Page {
    let drop = answer(app, Icon::Bin, Key::DropGame, PlayAction::DropShelved(index));
    question(app, Key::UnfinishedGames, app.words.get(Key::AskDrop), vec![drop], Key::Cancel)
}

pub fn confirm_resign(app: &App) -> Page {
    let text = app.words.by_side(
        app.games.current.acting_side(),
        Key::AskResignWhite,
        Key::AskResignBlack,
    );
    let resign = answer(app, Icon::Flag, Key::Resign, PlayAction::Resign);
    question(app, Key::Resign, text, vec![resign], Key::Cancel)
}

pub fn confirm_draw(app: &App) -> Page {
    let text =
        app.words.by_side(app.games.current.acting_side(), Key::AskDrawWhite, Key::AskDrawBlack);
    let accept = answer(app, Icon::Handshake, Key::AcceptDraw, PlayAction::OfferDraw);
    question(app, Key::OfferDraw, text, vec![accept], Key::PlayOn)
}
