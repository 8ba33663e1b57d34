//! What must hold after each of the monkey's steps.

use std::collections::BTreeMap;

use super::Step;
use crate::app::screen_tests::driver::Driver;
use crate::game::house_rules::carried_over;
use crate::game::notes::new_phase;
use crate::game::players::Player;
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::platform::write_queue::WriteQueue;
use crate::platform::{HostEvent, Role};
use crate::rules::{Position, Rules, Turn};
use crate::screens::play::game::PlayScreen;
use crate::screens::play::time::{ClockOf, TimeSheet};
use crate::screens::play::variants::VariantsSheet;
use crate::storage::analyses::SavedAnalysis;
use crate::storage::file_name::{Counted, GameStatus, Kept};
use crate::storage::games;
use crate::storage::history::Standing;
use crate::storage::settings::Settings;
use crate::storage::store::Store;
use crate::ui::toolkit::text::{Key, isolated};

/// The saved files as a new copy would find them, and what the copy in use shows.
pub struct Snapshot {
    games: BTreeMap<GameId, Session>,
    /// One line a field.
    saved_settings: Vec<String>,
    own_settings: Vec<String>,
    on_table: Option<Session>,
    shows_men: bool,
    shows_clock_sheet: bool,
    asks_to_delete: bool,
    /// The house rules as the player chose them, while the list of variants is open.
    house_rules: Option<Rules>,
    results: u32,
}

fn fields(settings: &Settings) -> Vec<String> {
    let Settings {
        volume,
        muted,
        theme,
        language,
        large_text,
        time_control,
        level,
        colour,
        rules,
        ..
    } = settings;
    let fields: [&dyn std::fmt::Debug; _] =
        [volume, muted, theme, language, large_text, time_control, level, colour, rules];
    fields.map(|field| format!("{field:?}")).into()
}

impl Snapshot {
    pub fn of(driver: &Driver) -> Snapshot {
        let store = &mut Store::new(WriteQueue::immediate(driver.host.memory.clone()));
        let files = games::names(store)
            .into_iter()
            .filter(|name| name.kept() != Kept::ResultOnly)
            .map(|name| games::load(store, name).expect("a game that loads"));
        let games = files.map(|file| (file.game.session.id(), file.game.session)).collect();
        let results = totals_equal_games(&games, store);
        // Whatever the app has written, it must read back without a notice.
        SavedAnalysis::load_all(store);
        let saved_settings = fields(&Settings::load(store));
        assert_eq!(store.take_notices(), []);
        let has_points = driver.app.scene.controls().any(|(_, item)| item.reach.is_some());
        Snapshot {
            games,
            saved_settings,
            own_settings: fields(&driver.app.data.settings),
            on_table: driver.app.data.session().cloned(),
            shows_men: has_points && driver.top::<PlayScreen>().is_some(),
            results,
            asks_to_delete: driver.shows(&driver.app.data.words.get(Key::AskDelete)),
            house_rules: driver
                .top::<VariantsSheet>()
                .map(|_| house_rules(&driver.app.data.settings)),
            shows_clock_sheet: driver
                .top::<TimeSheet>()
                .is_some_and(|sheet| sheet.clock == ClockOf::ThisGame),
        }
    }

    /// The most time that a game is known to have been charged.
    fn spent(&self, id: GameId) -> f64 {
        let known = self
            .games
            .get(&id)
            .into_iter()
            .chain(self.on_table.iter().filter(|game| game.id() == id));
        known.map(|game| game.state().clock.spent.iter().sum()).fold(0.0, f64::max)
    }
}

fn house_rules(settings: &Settings) -> Rules {
    let kept = settings
        .house_rules
        .filter(|&it| carried_over(it, settings.rules.variant()) == settings.rules);
    carried_over(kept.unwrap_or(settings.rules), Default::default())
}

