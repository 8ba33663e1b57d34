use crate::record::{FullLink, RecordError};
use fastrand::Rng;

use super::setup::{Draft, Fault};
use super::tree::{AddError, MOST_TURNS, NodeId, Tree};
use super::tree_text::write;
use crate::engine::{Engine, GameResult, Limits, TurnVerdict, Untimed};
use crate::record::{MAX_RECORD_BYTES, Reading, Record, read_turns};
use crate::rules::{Cause, Game, Position, Rules, SetupError, Side, Turn, Variant};
use crate::study::opening::{Idea, Opening, choices};

fn record(text: &str) -> Record {
    Record::read(text.as_bytes()).unwrap()
}

/// The tree, and the turn at which a variation was cut short.
fn read(text: &str) -> (Tree, Option<Turn>) {
    let readings: Vec<Reading> = Record::read_all(text.as_bytes()).unwrap().collect();
    let [Reading { record: Ok(record), annotations, .. }] = &readings[..] else { panic!("{text}") };
    (Tree::annotated(record, annotations).unwrap(), annotations.illegal)
}

fn tree_of(text: &str) -> Tree {
    let (tree, illegal) = read(text);
    assert_eq!(illegal, None, "{text}");
    tree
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
    assert_eq!(
        moves(&tree),
        "1. d6 f4 (1... d2 2. a7 {a &#123;loose&#125;&#10; idea} (2. g7 a1)) 2. d2 b4 0-1"
    );
    assert_eq!(tree.branches().iter().map(|it| it.depth).collect::<Vec<_>>(), [0, 1, 2]);

    tree.promote(inner);
    assert_eq!(
        moves(&tree),
        "1. d6 d2 (1... f4 2. d2 b4) 2. a7 {a &#123;loose&#125;&#10; idea} (2. g7 a1) *"
    );
    assert_eq!(tree.record().tag("White"), Some("Guest"));
    tree.cut(tree.parent(inner).unwrap());
    assert_eq!(moves(&tree), "1. d6 f4 2. d2 b4 0-1");
}

const PIECES: &str = "{|}|｛|｝|(|)|（|）|[|]|\\|;|；|%|#|//|\"|“|\n|\r\n|\t|  | |\0|\x1B[1m|\u{85}|\u{2028}|\
    \u{202E}|\u{200F}|\u{FEFF}|\u{3000}|&#|&#125;|&|d6|1. d6 f4|x|(2,1)|1-0|*|White wins|time|?|\
    [Result \"1-0\"]|Variant: Lasker|MayFly = false|position fen |position startpos|\
    .../.W./.../....../.../.../... b 8 9|#m100DI5GH0BF8A4L|بد|良い手|сеа";

/// Any characters, among pieces that mean something in a record.
fn random_text(random: &mut Rng) -> String {
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let piece = |_| match random.u8(..4) {
        0 => random.char(..).to_string(),
        _ => random.choice(&pieces).unwrap().to_string(),
    };
    (0..6).map(piece).collect()
}

/// A tree of any variant, with any names and comments.
pub fn random_tree(random: &mut Rng) -> Tree {
    let mut rules = Rules::new(*random.choice(Variant::ALL).unwrap());
    rules.first = Side::BOTH[random.usize(..2)];
    let mut record = Record::new(Game::new(rules));
    for tag in ["White", "Black"] {
        record.set_tag(tag, &random_text(random)).unwrap();
    }
    let (mut tree, mut nodes) = (Tree::at_start_of(&record), vec![Tree::ROOT]);
    tree.set_name(&random_text(random));
    for _ in 0..random.usize(..80) {
        let node =
            nodes[if random.u8(..5) == 0 { random.usize(..nodes.len()) } else { nodes.len() - 1 }];
        let turn = random.choice(tree.position(node).legal_turns());
        nodes.extend(turn.map(|turn| tree.add(node, turn).unwrap()));
    }
    for node in nodes {
        if random.u8(..3) == 0 {
            tree.set_comment(node, &random_text(random));
        }
        if random.u8(..3) == 0 {
            tree.set_sign(node, random.choice(["!", "?", "?!", "??"]).unwrap());
        }
    }
    tree
}

/// All that a tree holds, without the help of its written form.
pub fn contents(tree: &Tree) -> (Record, Vec<(Vec<Turn>, String)>) {
    let nodes = tree.branches().into_iter().flat_map(|branch| tree.onward_from(branch.first));
    let nodes = nodes.map(|node| {
        (tree.game(node).turns().into(), format!("{} {}", tree.sign(node), tree.comment(node)))
    });
    (tree.record(), nodes.collect())
}

