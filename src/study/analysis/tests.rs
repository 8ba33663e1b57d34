use super::openings::{Idea, Opening, choices};
use super::setup::{Draft, Fault};
use super::tree::{AddError, MOST_TURNS, NodeId, Tree};
use super::tree_text::{read, write};
use crate::engine::{Engine, GameResult, Limits, TurnVerdict, Untimed};
use crate::record::{Record, read_turns};
use crate::rules::{Cause, Game, Position, Rules, SetupError, Side, Variant};

fn record(text: &str) -> Record {
    Record::read(text.as_bytes()).unwrap()
}

fn tree_of(text: &str) -> Tree {
    let read = read(&record(text), text).unwrap();
    assert_eq!(read.illegal, None);
    read.tree
}

fn add(tree: &mut Tree, turns: &str) -> NodeId {
    let turns = read_turns(turns).unwrap();
    turns.into_iter().fold(Tree::ROOT, |node, turn| tree.add(node, turn).unwrap())
}

fn moves(tree: &Tree) -> String {
    write(tree)
        .lines()
        .filter(|line| !line.starts_with('['))
        .collect::<Vec<_>>()
        .join(" ")
        .trim()
        .into()
}

#[test]
fn branches_are_written_as_variations_and_can_be_promoted_and_cut() {
    let mut tree = tree_of("[White \"Guest\"]\n1. d6 f4 2. d2 b4 0-1");
    assert_eq!(write(&tree), tree.source().to_string());
    let inner = add(&mut tree, "d6 d2 a7");
    add(&mut tree, "d6 d2 g7 a1");
    tree.set_comment(inner, " a {loose}\n idea ");
    assert_eq!(moves(&tree), "1. d6 f4 (1... d2 2. a7 {a (loose) idea} (2. g7 a1)) 2. d2 b4 0-1");
    assert_eq!(tree.branches().iter().map(|it| it.depth).collect::<Vec<_>>(), [0, 1, 2]);

    tree.promote(inner);
    assert_eq!(moves(&tree), "1. d6 d2 (1... f4 2. d2 b4) 2. a7 {a (loose) idea} (2. g7 a1) *");
    assert_eq!(tree.record().tag("White"), Some("Guest"));
    tree.cut(tree.parent(inner).unwrap());
    assert_eq!(moves(&tree), "1. d6 f4 2. d2 b4 0-1");
}

#[test]
fn random_trees_come_back_from_their_records_whatever_the_comments_say() {
    let comments =
        ["d6 (", ") f4 }", "[Result \"1-0\"]", "; 0-1", "White wins", "#m100DI5GH0BF8A4L", "بد"];
    let mut random = fastrand::Rng::with_seed(3);
    for &variant in Variant::ALL.iter().cycle().take(70) {
        let mut rules = Rules::new(variant);
        rules.first = Side::BOTH[random.usize(..2)];
        let (mut tree, mut nodes) =
            (Tree::at_start_of(&Record::new(Game::new(rules))), vec![Tree::ROOT]);
        for _ in 0..80 {
            let node = nodes
                [if random.u8(..5) == 0 { random.usize(..nodes.len()) } else { nodes.len() - 1 }];
            if random.u8(..6) == 0 {
                tree.set_comment(node, random.choice(comments).unwrap());
            }
            let turn = random.choice(tree.position(node).legal_turns());
            nodes.extend(turn.map(|turn| tree.add(node, turn).unwrap()));
        }
        let text = write(&tree);
        assert_eq!(record(&text).game, tree.record().game, "{text}");
        assert_eq!(write(&tree_of(&text)), text);
    }
}

#[test]
fn an_illegal_variation_is_named_and_the_rest_is_kept() {
    let text = "1. d6 f4 (1... d2 2. d2 a7 (2... g7)) (1... b4!?) 2. b4 (time) *";
    let read = read(&record(text), text).unwrap();
    assert_eq!(read.illegal, "d2".parse().ok());
    assert_eq!(moves(&read.tree), "1. d6 f4 (1... d2) (1... b4) 2. b4 *");
    assert_eq!(
        moves(&tree_of("1. d6 f4 2. b6 f2 3. f6 x f4 {a mill}")),
        "1. d6 f4 2. b6 f2 3. f6xf4 *"
    );
}

