//! The pages about whole games: the history, the unfinished ones, and sharing.

use super::{Button, Page, Row};
use crate::engine::Level;
use crate::game::history::{PastGame, Tally};
use crate::game::session::Opponent;
use crate::rules::{Game, Rules};
use crate::ui::action::{Action, PlayAction, ReviewAction, Sheet, Step, Transfer};
use crate::ui::app::App;
use crate::ui::text::{Icon, Key};

/// One line that tells a game from others. `minute` is when it last changed.
fn facts(app: &App, game: &Game, minute: u32) -> Vec<String> {
    let words = &app.words;
    let mut facts = vec![
        words.count(Key::Moves, game.turns().len().div_ceil(2)),
        words.ago(app.minute().saturating_sub(minute)),
    ];
    facts.extend((*game.rules() != Rules::default()).then(|| words.rules(game.rules())));
    facts
}

fn opponent_icon(opponent: Opponent) -> Icon {
    match opponent {
        Opponent::Person => Icon::People,
        Opponent::Computer { .. } => Icon::Computer,
        Opponent::ByLink => Icon::Link,
    }
}

pub fn history(app: &App) -> Page {
    let (words, page) = (&app.words, &app.history);
    let mut rows = Vec::new();
    if !page.tallies.is_empty() {
        let headings =
            [Key::Strength, Key::Won, Key::Drawn, Key::Lost].map(|key| words.get(key)).to_vec();
        let line = |tally: &Tally| {
            let counts = [tally.wins, tally.draws, tally.losses].map(|count| words.number(count));
            Some([&[words.level(Level::new(tally.level)?)][..], &counts].concat())
        };
        rows.push(Row::Figures(
            [headings].into_iter().chain(page.tallies.iter().filter_map(line)).collect(),
        ));
    }
    if page.games.is_empty() {
        rows.push(Row::Text(words.get(Key::HistoryEmpty)));
    }
    let button = |(index, past): (usize, &PastGame)| {
        let (game, computer) = (&past.record.game, past.opponent.computer_side());
        let result =
            game.outcome().map(|outcome| words.result(outcome, computer)).unwrap_or_default();
        let won = computer.is_some()
            && game.outcome().and_then(|outcome| outcome.winner) == computer.map(|side| !side);
        let icon = if won { Icon::Trophy } else { opponent_icon(past.opponent) };
        let detail =
            [vec![words.opponent(past.opponent)], facts(app, game, past.finished)].concat();
        Button::new(icon, result, Action::Review(ReviewAction::OpenPast(index)))
            .detail(words.list(&detail))
            .row()
    };
    rows.extend(page.games.iter().enumerate().map(button));
    if page.has_older || page.age > 0 {
        let turn = |icon, label, step| {
            Button::new(icon, words.get(label), Action::Review(ReviewAction::TurnPage(step)))
        };
        rows.push(Row::Buttons(vec![
            turn(Icon::Left, Key::Newer, Step::Down).enabled(page.age > 0),
            turn(Icon::Right, Key::Older, Step::Up).enabled(page.has_older),
        ]));
    }
    Page { title: words.get(Key::History), rows }
}

pub fn shelf(app: &App) -> Page {
    let words = &app.words;
    let mut rows = Vec::new();
    for (index, session) in app.games.shelved.iter().enumerate() {
        let facts = words.list(&facts(app, &session.game, session.changed));
        rows.push(Row::Heading(words.opponent(session.opponent)));
        rows.push(Row::Text(facts));
        rows.push(Row::Buttons(vec![
            Button::new(
                Icon::Play,
                words.get(Key::Resume),
                Action::Play(PlayAction::TakeUp(index)),
            ),
            Button::new(
                Icon::Bin,
                words.get(Key::DropGame),
                Action::Open(Sheet::ConfirmDrop(index)),
            ),
        ]));
    }
    Page { title: words.get(Key::UnfinishedGames), rows }
}

pub fn share(app: &App) -> Page {
    let words = &app.words;
    let button =
        |icon, label, transfer| Button::new(icon, words.get(label), Action::Transfer(transfer));
    let mut rows = Vec::new();
    if !app.game_in_view().turns().is_empty() {
        let mut outgoing = Vec::new();
        if app.abilities.share_sheet {
            outgoing.push(button(Icon::Share, Key::ShareLink, Transfer::ShareLink));
            outgoing.push(button(Icon::Share, Key::ShareRecord, Transfer::ShareRecord));
        }
        outgoing.push(button(Icon::Link, Key::CopyLink, Transfer::CopyLink));
        outgoing.push(button(Icon::Copy, Key::CopyRecord, Transfer::CopyRecord));
        outgoing.push(button(Icon::Save, Key::SaveFile, Transfer::Save));
        rows.extend([Row::Heading(words.get(Key::ThisGame)), Row::Buttons(outgoing)]);
    }
    rows.extend([
        Row::Heading(words.get(Key::AnotherGame)),
        Row::Buttons(vec![
            button(Icon::Paste, Key::Paste, Transfer::Paste),
            button(Icon::Open, Key::OpenFile, Transfer::Open),
        ]),
        Row::Text(words.get(Key::OpenHelp)),
    ]);
    Page { title: words.get(Key::ShareAndOpen), rows }
}