#[test]
fn random_trees_come_back_from_their_records_whatever_the_comments_say() {
    let mut random = Rng::with_seed(3);
    for _ in 0..2000 {
        let tree = random_tree(&mut random);
        let text = write(&tree);
        assert_eq!(record(&text), tree.record(), "{text}");
        assert!(contents(&tree_of(&text)) == contents(&tree), "{text}");
    }
}

#[test]
fn random_trees_come_back_from_their_links_and_a_cut_link_is_refused() {
    let (mut random, mut whole) = (Rng::with_seed(4), 0);
    for _ in 0..500 {
        let tree = random_tree(&mut random);
        let shown = tree.end_of_line(random.choice(tree.branches()).unwrap().first);
        let Some(link) = tree.link(shown).write(2000) else { continue };
        let read = FullLink::read(&format!("See https://my-x.test/a-x#{link}.")).unwrap();
        let (back, node) = Tree::of_link(&read).unwrap();
        assert!(
            contents(&back) == contents(&tree) && back.game(node) == tree.game(shown),
            "{link}"
        );
        let cut = random.usize(link.find('-').unwrap() + 2..link.len());
        assert_eq!(FullLink::read(&link[..cut]), Err(RecordError::DamagedLink));
        whole += 1;
    }
    assert!(whole > 400, "{whole}");
}

#[test]
fn a_sign_belongs_to_the_turn_before_it_and_never_to_talk() {
    for (text, expected) in [
        (
            "1. D6! f4?? (1... d2!? 2. a7?) 2. b6 f2 3. f6 x f4!",
            "1. d6! f4?? (1... d2!? 2. a7?) 2. b6 f2 3. f6xf4! *",
        ),
        ("1. d6 f4 {why not b4?}\nWas that really f4?", "1. d6 f4 {why not b4?} *"),
    ] {
        assert_eq!(moves(&tree_of(text)), expected);
    }
}

#[test]
fn variations_and_comments_are_read_in_every_form_that_turns_are() {
    let mill = "1. d6 f4 2. b6 f2 3. f6xf4 (3. b4) (3. f6xf2 a1) 3... g1 *";
    for (text, expected) in [
        ("1. d6 f4 2. b6 f2 3. f6 x f4 (3. b4) (3. F6 ×\nF2 A1) g1", mill),
        ("1. 5 14 2. 4 21 3. 6x14 (3. 11) (3. 6x21 22) 24", mill),
        ("(2,1) (2,3) (2,8) (2,4) (2,2) -(2,3) ((2,7)) ((2,2) -(2,4) (3,6)) (3,4)", mill),
        ("1. d6 f4 {Remember\n  this} 2. b4 *", "1. d6 f4 {Remember this} 2. b4 *"),
        (
            "1. d6 ; хорошо\nf4 ; d2 is good\n2. b4 // so",
            "1. d6 {хорошо} 1... f4 {d2 is good} 2. b4 {so} *",
        ),
        ("1. d6; f4; 2. b4; 0-1", "1. d6 f4 2. b4 0-1"),
        ("Club (night)\n1. d6 (my favourite) f4", "1. d6 {my favourite} 1... f4 *"),
        (
            "1. d6 (1. a1 ; b4 (or\ng1) ｛良い｝ f4",
            "1. d6 {良い} (1. a1 {b4 (or} 1... g1) 1... f4 *",
        ),
        ("1. d6 {良い手｛定石｝です} f4 {a｝", "1. d6 {良い手｛定石｝です} 1... f4 {a} *"),
        ("See {this} .../.W./.../....../.../.../... b 8 9 f4", "{this} 1... f4 *"),
    ] {
        assert_eq!(moves(&tree_of(text)), expected, "{text}");
    }
}

/// This would not end if the time grew with the square of the number of comments.
#[test]
fn a_megabyte_of_comments_on_one_turn_is_kept() {
    let count = MAX_RECORD_BYTES / 3 - 10;
    let tree = tree_of(&format!("1. d6 {}", "{a}".repeat(count)));
    assert_eq!(tree.comment(tree.end_of_line(Tree::ROOT)).len(), 2 * count - 1);
}

#[test]
fn an_illegal_variation_is_named_and_the_rest_is_kept() {
    let text = "1. d6 f4 (1... d2 2. d2 a7 (2... g7)) (1... b4!?) 2. b4 (time) *";
    let (tree, illegal) = read(text);
    assert_eq!(illegal, "d2".parse().ok());
    assert_eq!(moves(&tree), "1. d6 f4 (1... d2) (1... b4!?) 2. b4 *");
    assert_eq!(
        moves(&tree_of("1. d6 f4 2. b6 f2 3. f6 x f4 {a mill}")),
        "1. d6 f4 2. b6 f2 3. f6xf4 {a mill} *"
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
