//! Games in the fragment of a web address.

use merels::record::{Record, RecordError};
use merels::rules::{Cause, Game, Outcome, Side};

use super::support::*;

fn sample() -> Record {
    Record::new(game("nine", "d6 f4 b6 f2 f6xf4 a1 d7 g1"))
}

/// Links that have been sent must keep their meaning, so these never change.
#[test]
fn links_of_the_first_version_keep_their_meaning() {
    let mut resigned = game("lasker flying=off double-mill=two", "d6 f4 d6-d5");
    resigned.declare(Outcome::win(Side::White, Cause::Resignation));
    let set_up = Game::from_position(*game("dooz", "a7 a1 d7 d1 g7").position());
    let games = [sample().game, resigned, set_up];
    assert_eq!(games.clone().map(|game| Record::new(game).to_link()), LINKS);
    assert_eq!(LINKS.map(|link| Record::from_link(link).unwrap().game), games);
}

const LINKS: [&str; 3] = ["m100DI5GH0BF8A4L", "m1E2c102DINDYmO", "m1PD00000081II0S9Vj"];

#[test]
fn a_link_is_letters_and_digits_and_about_one_for_each_turn() {
    let link = sample().to_link();
    assert_eq!(link.len(), 8 + sample().game.turns().len());
    assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric()));
}

#[test]
fn a_link_is_found_in_what_people_paste() {
    for pasted in [
        "LINK",
        " #LINK\n",
        "https://example.org/merels/?lang=fa#LINK",
        "Your move :( https://example.org/#LINK.",
        "[12:30] see [this](https://example.org/#LINK)\n#morris",
        "https://example.org/%23LINK&utm=chat",
    ] {
        let pasted = pasted.replace("LINK", &sample().to_link());
        assert_eq!(read(&pasted), Ok(sample()), "{pasted}");
        assert_eq!(Record::from_link(&pasted), Ok(sample()), "{pasted}");
    }
}

#[test]
fn a_record_that_cites_a_link_keeps_its_own_turns() {
    let text = format!("From https://example.org/#{}\n1. a7 a4", sample().to_link());
    assert_eq!(turns_of(&read(&text).unwrap()), "a7 a4");
}

#[test]
fn every_truncation_and_every_changed_letter_is_noticed() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..100 {
        let link = Record::new(random_game(&mut random)).to_link();
        for at in 2..link.len() {
            let (start, end) = (&link[..at], &link[at + 1..]);
            let other = if link.as_bytes()[at] == b'0' { '1' } else { '0' };
            for damaged in [start, &format!("{start}{other}{end}"), &format!("{start}{end}")] {
                assert_eq!(Record::from_link(damaged), Err(RecordError::DamagedLink), "{damaged}");
            }
        }
        assert_eq!(read(&link.to_uppercase()), Err(RecordError::DamagedLink));
    }
}

#[test]
fn a_newer_link_and_a_foreign_fragment_are_told_apart() {
    assert_eq!(read("https://example.org/#m2AbCdEfGh"), Err(RecordError::NewerLink));
    for text in ["", "#", "#rules", "https://example.org/"] {
        assert_eq!(Record::from_link(text), Err(RecordError::NotALink));
    }
}
