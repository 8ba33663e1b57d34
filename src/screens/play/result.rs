//! The sheet after a finished game, which says who won and why, and offers what to play next.

use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::game::command::Command;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::rules::Cause;
use crate::screens::data::Data;
use crate::screens::learn::review::ReviewScreen;
use crate::screens::online::lobby::LobbySheet;
use crate::screens::online::send_invitation::{needs_link, send_link};
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::game_summary;
use crate::screens::shared::start::{rematch, show_new_game, show_next_game};
use crate::storage::file_name::{Counted, counted, is_rated};
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::confetti;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};

#[derive(Default)]
pub struct ResultSheet {
    /// The rating before and after this game, if it counts.
    rating: Option<[u32; 2]>,
    /// Whether this is the player's first win against the computer.
    is_first_win: bool,
    /// For how many seconds the sheet has been open.
    age: f64,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    NextLevel(Level),
    MoreTime(TimeControl),
    Rematch,
    Review,
    SendLink,
    NewOpponent,
    Home,
}

/// The level above the one that has just been beaten.
fn next_level(session: &Session) -> Option<Level> {
    let (side, level) = session.players().computer()?;
    let is_won = session.game().outcome()?.winner == Some(!side) && !session.state().help.practice;
    Level::new(level.number() + 1).filter(|_| is_won)
}

impl Screen for ResultSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        // Another copy may have taken the last turn back, or a late turn may have undone a claim.
        let Some(session) = data.session().filter(|session| session.mover().is_none()).cloned()
        else {
            return matches!(input, Input::Refresh | Input::FriendActed)
                .then_some(Effect::Back)
                .into_iter()
                .collect();
        };
        if let Input::Refresh = input {
            let standing = data.standing();
            self.rating = standing.ratings.last_chunk().copied().filter(|_| is_rated(&session));
            let wins = standing
                .totals
                .iter()
                .map(|it| it.count(Counted::Won) + it.count(Counted::WonWithHelp));
            let is_won =
                matches!(counted(&session), Some((_, Counted::Won | Counted::WonWithHelp)));
            self.is_first_win = is_won && wins.sum::<u32>() <= 1;
        } else if let Input::Tick(seconds) = input {
            self.age += seconds;
        }
        match input.pressed() {
            Some(Control::NextLevel(level)) => {
                data.settings.level = level;
                let next = session.rematch(data.new_id());
                let players = Players::new(next.players().own_side(), Player::Computer(level));
                let next =
                    Session::start(next.id(), players, next.game().clone(), next.time_control());
                show_new_game(next.alternating(session.state().alternates), data)
            }
            Some(Control::MoreTime(time)) => {
                let Some(mut next) = data.rematch() else { return Vec::new() };
                next.session
                    .apply(next.session.side_at_screen(), Command::SetTimeControl(time))
                    .ok();
                show_next_game(next, data)
            }
            Some(Control::Rematch) => rematch(data),
            Some(Control::Review) => {
                vec![Effect::Replace(Box::new(ReviewScreen::of_session(&session)))]
            }
            Some(Control::SendLink) => vec![Effect::CloseSheets, send_link(&session, data)],
            Some(Control::NewOpponent) => {
                vec![
                    Effect::CloseSheets,
                    Effect::Back,
                    Effect::Open(Box::new(LobbySheet::default())),
                ]
            }
            Some(Control::Home) => vec![Effect::CloseSheets, Effect::Back],
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let Some((session, outcome)) =
            data.session().and_then(|session| Some((session, session.game().outcome()?)))
        else {
            return;
        };
        let emblem = match outcome.winner.map(|side| (session.players()[side], session.name(side)))
        {
            None => Emblem::of_icon(Icon::Handshake),
            Some((Player::Local, "")) => Emblem::of_icon(Icon::Trophy),
            Some((player, name)) => Emblem::of(player, name),
        };
        let is_helped = matches!(counted(session), Some((_, Counted::WonWithHelp)));
        let caption = [words.cause_of(session)].into_iter().chain(self.standing(session, words));
        let caption = caption.chain(is_helped.then(|| words.get(Key::HelpedWin)));
        let mut rows = vec![Row::Note {
            picture: emblem.picture(),
            text: caption.collect::<Vec<_>>().join("\n"),
        }];

        let button = |icon, label, control| Button::new(icon, words.get(label), control);
        let mut others = vec![
            button(Icon::Chart, Key::Review, Control::Review)
                .enabled(!session.game().turns().is_empty()),
        ];
        let (again, more) =
            (button(Icon::Again, Key::Rematch, Control::Rematch), session.time_control().doubled());
        if let Some(level) = next_level(session) {
            let next = Button::new(
                None,
                words.fill(Key::NextOpponent, &[("name", &words.level(level))]),
                Control::NextLevel(level),
            );
            rows.push(
                Card::badge(
                    Emblem::of_level(level).picture(),
                    next.detail(words.manner(level)).prominent(),
                )
                .row(),
            );
            others.insert(0, again);
        } else if outcome.cause == Cause::Time && session.friend().is_none() {
            let slower = button(Icon::Timer, Key::RematchMoreTime, Control::MoreTime(more));
            rows.push(slower.detail(words.time_control(more)).prominent().row());
            others.insert(0, again);
        } else if needs_link(session, data) {
            let send = button(Icon::Link, Key::SendLink, Control::SendLink);
            rows.push(send.detail(words.get(Key::SendThisLink)).prominent().row());
            others.insert(0, again);
        } else {
            let asked = data
                .is_asked_for_rematch(session)
                .then(|| words.about_friend(Key::FriendRematch, session));
            let again = again.detail(asked.unwrap_or_default()).prominent();
            let game = session.friend();
            rows.extend(
                (!session.is_watched() && !game.is_some_and(|it| data.is_blocked(it)))
                    .then(|| again.row()),
            );
            let is_online = game.is_some_and(|game| game.kept().stranger.is_some());
            rows.extend(
                is_online
                    .then(|| button(Icon::Globe, Key::NewOpponent, Control::NewOpponent).row()),
            );
            others.push(button(Icon::Home, Key::Home, Control::Home));
        }
        rows.push(Row::Buttons(others));
        let title =
            if self.is_first_win { words.get(Key::FirstWin) } else { words.result_of(session) };
        sheet::draw_in_column(canvas, &Page { title, rows });
        if self.celebrates(data) {
            confetti::draw(canvas, self.age);
        }
    }

    fn next_wake(&self, data: &Data) -> Option<f64> {
        self.celebrates(data).then_some(0.0)
    }
}

impl ResultSheet {
    fn celebrates(&self, data: &Data) -> bool {
        self.is_first_win && self.age < confetti::SECONDS && !data.reduced_motion()
    }

    /// The new rating, or the score of a run of rematches.
    fn standing(&self, session: &Session, words: &Translations) -> Option<String> {
        let rating = self.rating.map(|[before, after]| {
            let change = format!(
                "\u{2066}{}{}\u{2069}",
                if after < before { '-' } else { '+' },
                words.number(after.abs_diff(before))
            );
            format!("{} ({change})", words.fill(Key::YourRating, &[("n", &words.number(after))]))
        });
        rating.or(game_summary::score(session, words))
    }
}
