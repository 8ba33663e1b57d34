//! The analysis board, its editor and its openings.

use super::driver::Driver;
use crate::game::state::GameId;
use crate::platform::HostEvent;
use crate::record::Record;
use crate::screens::learn::analysis::AnalysisScreen;
use crate::screens::shared::records::names_of;
use crate::storage::analyses::SavedAnalysis;
use crate::study::analysis::tests::{contents, random_tree};
use crate::study::analysis::tree::Tree;
use crate::study::analysis::tree_text;
use crate::ui::toolkit::events::KeyPress;

const ENDING: &str = "WW./.../B../B....W/W../.../..B w 0 0";

fn analysing(turns: &str) -> Driver {
    let mut driver = Driver::pressing("Learn > Analysis board");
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
    let all = driver.app.data.analyses();
    all.iter().map(|analysis| moves(&tree_text::write(&analysis.tree))).collect()
}

fn position(driver: &Driver) -> String {
    driver.top::<AnalysisScreen>().unwrap().line.moment().position().to_string()
}

#[test]
fn every_move_shows_its_worth_and_the_search_comes_to_rest() {
    let mut driver = analysing("d6 f4 b6");
    driver.expect("Unmarked moves: Draws, for sure");
    driver.expect("f6, empty | ");
    driver.expect("b2, empty. Loses, for sure");
    driver.expect("It is a draw with best play.");
    driver.play("b2");
    driver.wait(0.1);
    driver.expect("Black: b2 loses | It costs a man within 1 move.");
    driver.tap("f6");
    driver.expect("f4, black man, can be removed. Wins");
    driver.tap("f4");
    driver.play("d1 b4 g1 e5 c3");
    driver.wait(1.0);
    driver.expect(", most likely");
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
    driver.press("Notes > Make it the main line");
    assert_eq!(tree(&driver), "1. d6 d2 (1... f4 2. d2) 2. b4 *");
    driver.press("Notes > \u{2066}1... f4 > Notes > Delete from here");
    assert_eq!(saved(&mut driver), ["1. d6 d2 2. b4 *"]);
    driver.press("Notes > Bring it back");
    assert_eq!(saved(&mut driver), ["1. d6 d2 (1... f4 2. d2) 2. b4 *"]);
    driver.expect("f4, black man");
}

#[test]
fn an_analysis_outlives_a_kill_and_travels_as_a_record_with_its_comments() {
    let mut driver = analysing("d6 f4");
    driver.press("Previous");
    driver.play("d2");
    driver.press("Notes > Comment");
    driver.paste("a4} (is next");
    let expected = "1. d6 f4 (1... d2 {a4&#125; (is next}) *";
    driver.relaunch();
    driver.press("Learn > Analysis board");
    driver.expect("a4} (is next");
    driver.press("More > Share > Copy moves");
    assert_eq!(moves(&driver.host.clipboard), expected);
    let mut other = Driver::new();
    other.paste(&driver.host.clipboard);
    assert_eq!(tree(&other), expected);
}

#[test]
fn two_copies_that_change_one_analysis_keep_both_changes() {
    let mut first = analysing("d6");
    let mut second = first.another_copy();
    second.press("Learn > Analysis board");
    first.play("f4");
    second.play("d2");
    let mut both = saved(&mut first);
    both.sort();
    assert_eq!(both, ["1. d6 d2 *", "1. d6 f4 *"]);

    let mut third = first.another_copy();
    third.press("Learn > Saved analyses");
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
    driver.press("Learn > Analysis board");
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
    let mut driver = Driver::pressing("Learn > Analysis board > Set up a position");
    driver.tap("a7 d7 g4 c3");
    driver.expect("could not have these men left");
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
    let mut driver = Driver::pressing("Learn > Openings");
    driver.wait(0.1);
    assert_eq!(driver.screen_text().matches("natural repl").count(), 4);
    driver.press("The race for a mill");
    driver.wait(0.1);
    driver.expect("These draw | \u{2066}f6\u{2069} · ");
    driver.expect("These look natural, but lose");
    driver.press("\u{2066}f6 > Back > Analyse");
    assert_eq!(tree(&driver), "1. d6 f4 2. b6 *");
}