#[test]
fn a_full_tree_takes_no_more_until_something_is_cut() {
    let start =
        Position::from_text(Rules::default(), "W.W/.../W.W/....../B.B/.../B.B w 0 0").unwrap();
    let (mut tree, mut node) =
        (Tree::at_start_of(&Record::new(Game::from_position(start))), Tree::ROOT);
    let round = read_turns("a7-a4 g1-g4 a4-a7 g4-g1").unwrap();
    for &turn in round.iter().cycle().take(MOST_TURNS) {
        node = tree.add(node, turn).unwrap();
    }
    assert_eq!(tree.add(node, round[0]), Err(AddError::Full));
    tree.cut(node);
    assert!(tree.add(Tree::ROOT, "a7-d7".parse().unwrap()).is_ok());
}

fn verdicts_after(turns: &str) -> (Position, Vec<TurnVerdict>) {
    let mut game = Game::new(Rules::default());
    read_turns(turns).unwrap().into_iter().for_each(|turn| game.try_play(turn).unwrap());
    (*game.position(), Engine::new().verdicts(&game, Limits::default().nodes(2000), &Untimed).turns)
}

#[test]
fn the_empty_board_has_four_first_moves_and_all_hold() {
    let (position, verdicts) = verdicts_after("");
    let choices = choices(&position, &verdicts);
    let mut sizes: Vec<usize> = choices.iter().map(|it| 1 + it.mirror_images.len()).collect();
    sizes.sort();
    assert_eq!(sizes, [4, 4, 8, 8]);
    assert!(verdicts.iter().all(|it| it.proved && it.result == GameResult::Draw));
    assert_eq!(choices.iter().filter(|it| it.idea == Some(Idea::TakesCrossing)).count(), 1);
}

#[test]
fn every_reply_to_a_named_opening_is_proved() {
    for opening in Opening::ALL {
        assert!(verdicts_after(opening.turns()).1.iter().all(|it| it.proved), "{opening:?}");
    }
    assert!(verdicts_after("d6 f4 d2 b4 a7 g1 c5 e3").1.iter().all(|it| it.proved));
}

fn put(draft: &mut Draft, side: Side, points: &str) {
    points.split(' ').for_each(|point| draft.toggle(point.parse().unwrap(), side));
}

#[test]
fn a_draft_takes_men_from_the_hand_and_names_what_is_wrong() {
    let mut draft = Draft::new(&Position::new(Rules::default()));
    put(&mut draft, Side::White, "a7 d7 g7 g7 b6");
    assert!(draft.has_uneven_hands());
    put(&mut draft, Side::Black, "b6 a1");
    assert_eq!(draft.position().unwrap().to_string(), "WW./B../.../....../.../.../B.. w 7 7");
    assert!(!draft.has_uneven_hands());

    Side::BOTH.into_iter().for_each(|side| draft.set_hand(side, 0));
    assert_eq!(draft.position(), Err(Fault::TooFewMen(Side::White)));
    put(&mut draft, Side::Black, "d6 a4 g4 g1");
    put(&mut draft, Side::White, "g7 c5 d5 e5 c3 d3 e3 d2");
    assert_eq!(draft.position(), Err(Fault::Invalid(SetupError::TooManyMen(Side::White))));
    put(&mut draft, Side::White, "c5 d5 e5 c3 d3 e3 d2");
    assert!(draft.position().is_ok(), "three men fly");
    let mut rules = Rules::default();
    rules.flying = false;
    draft.set_rules(rules);
    assert!(matches!(draft.position(), Err(Fault::Over(end)) if end.cause == Cause::Blocked));
}

#[test]
fn a_smaller_board_hides_men_and_a_change_back_finds_them() {
    let mut draft = Draft::new(&Position::new(Rules::default()));
    put(&mut draft, Side::White, "c5 a7");
    let before = draft.position();
    draft.set_rules(Rules::new(Variant::Six));
    assert_eq!(draft.position().unwrap().to_string(), "W../.../..../.../... w 5 6");
    draft.set_rules(Rules::default());
    assert_eq!(draft.position(), before);
}