/// Returns how many results count.
fn totals_equal_games(games: &BTreeMap<GameId, Session>, store: &mut Store) -> u32 {
    let mut expected = [0; 3];
    for name in games::names(store) {
        if let GameStatus::Finished { counted: Some((_, result)), kept: Kept::ResultOnly, .. } =
            name.status
        {
            expected[(result as usize).saturating_sub(1)] += 1;
        }
    }
    for game in games.values().filter(|game| !game.state().help.practice) {
        if let Some(((computer, _), outcome)) = game.players().computer().zip(game.game().outcome())
        {
            expected[outcome.winner.map_or(1, |winner| if winner == computer { 2 } else { 0 })] +=
                1;
        }
    }
    let totals = Standing::load(store).totals;
    let sum = |result| totals.iter().map(|level| level.count(result)).sum::<u32>();
    let counted =
        [sum(Counted::Won) + sum(Counted::WonWithHelp), sum(Counted::Drawn), sum(Counted::Lost)];
    assert_eq!(counted, expected, "the totals differ from the games");
    counted.iter().sum()
}

/// What the player has earned or chosen stays.
fn nothing_earned_is_lost(before: &Snapshot, step: &Step, after: &Snapshot) {
    assert!(after.results >= before.results, "a result has stopped counting");
    for (id, new) in &after.games {
        let old = before.games.get(id);
        if let Some(old) = old.filter(|old| old.has_counted()) {
            assert_eq!(new.game(), old.game(), "a result has changed");
        } else if let Some(next) = new.next_in_match().filter(|_| old.is_some()) {
            assert!(after.games.contains_key(&next.id()), "a match has lost its score");
        }
        if old.is_some_and(|old| new.game().turns().len() < old.game().turns().len()) {
            let left = new.mover().map(|side| new.clock(side).map_or(10.0, |clock| clock.left));
            assert!(left > Some(9.0), "an undo has left no time to move");
        }
    }
    if let Some((old, new)) =
        before.house_rules.zip(after.house_rules).filter(|_| !matches!(step, Step::Host(_)))
    {
        assert_eq!(new, old, "choosing a game has wiped the house rules");
    }
}

pub fn step(before: &Snapshot, step: &Step, after: &Snapshot) {
    nothing_earned_is_lost(before, step, after);
    // The sheet closes when its choice is confirmed.
    let may_change_clock = before.shows_clock_sheet && !after.shows_clock_sheet;
    let has_new_result = after.on_table.as_ref().is_some_and(Session::has_counted);
    for (id, old) in &before.games {
        let Some(new) = after.games.get(id) else {
            // Redo replaces a copy for practice with the game itself.
            let is_replaced = has_new_result && old.state().help.practice;
            assert!(before.asks_to_delete || is_replaced, "a game has vanished");
            continue;
        };
        // A rematch with more time begins with its clock being set.
        game_is_the_same(old, new, may_change_clock || !old.has_begun() && old.earlier_games() > 0);
        let redoable = new.state().undone.iter().rev();
        let kept: Vec<Turn> = new.game().turns().iter().chain(redoable).copied().collect();
        let takes_back = matches!(step, Step::DoubleTap(_)) && new.state().help.undo;
        assert!(kept.starts_with(old.game().turns()) || takes_back, "a game has lost a turn");
    }
    if let Some((old, new)) = before.on_table.as_ref().zip(after.on_table.as_ref()) {
        let is_own_doing = before
            .games
            .get(&old.id())
            .is_none_or(|saved| saved.time_control() == old.time_control());
        if old.id() == new.id() && is_own_doing {
            game_is_the_same(old, new, may_change_clock);
        }
    }
    // A copy learns of the other's moves when it is told of them, or when it next has to save.
    let is_told =
        matches!(step, Step::Restart | Step::Host(HostEvent::Shown | HostEvent::FilesChanged));
    let may_be_stale = !is_told
        && before.on_table.as_ref().map(Session::game)
            == after.on_table.as_ref().map(Session::game);
    if let Some(open) = after.on_table.as_ref().filter(|open| !open.is_untouched() && !may_be_stale)
    {
        assert_eq!(
            after.games.get(&open.id()).map(Session::game),
            Some(open.game()),
            "the open game is not saved"
        );
    }
    if !before.shows_men && !matches!(step, Step::DoubleTap(_) | Step::Drag(..)) {
        let is_charged = |&id: &GameId| after.spent(id) > before.spent(id) + 0.02;
        assert!(!after.games.keys().any(is_charged), "time was charged while the men were hidden");
    }

    for field in 0..after.saved_settings.len() {
        let was_set = !is_told && after.own_settings[field] != before.own_settings[field];
        let expected = if was_set { &after.own_settings } else { &before.saved_settings };
        // A double tap can turn a switch twice, which sets it to what this copy had.
        let was_set_twice = matches!(step, Step::DoubleTap(_))
            && after.saved_settings[field] == after.own_settings[field];
        assert!(
            after.saved_settings[field] == expected[field] || was_set_twice,
            "a setting has changed unasked"
        );
    }
}

