//! Writes a tree as a record with `(variations)` and `{comments}`. `record` reads it back.

use super::tree::{NodeId, Tree};
use crate::record::comment_text;
use crate::rules::Side;

/// The turn that led to `node`, with its number if it is White's or `is_first`.
pub fn numbered_turn(tree: &Tree, node: NodeId, is_first: bool) -> String {
    let Some(turn) = tree.turn(node) else { return String::new() };
    let turn = format!("{turn}{}", tree.sign(node));
    let black_starts = tree.position(Tree::ROOT).side_to_move() == Side::Black;
    let half_moves = tree.depth(node) - 1 + usize::from(black_starts);
    match (half_moves / 2 + 1, half_moves % 2) {
        (number, 0) => format!("{number}. {turn}"),
        (number, _) if is_first => format!("{number}... {turn}"),
        _ => turn,
    }
}

enum Step {
    /// The turn that led to the node, and its comment.
    Turn(NodeId),
    /// All that comes after the node.
    Rest(NodeId),
    Open,
    Close,
}

/// Writes the tree so that any reader of records finds its main line.
pub fn write(tree: &Tree) -> String {
    let plain = tree.record().to_string();
    let mut text: String = plain
        .lines()
        .take_while(|line| line.starts_with('['))
        .flat_map(|tag| [tag, "\n"])
        .collect();
    // A tree may be too deep for recursion, so the steps wait on a stack.
    let mut steps = vec![Step::Rest(Tree::ROOT), Step::Turn(Tree::ROOT)];
    let (mut depth, mut is_interrupted) = (0, true);
    while let Some(step) = steps.pop() {
        match step {
            Step::Turn(node) => {
                let (turn, comment) =
                    (numbered_turn(tree, node, is_interrupted), tree.comment(node));
                if !text.ends_with('(') && (node != Tree::ROOT || !comment.is_empty()) {
                    let starts_line = depth == 0 && (turn.contains('.') || node == Tree::ROOT);
                    text.push(if starts_line { '\n' } else { ' ' });
                }
                text += &turn;
                if !comment.is_empty() {
                    text.extend([if turn.is_empty() { "" } else { " " }, &comment_text(comment)]);
                }
                is_interrupted = turn.is_empty() || !comment.is_empty();
            }
            Step::Rest(node) => {
                let Some((&main, others)) = tree.children(node).split_first() else { continue };
                steps.push(Step::Rest(main));
                for &other in others.iter().rev() {
                    steps.extend([Step::Close, Step::Rest(other), Step::Turn(other), Step::Open]);
                }
                steps.push(Step::Turn(main));
            }
            Step::Open => (text, depth, is_interrupted) = (text + " (", depth + 1, true),
            Step::Close => (text, depth, is_interrupted) = (text + ")", depth - 1, true),
        }
    }
    format!("{text}\n{}\n", plain.lines().last().unwrap_or_default())
}
