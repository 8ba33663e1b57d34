//! Links that keep everything, pictures and animations.

use super::driver::Driver;

#[test]
fn a_link_keeps_names_comments_marks_variations_and_the_move_in_view() {
    let mut driver = Driver::new();
    driver.paste("[White \"Zoë #1\"] [Black \"سارا\"] 1. d6 {50% <b>&} f4 (1... d2 2. b4) 2. b6 *");
    driver.press("Next > Next > Notes > Good > Close > More > Name of this analysis");
    driver.write("Mine");
    driver.press("Share > Copy link");
    let (mut other, link) = (Driver::new(), driver.host.clipboard.clone());
    other.paste(&format!("Look: {link}."));
    assert_eq!(other.game_in_view(), driver.game_in_view());
    assert_eq!(crate::record::Record::from_link(&link).unwrap().game.turns().len(), 3);
    let [sent, received] = [driver, other].map(|mut it| {
        it.press("More > Share > Copy moves");
        it.host.clipboard
    });
    assert_eq!(received, sent);
    assert!(
        ["Zoë #1", "سارا", "50% <b>&", "!", "(1... d2", "Mine"].iter().all(|it| sent.contains(it)),
        "{sent}"
    );
}

#[test]
fn a_link_that_would_be_too_long_is_not_made() {
    let mut driver = Driver::new();
    let comment: String = (0..900).map(|_| fastrand::char('一'..'龥')).collect();
    driver.paste(&format!(
        "1. d6 {{{comment}}} f4 {{{}}} *",
        comment.chars().rev().collect::<String>()
    ));
    driver.host.clipboard.clear();
    driver.press("More > Share > Copy link");
    driver.expect("too long for a link");
    assert_eq!(driver.host.clipboard, "");
}

#[test]
fn a_position_becomes_a_png_and_a_game_a_gif_with_a_picture_for_each_turn() {
    let mut driver = Driver::after("d6 f4 b4 d2 d7 d5 a4 c4 g7 a7 b6 b2");
    driver.press("Menu > Share > Picture > Save to a file > OK > Back > Animated GIF");
    assert!(driver.host.file.1.starts_with(b"\x89PNG"));
    driver.wait(1.0);
    driver.press("Share");
    let (name, file) = &driver.host.file;
    let frames = gif::Decoder::new(&file[..]).unwrap().into_iter().count();
    assert_eq!((&**name, frames), ("merels-game.gif", 13));
}
