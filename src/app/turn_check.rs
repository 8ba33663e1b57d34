//! Looks for the player's turn in the slow games, while the app is closed.
//!
//! It saves nothing and confirms nothing, so the player's clock still waits until they open the app.

use super::incoming::link_to_game;
use crate::game::friend::seat_state::SeatState;
use crate::net::messages::{NetRequest, News, Report};
use crate::platform::write_queue::WriteQueue;
use crate::screens::data::friend_client::Wanted;
use crate::storage::games;
use crate::storage::settings::Settings;
use crate::storage::store::Store;
use crate::ui::toolkit::text::{Key, Language, Translations};

/// Returns the name for such notifications, and then a line for each game that waits: its link,
/// its number of turns and a text, with tabs between.
///
/// `exchange` gives the network's client the requests, and returns its reports of some seconds.
pub fn check_turns(
    files: WriteQueue,
    languages: &[String],
    now: u64,
    exchange: impl FnOnce(Vec<String>) -> Vec<String>,
) -> String {
    let store = &mut Store::new(files);
    let language = Language::best_for(Settings::load(store).language.iter().chain(languages));
    let words = Translations::load(language).unwrap_or_else(Translations::english);
    let mut sessions: Vec<_> = games::unfinished(store).into_iter().map(|it| it.session).collect();
    sessions.retain(|session| {
        session
            .friend()
            .is_some_and(|it| it.is_live() && it.terms().time.is_slow() && it.own().is_some())
    });
    // Joining also sends our last turn again, if the relays have forgotten it.
    let wanted = sessions.iter().filter_map(|it| it.friend()).map(|game| Wanted::of(game, ""));
    let requests = wanted.map(|it| NetRequest::Join(it.channel, it.membership).to_text());
    for report in exchange(requests.collect()) {
        if let Some(Report::News(channel, News::Heard(signer, _, text))) = Report::parse(&report)
            && let Some(session) = sessions.iter_mut().find(|session| session.is_on(channel))
            && let Ok(state) = SeatState::parse(&text)
        {
            session.receive(signer, &state, now).ok();
        }
    }
    let waiting = sessions.iter().filter(|session| session.awaits_own_turn());
    let lines = waiting.map(|session| {
        let (link, turns) = (link_to_game(session.id()), session.game().turns().len());
        format!("\n{link}\t{turns}\t{}", words.your_turn_against(session))
    });
    words.get(Key::YourTurn) + &lines.collect::<String>()
}
