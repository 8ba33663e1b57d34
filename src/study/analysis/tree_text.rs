//! A tree as a record with `(variations)` and `{comments}`, and back.

use super::tree::{AddError, NodeId, Tree};
use crate::record::Record;
use crate::rules::{Side, Turn};

/// A tree that was read, and the first turn of a variation that had to be left out as illegal.
pub struct ReadTree {
    pub tree: Tree,
    pub illegal: Option<Turn>,
}

/// The turn that led to `node`, with its number if it is White's or `is_first`.
pub fn numbered_turn(tree: &Tree, node: NodeId, is_first: bool) -> String {
    let Some(turn) = tree.turn(node) else { return String::new() };
    let black_starts = tree.position(Tree::ROOT).side_to_move() == Side::Black;
    let half_moves = tree.path_to(node).len() - 2 + usize::from(black_starts);
    match (half_moves / 2 + 1, half_moves % 2) {
        (number, 0) => format!("{number}. {turn}"),
        (number, _) if is_first => format!("{number}... {turn}"),
        _ => turn.to_string(),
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
                    text += &format!("{}{{{comment}}}", if turn.is_empty() { "" } else { " " });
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

/// The tree of `record`, with the variations and comments of the `text` that it was read from.
/// Those are found only where the turns are in our own notation.
pub fn read(record: &Record, text: &str) -> Result<ReadTree, AddError> {
    let (mut tree, mut illegal) = (Tree::at_start_of(record), None);
    // The last node of each open line, or `None` once that line has met an illegal turn.
    let mut lines = vec![Some(Tree::ROOT)];
    for token in tokens(text) {
        let (depth, node) = (lines.len() - 1, lines[lines.len() - 1]);
        match token {
            Token::Open => lines.push(node.and_then(|node| tree.parent(node))),
            Token::Close => lines.truncate(depth.max(1)),
            Token::Comment(comment) => {
                if let Some(node) = node {
                    tree.set_comment(node, &format!("{} {comment}", tree.comment(node)));
                }
            }
            Token::Turn(turn) => match node.map(|node| tree.add(node, turn)) {
                Some(Ok(next)) => lines[depth] = Some(next),
                Some(Err(AddError::Full)) => return Err(AddError::Full),
                Some(Err(AddError::Illegal(_))) => {
                    (lines[depth], illegal) = (None, illegal.or(Some(turn)))
                }
                None => {}
            },
        }
    }
    if tree.record().game.turns() == record.game.turns() && lines[0].is_some() {
        return Ok(ReadTree { tree, illegal });
    }
    Ok(ReadTree { tree: Tree::of_record(record)?, illegal: None })
}

enum Token<'a> {
    Turn(Turn),
    Comment(&'a str),
    Open,
    Close,
}

fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    let ends_word = |c: char| c.is_whitespace() || "(){".contains(c);
    std::iter::from_fn(move || {
        loop {
            text = text.trim_start();
            let first = text.chars().next()?;
            let up_to = |end: char| text.split_once(end).unwrap_or((text, ""));
            let (token, rest) = match first {
                '(' => (Some(Token::Open), &text[1..]),
                ')' => (Some(Token::Close), &text[1..]),
                '{' => (Some(Token::Comment(&up_to('}').0[1..])), up_to('}').1),
                '[' | ';' | '%' => (None, up_to('\n').1),
                _ => {
                    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
                    let is_number = |c: char| c.is_ascii_digit() || c == '.';
                    let turn = word.trim_start_matches(is_number).trim_end_matches(['!', '?', ',']);
                    (turn.parse().ok().map(Token::Turn), rest)
                }
            };
            text = rest;
            if token.is_some() {
                return token;
            }
        }
    })
}
