//! The comment and the sign of the turn on the board, and the branches of the analysis.

use super::control::{Control, Writing};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::study::analysis::tree::{Branch, NodeId, Tree};
use crate::study::analysis::tree_text::numbered_turn;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, List, Page, Picture, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, isolated};
use crate::ui::toolkit::typing::TextLimits;
use crate::ui::wording::game::shortened;

const COMMENT_LIMITS: TextLimits = TextLimits { letters: 1000, is_multiline: true };
/// A comment from another program that has more letters is cut short, and cannot be changed.
const LONGEST_SHOWN: usize = 10_000;
const INDENT: f32 = 12.0;
/// Deeper branches are indented no further.
const DEEPEST: usize = 4;
/// A branch is known by this many turns.
const NAMED_TURNS: usize = 4;

pub struct NotesSheet {
    tree: Tree,
    /// The node that is on the board.
    node: NodeId,
    branches: Vec<Branch>,
    own_branch: NodeId,
    can_uncut: bool,
    reply: Reply<Control>,
    written: Reply<Writing>,
}

#[derive(Clone, Copy, Hash)]
struct Comment;

#[derive(Clone, Copy, Hash)]
struct Sign(&'static str);

impl NotesSheet {
    pub fn new(
        tree: Tree,
        node: NodeId,
        can_uncut: bool,
        reply: Reply<Control>,
        written: Reply<Writing>,
    ) -> NotesSheet {
        let (branches, own_branch) = (tree.branches(), tree.start_of_branch(node));
        NotesSheet { tree, node, branches, own_branch, can_uncut, reply, written }
    }

    fn branch_card(&self, &Branch { first, depth }: &Branch) -> Card {
        let nodes = self.tree.onward_from(first).filter(|&node| node != Tree::ROOT);
        let nodes: Vec<NodeId> = nodes.take(NAMED_TURNS).collect();
        let turns: Vec<_> =
            nodes.iter().map(|&node| numbered_turn(&self.tree, node, node == nodes[0])).collect();
        let icon = if depth == 0 { Icon::List } else { Icon::Branch };
        let picture: Picture = Box::new(move |canvas, rect| {
            canvas.icon(icon, rect.center(), 18.0, canvas.theme.soft_text)
        });
        let button = Button::new(
            None,
            format!("\u{2066}{}\u{2069}", turns.join(" ")),
            Control::Show(nodes[0]),
        );
        Card::new(
            picture,
            20.0 + INDENT * depth.min(DEEPEST) as f32,
            button.chosen(first == self.own_branch),
        )
    }
}

impl Screen for NotesSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        let (tree, node) = (&mut self.tree, self.node);
        match (input.edited(), input.pressed()) {
            (Some((Comment, text)), _) => tree.set_comment(node, text),
            (_, Some(Sign(sign))) => tree.set_sign(node, sign),
            _ => return input.pressed().map(|it| self.reply.close_with(it)).unwrap_or_default(),
        }
        self.written.send_now(Writing::Notes(tree.comment(node).into(), tree.sign(node).into()))
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, tree, comment) = (&data.words, &self.tree, self.tree.comment(self.node));
        let mut rows = vec![match shortened(comment, LONGEST_SHOWN) {
            shown if shown == comment => {
                Row::field(words.get(Key::Comment), comment, COMMENT_LIMITS, Comment)
            }
            shown => Row::Text(isolated(&shown)),
        }];
        let button = |icon, label, control| Button::new(icon, words.get(label), control);
        let mut buttons = Vec::new();
        if let Some(turn) = tree.turn(self.node) {
            let signs = [(Key::SignNone, ""), (Key::SignGood, "!"), (Key::SignBad, "?")];
            let chosen = signs
                .iter()
                .rfind(|it| tree.sign(self.node).starts_with(it.1))
                .map_or("", |it| it.1);
            let label = words.fill(Key::MarkTurn, &[("turn", &turn.to_string())]);
            rows.push(Row::choice(
                label,
                chosen,
                Sign,
                signs.map(|(key, sign)| (words.get(key), sign)),
            ));
            buttons.push(button(Icon::Bin, Key::CutBranch, Control::Cut));
        }
        buttons.extend(
            (self.own_branch != Tree::ROOT)
                .then(|| button(Icon::Promote, Key::PromoteBranch, Control::Promote)),
        );
        buttons.extend(self.can_uncut.then(|| button(Icon::Undo, Key::BringBack, Control::Uncut)));
        rows.extend((!buttons.is_empty()).then_some(Row::Buttons(buttons)));
        rows.extend([Row::Heading(words.get(Key::Branches)), Row::Group(words.get(Key::Branches))]);
        let count = if self.branches.len() > 1 { self.branches.len() } else { 0 };
        rows.extend((count == 0).then(|| Row::Text(words.get(Key::BranchesHelp))));
        let list =
            List { count, height: 48.0, card: &|index| self.branch_card(&self.branches[index]) };
        sheet::draw_with_list(canvas, &Page { title: words.get(Key::Notes), rows }, &list);
    }
}