#[test]
fn random_trees_come_back_from_their_files() {
    let (mut driver, mut random) = (Driver::new(), fastrand::Rng::with_seed(4));
    let (store, id) = (driver.app.data.store(), GameId::of_text("tree"));
    for round in 0..500 {
        let mut tree = random_tree(&mut random);
        if round == 0 {
            tree.set_comment(Tree::ROOT, &"longer than a record may be ".repeat(40_000));
        }
        SavedAnalysis::new(id, tree.clone(), Tree::ROOT).write(store);
        let loaded = SavedAnalysis::load(store, id).map(|it| contents(&it.tree));
        assert!(loaded == Some(contents(&tree)), "{}", tree_text::write(&tree));
    }
    assert_eq!(store.take_notices(), []);
}

#[test]
fn what_the_first_release_could_not_read_back_opens_even_if_it_was_set_aside() {
    let file = r#"{"version":1,"record":"[Result \"*\"]\n\n1. d6 {良い手｛定石｝です\\}\n*\n","turns":"d6"}"#;
    let mut driver = Driver::new();
    driver.host.memory.put("analysis-1.json", file);
    driver.host.memory.put("analysis-2.json.aside-1", file.replace("d6", "a1"));
    driver.host.memory.put("analysis-3.json.aside-1", file.replace("d6", "d9"));
    driver.host.memory.put("analysis-4.json.aside-1", file.replace(":1,", ":2,"));
    for _ in 0..2 {
        driver.relaunch();
        let mut all = saved(&mut driver);
        all.sort();
        assert_eq!(all, ["a1", "d6"].map(|it| format!("1. {it} {{良い手｛定石｝です\\}} *")));
        assert_eq!(driver.app.data.store().take_notices(), []);
    }
}

#[test]
fn a_record_with_comments_or_variations_is_saved_at_once_and_only_once() {
    for (text, expected) in [
        ("1. d6 f4 {Remember this} 2. b4 *".into(), "1. d6 f4 {Remember this} 2. b4 *"),
        ("1. d6 (1. a1) 0-1".into(), "1. d6 (1. a1) 0-1"),
        (format!("{ENDING} {{Mine}}"), "{Mine} *"),
    ] {
        let mut driver = Driver::new();
        driver.paste(&text);
        assert_eq!(tree(&driver), expected);
        driver.relaunch();
        assert_eq!(saved(&mut driver), [expected]);
        driver.paste(&text);
        driver.play(if text.contains("Mine") { "c3-d3" } else { "g7" });
        driver.paste(&text);
        assert_eq!(saved(&mut driver).len(), 1);
    }
}

#[test]
fn each_game_of_a_file_keeps_its_comments_when_it_is_opened_or_imported() {
    let file = "1. d6 {one} f4 0-1\n\n1. a1 (1. g1) g7 1-0\n\n1. b4 1-0";
    let mut driver = Driver::new();
    driver.paste(file);
    driver.press("Game 2");
    assert_eq!(tree(&driver), "1. a1 (1. g1) 1... g7 1-0");
    driver.press("Close > Add to your games");
    driver.wait(1.0);
    driver.expect("kept as analyses: 1");
    let mut all = saved(&mut driver);
    all.sort();
    assert_eq!(all, ["1. a1 (1. g1) 1... g7 1-0", "1. d6 {one} 1... f4 0-1"]);
}

#[test]
fn a_tree_over_the_limit_opens_as_its_main_line_and_names_the_limit() {
    let round = "a7-a4 g1-g4 a4-a7 g4-g1 ";
    let start = "W.W/.../W.W/....../B.B/.../B.B w 0 0";
    let mut driver = Driver::new();
    driver.paste(&format!("{start}\n1. a7-d7 ({})", round.repeat(750)));
    driver.expect("3000 moves at most. The comments and variations of this record were left out.");
    driver.press("OK");
    assert!(!driver.game_in_view().turns().is_empty());
}

#[test]
fn a_position_that_owes_a_capture_opens_with_the_capture_to_make() {
    let mut driver = Driver::new();
    driver.paste("********/@*@*****/OO*****O w p r 3 6 2 7 1 0 3");
    driver.expect("d6, black man, can be removed");
    driver.expect("f4, black man, can be removed");
    driver.tap("f4");
    assert_eq!(position(&driver), "WWW/.B./.../....../.../.../... b 6 7");
}

