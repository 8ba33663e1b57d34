//! Links of version 1. They name no game, so if a saved game has gone past one, the player decides.

use crate::game::links;
use crate::game::players::{Player, Players};
use crate::game::state::GameId;
use crate::record::Record;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::records::seat_names;
use crate::screens::shared::start::{show_game, show_saved_game};
use crate::storage::open_game::OpenGame;
use crate::ui::board::motion::Pace;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

pub struct OldLinkSheet {
    pub known: GameId,
    pub sent: Record,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Known,
    Another,
}

/// Goes on with the game that `sent` answers, or else starts one as the side to move, unless it
/// has ended.
pub fn play_by_link(record: &Record, data: &mut Data) -> Option<Vec<Effect>> {
    let sent = &record.game;
    let waiting = data.unfinished_games();
    let answered = waiting.iter().filter_map(|known| links::continued(&known.session, sent));
    // If several games fit, choose the one to which the link adds least.
    let answered = answered.filter(|(_, events)| !events.is_empty());
    if let Some((session, events)) = answered.min_by_key(|(_, events)| events.len())
        && let Some(mut game) = data.load_game(session.id())
    {
        game.session = session;
        let mut effects = show_game(game, data);
        effects.extend(feedback::of_events(&events, Pace::Watched, None, data));
        return Some(effects);
    }
    let players = Players::new(sent.position().side_to_move(), Player::Friend);
    let session = data.new_session(players, sent.clone()).named(seat_names(record));
    sent.outcome().is_none().then(|| show_game(OpenGame::new(session), data))
}

impl Screen for OldLinkSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match input.pressed() {
            Some(Control::Known) => show_saved_game(self.known, data),
            Some(Control::Another) => play_by_link(&self.sent, data).unwrap_or_default(),
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let mut answers = vec![
            Button::new(Icon::Board, words.get(Key::ShowThatGame), Control::Known).prominent(),
        ];
        if self.sent.game.outcome().is_none() {
            answers.push(Button::new(Icon::Plus, words.get(Key::IsAnotherGame), Control::Another));
        }
        let (title, text) = (words.get(Key::AFriend), words.get(Key::LinkKnown));
        sheet::draw(canvas, &Page::question(title, text, answers));
    }
}
