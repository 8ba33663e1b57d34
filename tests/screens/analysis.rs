//! The analysis board, its editor and its openings.

use super::driver::Driver;
use crate::platform::HostEvent;
use crate::screens::learn::analysis::AnalysisScreen;
use crate::storage::analyses::SavedAnalysis;
use crate::study::analysis::tree_text;
use crate::ui::toolkit::events::KeyPress;

const ENDING: &str = "WW./.../B../B....W/W../.../..B w 0 0";

fn analysing(turns: &str) -> Driver {
    let mut driver = Driver::pressing("Analysis board");
    driver.play(turns);
    driver.wait(0.1);
    driver
}

fn moves(record: &str) -> String {
    let lines = record.lines().filter(|line| !line.starts_with('[') && !line.is_empty());
    lines.collect::<Vec<_>>().join(" ")
}

fn tree(driver: &Driver) -> String {
    moves(&tree_text::write(&driver.top::<AnalysisScreen>().unwrap().line.analysis.tree))
}

fn saved(driver: &mut Driver) -> Vec<String> {
    let all = SavedAnalysis::load_all(driver.app.data.store());
    all.iter().map(|analysis| moves(&tree_text::write(&analysis.tree))).collect()
}

fn position(driver: &Driver) -> String {
    driver.top::<AnalysisScreen>().unwrap().line.moment().position().to_string()
}

#[test]
fn every_move_shows_its_worth_and_the_search_comes_to_rest() {
    let mut driver = analysing("d6 f4 b6");
    driver.expect("f6, empty. Holds, proved");
    driver.expect("b2, empty. Loses, proved");
    driver.expect("It is a draw with best play.");
    driver.play("b2");
    driver.wait(0.1);
    driver.expect("Black's b2 loses | It costs a man within 1 move.");
    driver.tap("f6");
    driver.expect("f4, black man, can be removed. Wins");
    driver.tap("f4");
    driver.play("d1 b4 g1 e5 c3");
    driver.wait(1.0);
    driver.expect(", judged");
    assert_eq!((&driver.host.request, driver.next_wake), (&None, None));
}

#[test]
fn slides_flights_and_distances_are_marked() {
    let mut driver = Driver::new();
    driver.paste(ENDING);
    driver.wait(0.1);
    driver.expect("g4-g7: Wins within 1 move");
    driver.tap("g4");
    driver.expect("g7, empty, can move here. Wins within 1 move");
    driver.key(KeyPress::Escape);
    driver.play("c3-d3");
    driver.wait(0.1);
    driver.expect("a4, black man. ");
    driver.expect_no("a4-a1");
}

#[test]
fn branches_are_walked_promoted_cut_and_brought_back() {
    let mut driver = analysing("d6 f4 d2");
    driver.press("Previous > Previous");
    driver.play("d2 b4");
    assert_eq!(tree(&driver), "1. d6 f4 (1... d2 2. b4) 2. d2 *");
    driver.press("Previous > Previous > Next");
    driver.expect("d2, black man");
    driver.press("Branches > Make it the main line");
    assert_eq!(tree(&driver), "1. d6 d2 (1... f4 2. d2) 2. b4 *");
    driver.press("Branches > 1... f4 > Branches > Cut from f4");
    assert_eq!(saved(&mut driver), ["1. d6 d2 2. b4 *"]);
    driver.press("Branches > Bring it back");
    assert_eq!(saved(&mut driver), ["1. d6 d2 (1... f4 2. d2) 2. b4 *"]);
    driver.expect("f4, black man");
}

#[test]
fn an_analysis_outlives_a_kill_and_travels_as_a_record_with_its_comments() {
    let mut driver = analysing("d6 f4");
    driver.press("Previous");
    driver.play("d2");
    driver.press("Branches > Comment");
    driver.paste("a4} (is next");
    driver.press("OK");
    let expected = "1. d6 f4 (1... d2 {a4) (is next}) *";
    driver.relaunch();
    driver.press("Analysis board");
    driver.expect("a4) (is next");
    driver.press("More > Share and open > Copy moves");
    assert_eq!(moves(&driver.host.clipboard), expected);
    let mut other = Driver::new();
    other.paste(&driver.host.clipboard);
    assert_eq!(tree(&other), expected);
}

