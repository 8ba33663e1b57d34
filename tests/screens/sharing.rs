//! Records and links, going out and coming in.

use super::driver::Driver;
use super::sample_games::{game_ending, random_game};
use crate::platform::HostEvent;
use crate::record::{MAX_RECORD_BYTES, Record, turns_text};
use crate::rules::{Cause, Game, Rules, Side, Variant};
use crate::ui::toolkit::events::{Direction, KeyPress};
use crate::ui::toolkit::text::{Key, LANGUAGES};

fn first_link(turns: &str) -> HostEvent {
    let mut game = Game::new(Rules::default());
    turns.split_whitespace().for_each(|turn| game.try_play(turn.parse().unwrap()).unwrap());
    HostEvent::Link(Record::new(game).to_link())
}

fn by_first_links(turns: &str) -> Driver {
    let mut driver = Driver::new();
    driver.hear(first_link(turns));
    driver
}

fn send_link(from: &mut Driver, to: &mut Driver) {
    from.press("Send link");
    let (_, fragment) = from.host.clipboard.split_once('#').unwrap();
    to.hear(HostEvent::Link(fragment.into()));
}

/// The turns of a game that Morabaraba has drawn, and that goes on in Twelve Men's Morris.
pub fn fits_two_variants() -> String {
    let games = (0..).map(|seed| random_game(Rules::new(Variant::Morabaraba), seed, |_, _| true));
    let is_drawn_early =
        |game: &Game| game.turns_until_draw() == Some(0) && game.quiet_turns() == 10;
    turns_text(games.into_iter().find(is_drawn_early).unwrap().turns())
}

#[test]
fn what_the_reader_inferred_or_skipped_is_said_over_the_review() {
    let mut driver = Driver::new();
    driver.paste("a7 d1 b6 d2 c5xd1\nWhite offers a draw");
    driver.expect("The rules seem to be those of Twelve Men's Morris. It also fits: Morabaraba.");
    driver.expect("Line 2: “White offers a draw” was skipped as a remark.");
    driver.press("OK");
    assert_eq!(driver.game_in_view().rules().variant(), Variant::Twelve);
}

#[test]
fn the_player_chooses_between_variants_that_differ_in_the_result() {
    for (name, variant) in [("Morabaraba", Variant::Morabaraba), ("Twelve", Variant::Twelve)] {
        let mut driver = Driver::new();
        driver.paste(&fits_two_variants());
        driver.expect("Choose the game");
        driver.press(name);
        let game = driver.game_in_view();
        assert_eq!(game.rules().variant(), variant);
        assert_eq!(game.outcome().is_some(), variant == Variant::Morabaraba);
        driver.back();
        assert!(driver.app.stack.is_at_home());
    }
}

#[test]
fn a_position_alone_opens_as_a_game_without_turns() {
    let mut driver = Driver::new();
    driver.paste("********/O*******/******** b p p 1 8 0 9 0 0 1");
    driver.wait(1.0);
    driver.expect("d6, white man");
    assert_eq!(driver.game_in_view().positions().len(), 1);
}

#[test]
fn several_games_are_listed_and_the_list_waits_beneath_each() {
    let mut driver = Driver::new();
    let named = "[White \"North\"] [Black \"South\"] [Date \"2026.03.11\"] 1. d6 f4 2. b4 0-1";
    driver.paste(&format!("{named}\n\n1. d6 d6\n\nClub night\n1. a1"));
    let shown = driver.screen_text().replace(['\u{2068}', '\u{2069}'], "");
    for row in [
        "3 games",
        "Game 1 · North – South. Black wins · 2 moves · 2026.03.11",
        "Game 2. Black's move 1, d6, is not allowed. That point is taken.",
        "Game 3 · Club night. Black to play · 1 move",
    ] {
        assert!(shown.contains(row), "no {row} on {shown}");
    }
    driver.press("Game 2 > OK > Game 3");
    assert_eq!(turns_text(driver.game_in_view().turns()), "a1");
    driver.press("Close > Game 1");
    assert_eq!(turns_text(driver.game_in_view().turns()), "d6 f4 b4");
}

#[test]
fn a_megabyte_of_games_is_listed_and_only_those_in_sight_are_read() {
    let mut driver = Driver::new();
    driver.paste(&"1. d6 f4 2. b4 1-0\n\n".repeat(MAX_RECORD_BYTES / 20));
    driver.expect("One moment");
    driver.expect("Game 5");
    driver.wait(10.0);
    driver.expect("50000 games");
    driver.key(KeyPress::End(Direction::Forward));
    driver.wait(1.0);
    driver.expect("Game 50000");
    driver.expect_no("Game 49950");
}