fn game_is_the_same(old: &Session, new: &Session, may_change_clock: bool) {
    assert_eq!(
        (new.players(), new.game().rules()),
        (old.players(), old.game().rules()),
        "a game has changed unasked"
    );
    assert!(
        may_change_clock || new.time_control() == old.time_control(),
        "a game's clock has changed unasked"
    );
}

/// The screen on top, the men on the table, and whether a turn can be redone.
pub type VisibleState = (u64, Option<(Position, bool)>);

pub fn visible_state(driver: &Driver) -> VisibleState {
    let game = driver.app.data.session().map(|session| (session.men(), session.state().help.undo));
    (driver.app.scene.screen, game)
}

/// After a tap that has changed the screen or played a man, its double does nothing.
pub fn second_tap(before: &VisibleState, between: &VisibleState, after: &VisibleState) {
    let has_played = before.1 != between.1 && between.1.is_some_and(|(_, has_undone)| !has_undone);
    assert!(
        between == after || before.0 == between.0 && !has_played,
        "the second half of a double tap has acted"
    );
}

pub fn prompt(driver: &Driver) {
    if driver.top::<PlayScreen>().is_none() {
        return;
    }
    let (session, words, items) =
        (driver.session(), &driver.app.data.words, &driver.app.scene.items);
    let title = &items.iter().find(|item| item.role == Role::Heading).unwrap().label;
    let says = |key| driver.app.scene.speech.contains(&words.get(key));
    let (players, to_move) = (session.players(), session.game().position().side_to_move());
    let agrees = match session.game().outcome() {
        _ if *title == words.get(Key::LookingBack) => session.has_begun(),
        Some(_) => {
            let result = words.result_of(session);
            *title == result
                && driver.shows(&words.cause_of(session))
                && !says(Key::RefusedNotYourTurn)
                && !says(Key::DrawDeclined)
        }
        None if session.is_paused() => *title == words.get(Key::Paused),
        None => {
            let is_alone = players.is_local(to_move) && players.opponent() != Player::Local;
            let turn = match players[to_move] {
                Player::Computer(level) => {
                    words.fill(Key::NameToPlay, &[("name", &isolated(&words.level(level)))])
                }
                _ if is_alone => words.get(Key::YourTurn),
                _ if words.name(session.name(to_move)).is_some() => {
                    words.fill(Key::NameToPlay, &[("name", &isolated(session.name(to_move)))])
                }
                _ => words.to_play(to_move),
            };
            // A remark may take the place of the rest.
            let is_new_phase = new_phase(session.game()).is_some();
            let waits = [Key::Hint, Key::OfferDraw].iter().any(|&key| *title == words.get(key));
            let is_mill = session.partial().is_some() && *title == words.get(Key::SaidMill);
            (*title == turn || waits || is_mill || is_new_phase)
                && (!players.is_local(to_move) || !says(Key::RefusedNotYourTurn))
                && (session.partial().is_some() || !says(Key::DoCapture))
                && (session.partial().is_none() || !says(Key::DoPlace))
        }
    };
    assert!(agrees, "the prompt disagrees with the position: {}", driver.app.scene.speech);
}
