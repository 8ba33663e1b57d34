//! Records and links, going out and coming in.

use super::driver::Driver;
use super::sample_games::game_ending;
use crate::platform::HostEvent;
use crate::record::Record;
use crate::rules::{Cause, Game, Rules, Side};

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

#[test]
fn a_copied_or_saved_game_opens_again_beside_the_one_in_progress() {
    for (out, back) in
        [("Copy moves", "Paste"), ("Save to a file > OK > Back > Close", "Open a file")]
    {
        let mut driver = Driver::after("d6 f4 b6 f2 f6xf4");
        driver.press(&format!("Menu > Share and open > {out}"));
        let copied = driver.game().clone();
        driver.play("a1");
        driver.press(&format!("Menu > Share and open > {back}"));
        assert_eq!(driver.game_in_view(), &copied);
        driver.press("Close > Resume");
        assert_eq!(driver.turns(), "d6 f4 b6 f2 f6xf4 a1");
    }
}

#[test]
fn a_refused_record_names_its_cause_and_the_game_stays() {
    let huge = "d6 ".repeat(400_000);
    for (text, cause) in [
        ("1. d6 f4 2. b4 d6", "Black's move 2, d6, is illegal. That point is taken."),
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
        driver.press("Your games > White wins");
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
    driver.expect("Your other game is in the menu");
    driver.hear(HostEvent::Link(sender.host.clipboard.split_once('#').unwrap().1[..7].into()));
    driver.expect("The link is cut short or damaged.");
    driver.relaunch();
    driver.press("Menu > Unfinished games > Two players");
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