#[test]
fn no_refusal_or_note_shows_english_in_another_language() {
    let rows = ".../.../.../....../.../.../...";
    let texts = [
        "[Position \"WW/B w 0 0\"]".into(),
        format!("{rows} q 9 9"),
        format!("{rows} w 13 9"),
        format!("{rows} w 9 2"),
        format!("[Variant \"9\"] {rows} w 9 9 d6-d7 -"),
        format!("[Variant \"9\"] {rows} w 9 9 d9-d7 -"),
        format!("[Variant \"9\"] {rows} w 9 9 d4-d7 -"),
        "********/********/******** w p p 0 9".into(),
        "********/OO@@***O/******** w p r 3 6 2 7 moves a1".into(),
        "X*******/OO@@***O/******** w p r 3 6 2 7 moves xf4".into(),
        "position startpos moves d6 f4 b6 f2 f6".into(),
        "a7 d1 b6 d2 ; c5xd1\na1".into(),
    ];
    for language in LANGUAGES.iter().filter(|language| ["ru", "fa"].contains(&language.code)) {
        let mut driver = Driver::new();
        driver.app.data.settings.language = Some(language.code.into());
        driver.frame(Vec::new());
        for text in &texts {
            driver.paste(text);
            let shown = driver.screen_text().replace("FEN", "").replace("OK", "");
            let mut words = shown.split(|letter: char| !letter.is_ascii_alphabetic());
            assert!(words.all(|word| word.len() < 3), "{text}: {shown}");
            assert!(driver.app.stack.has_notice(), "{text}");
            driver.choose(Key::Ok);
        }
    }
}

#[test]
fn a_copied_or_saved_game_opens_again_beside_the_one_in_progress() {
    for (out, back) in
        [("Copy moves", "Paste"), ("Save to a file > OK > Back > Close", "Open a file")]
    {
        let mut driver = Driver::after("d6 f4 b6 f2 f6xf4");
        driver.press(&format!("Menu > Share > {out}"));
        let copied = driver.game().clone();
        driver.play("a1");
        driver.press(&format!("Menu > Home > Learn > Import > {back}"));
        assert_eq!(driver.game_in_view(), &copied);
        assert_eq!(driver.unfinished(), ["d6 f4 b6 f2 f6xf4 a1"]);
    }
}

#[test]
fn a_refused_record_names_its_cause_and_the_game_stays() {
    let huge = "d6 ".repeat(400_000);
    for (text, cause) in [
        ("1. d6 f4 2. b4 d6", "Black's move 2, d6, is not allowed. That point is taken."),
        ("1. d6 f4\n2. b9 d2", "Line 2: “b9” is not a move"),
        ("", "It holds no moves."),
        (&huge, "larger than 1 MB"),
    ] {
        let mut driver = Driver::after("a1");
        driver.paste(text);
        driver.expect(cause);
        driver.press("OK");
        driver.play("g7");
        assert_eq!(driver.turns(), "a1 g7");
    }
}

#[test]
fn two_friends_play_a_whole_game_by_links_of_version_1() {
    let game = game_ending(Some(Side::White), Cause::TwoMen);
    let (mut mover, mut friend) = (by_first_links(""), Driver::new());
    for &turn in game.turns() {
        mover.wait(1000.0);
        mover.play_turn(turn);
        send_link(&mut mover, &mut friend);
        friend.relaunch();
        std::mem::swap(&mut mover, &mut friend);
    }
    for mut driver in [mover, friend] {
        assert_eq!((driver.unfinished().len(), driver.finished_count()), (0, 1));
        driver.back();
        driver.press("You > Your games > White wins");
        assert_eq!(driver.game_in_view(), &game);
    }
}

#[test]
fn a_link_never_destroys_the_game_in_progress() {
    let (mut sender, mut driver) = (by_first_links(""), Driver::after("a1 g7"));
    sender.play("d6");
    sender.expect("Send the link to your friend");
    send_link(&mut sender, &mut driver);
    assert_eq!(driver.turns(), "d6");
    driver.expect("Your other game waits");
    driver.hear(HostEvent::Link(sender.host.clipboard.split_once('#').unwrap().1[..7].into()));
    driver.expect("The link is cut short or damaged.");
    driver.relaunch();
    driver.press("Menu > Home > You > Your games > Unfinished > Two players");
    assert_eq!(driver.turns(), "a1 g7");
}

#[test]
fn links_of_version_1_neither_erase_nor_fork_a_game() {
    let mut driver = by_first_links("d6 f4");
    driver.play("b4");
    driver.hear(first_link(""));
    driver.press("It is another game > d6");
    driver.hear(first_link("d6 f4 b4 a1"));
    assert_eq!(driver.unfinished(), ["d6", "d6 f4 b4 a1"]);
    for old_or_own in ["d6 f4", "d6 f4 b4", "d6 f4 b4 a1"] {
        driver.hear(first_link(old_or_own));
        driver.expect("This link holds nothing new.");
        driver.press("Show that game");
        assert_eq!(driver.turns(), "d6 f4 b4 a1");
    }
    driver.press("Menu > Resign > Resign");
    driver.hear(first_link("d6 f4 b4 a1"));
    driver.press("Show that game");
    assert_eq!((driver.unfinished(), driver.finished_count()), (vec!["d6".into()], 1));
}

#[test]
fn chat_round_a_link_of_version_1_does_not_hide_it() {
    let HostEvent::Link(link) = first_link("g4") else { unreachable!() };
    for chat in ["g4 then! Your go:\n", "c5 "] {
        let mut driver = Driver::new();
        driver.paste(&format!("{chat}https://example.org/#{link}"));
        assert_eq!(driver.turns(), "g4");
    }
}