#[test]
fn branches_are_found_after_later_moves_and_an_undo_but_not_by_another_game() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > Analyse > Previous");
    driver.play("a7");
    driver.back();
    driver.press("Resume");
    driver.play("f4");
    driver.press("Menu > Analyse");
    assert_eq!(tree(&driver), "1. d6 (1. a7) 1... f4 *");
    driver.back();
    driver.press("Resume > Undo");
    driver.play("d2");
    driver.press("Menu > Analyse");
    assert_eq!(tree(&driver), "1. d6 (1. a7) 1... d2 (1... f4) *");
    driver.back();
    assert_eq!(saved(&mut driver).len(), 1);

    let (record, data) = (Record::new(driver.game().clone()), &mut driver.app.data);
    let effects = AnalysisScreen::opening_game(Some(GameId::of_text("other")), &record, 0, data);
    let [crate::screens::screen::Effect::Open(screen)] = &effects[..] else { panic!("no screen") };
    let screen = (&**screen as &dyn std::any::Any).downcast_ref::<AnalysisScreen>().unwrap();
    assert_eq!(screen.line.analysis.tree.branches().len(), 1);
}

#[test]
fn the_editor_keeps_a_set_up_that_is_left_and_undoes_its_options() {
    let mut driver = Driver::pressing("Learn > Analysis board > Set up a position");
    driver.tap("a7");
    driver.back();
    driver.expect("Your set-up will be there");
    driver.press("Close > Analysis board > Set up a position");
    driver.press("Options > All men are placed > Close > Undo > Done");
    assert_eq!(position(&driver), "W../.../.../....../.../.../... w 8 9");
}

#[test]
fn a_player_may_be_named_with_a_question_mark() {
    use crate::screens::shared::records::{record_of, transfer};

    let foreign = Record::read(b"[White \"?\"] [Black \"Ben\"] 1. d6 1-0").unwrap();
    assert_eq!(names_of(&foreign), ["", "Ben"]);
    let mut game = transfer::imported(&foreign, 0).unwrap();
    let mut state = game.session.state().clone();
    state.names = ["?".into(), String::new()];
    game.session = crate::game::session::Session::restore(state).unwrap();
    assert_eq!(names_of(&record_of(&game.session)), ["?", ""]);
    let exported = Record::read(transfer::exported(&game).to_string().as_bytes()).unwrap();
    assert_eq!(transfer::imported(&exported, 0).unwrap().session.state().names, ["?", ""]);
}

#[test]
fn a_set_up_outlasts_a_restart_until_it_is_done() {
    let mut driver = Driver::pressing("Learn > Analysis > Set up a position > a1 > g1");
    driver.relaunch();
    driver.press("Learn > Analysis > Set up a position");
    driver.expect("a1, white man");
    driver.expect("g1, white man");
    driver.press("Done");
    assert_eq!(driver.app.data.settings.set_up, None);
}

#[test]
fn a_removed_analysis_stays_until_it_is_deleted() {
    let mut driver =
        Driver::pressing("Learn > Analysis > d6 > Close > Saved analyses > Remove the analysis");
    driver.expect_no("Delete");
    driver.relaunch();
    assert!(driver.app.data.analyses().is_empty());
    driver.press("Learn > Saved analyses > Bring it back");
    assert_eq!(driver.app.data.analyses().len(), 1);
    driver.press("Remove the analysis > Back > Saved analyses > Delete");
    assert!(driver.app.data.analyses_and_removed().is_empty());
}

#[test]
fn writing_loses_neither_a_deleted_branch_nor_another_copys_turn() {
    let mut first = analysing("d6 f4");
    first.press("Notes > Delete from here > Notes > Good > Bring it back");
    assert_eq!(saved(&mut first), ["1. d6! f4 *"]);
    first.press("Notes > Comment");
    let mut second = first.another_copy();
    second.press("Learn > Analysis board");
    second.play("b4");
    first.write("Hm");
    assert_eq!(saved(&mut first), ["1. d6! f4 {Hm} 2. b4 *"]);
}

#[test]
fn a_game_that_arrives_during_typing_is_opened_and_not_typed() {
    let mut driver = Driver::pressing("Two players > White's name");
    driver.hear(HostEvent::Record(b"1. d6 f4!".into()));
    assert_eq!(driver.app.data.settings.names[0], "");
    driver.expect("Analyse");
}