#[test]
fn two_copies_that_change_one_analysis_keep_both_changes() {
    let mut first = analysing("d6");
    let mut second = first.another_copy();
    second.press("Analysis board");
    first.play("f4");
    second.play("d2");
    let mut both = saved(&mut first);
    both.sort();
    assert_eq!(both, ["1. d6 d2 *", "1. d6 f4 *"]);

    let mut third = first.another_copy();
    third.press("Analysis board > More > Saved analyses");
    assert_eq!(third.screen_text().matches("Remove the analysis").count(), 2);
    third.press("Remove the analysis");
    assert_eq!(saved(&mut third).len(), 1);
    third.press("Bring it back");
    assert_eq!(saved(&mut third).len(), 2);
}

#[test]
fn a_damaged_analysis_is_set_aside_and_named() {
    let mut driver = Driver::new();
    driver.host.memory.put("analysis-1.json", r#"{"version":1,"record":"1. d6 d6"}"#);
    driver.host.memory.put("analysis-2.json", r#"{"version":1,"record":"1. d6 f4","turns":"a1"}"#);
    driver.hear(HostEvent::FilesChanged);
    driver.press("Analysis board");
    driver.expect("analysis-1.json.aside (record)");
    driver.press("OK");
    assert_eq!(tree(&driver), "1. d6 f4 *");
}

#[test]
fn analysing_a_game_in_progress_is_a_hint_and_finds_its_branches_again() {
    let mut driver = Driver::against_computer();
    driver.tap("d6");
    driver.wait(2.0);
    let turns = driver.turns();
    driver.press("Menu > Analyse > Previous > Previous");
    driver.play("a7");
    driver.back();
    assert!(driver.session().state().help.hints && driver.turns() == turns);
    driver.press("Resume > Menu > Analyse");
    assert!(tree(&driver).starts_with("1. d6 (1. a7)"), "{}", tree(&driver));
}

#[test]
fn the_editor_says_what_is_impossible_and_hands_the_position_over() {
    let mut driver = Driver::pressing("Analysis board > Set up a position");
    driver.tap("a7 d7 g4 c3");
    driver.expect("would not fit the turn");
    driver.press("Options > All men are placed > Close");
    driver.expect("Black needs at least three men.");
    driver.press("Put black men");
    driver.tap("c5 a4 g1 b2");
    driver.press("Undo > Turn > Done");
    assert_eq!(position(&driver), ENDING.replace(" w ", " b "));

    driver.press("More > Set up a position > Options > Game > Six > Back > Close");
    driver.expect("Black needs at least three men.");
}

#[test]
fn a_position_is_shared_and_played_against_the_computer_or_a_friend() {
    let mut driver = Driver::new();
    driver.paste(ENDING);
    for label in ["Copy as text", "Link to the position"] {
        driver.press(&format!("More > {label}"));
        let mut other = Driver::new();
        other.paste(&driver.host.clipboard);
        assert_eq!(position(&other), ENDING);
    }
    let mut other = Driver::new();
    other.hear(HostEvent::Link(driver.host.clipboard.rsplit('#').next().unwrap().into()));
    assert_eq!(position(&other), ENDING);
    driver.press("More > Play the computer");
    assert_eq!(driver.game().position().to_string(), ENDING);

    driver.paste(ENDING);
    driver.press("More > Invite a friend > Invite > Copy link");
    let mut friend = driver.friend("Ben");
    friend.paste(&driver.host.clipboard);
    friend.press("Accept");
    assert_eq!(friend.game().position().to_string(), ENDING);
}

#[test]
fn openings_merge_mirror_images_and_name_the_natural_moves_that_lose() {
    let mut driver = Driver::pressing("Analysis board > Openings");
    driver.wait(0.1);
    assert_eq!(driver.screen_text().matches("Holds, proved").count(), 4);
    driver.press("The race for a mill");
    driver.wait(0.1);
    driver.expect("These hold | f6 · Holds, proved. Stops a mill");
    driver.expect("These look natural, but lose");
    driver.press("f6 > Back > Analyse");
    assert_eq!(tree(&driver), "1. d6 f4 2. b6 *");
}
