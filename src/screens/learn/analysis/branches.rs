//! The tree of an analysis, a branch to a row, and what can be done to the turn on the board.

use macroquad::math::{Rect, vec2};

use super::control::Control;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::screens::shared::text_entry::TextSheet;
use crate::study::analysis::tree::{Branch, NodeId, Tree};
use crate::study::analysis::tree_text::numbered_turn;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::buttons::{RADIUS, draw_chosen};
use crate::ui::toolkit::canvas::{Align, Canvas, Style};
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::scene::{Item, TOUCH_SIZE};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, isolated};
use crate::ui::toolkit::theme::BODY;
use crate::ui::wording::game::shortened;

const INDENT: f32 = 16.0;
/// Deeper branches are indented no further.
const DEEPEST: usize = 5;
/// A row lists up to this many turns, which is more than it has room for.
const NAMED_TURNS: usize = 10;
/// A comment from another program is cut to this many characters.
const LONGEST_SHOWN: usize = 2000;

pub struct BranchesSheet {
    pub tree: Tree,
    /// The node that is on the board.
    pub node: NodeId,
    pub can_uncut: bool,
    pub reply: Reply<Control>,
    pub comment: Reply<String>,
}

#[derive(Clone, Copy, Hash)]
struct Comment;

impl BranchesSheet {
    fn branch_row(&self, branch: Branch, chosen: NodeId) -> Option<Row> {
        let tree = &self.tree;
        let nodes = tree.onward_from(branch.first).filter(|&node| node != Tree::ROOT);
        let nodes: Vec<NodeId> = nodes.take(NAMED_TURNS).collect();
        let first = *nodes.first()?;
        let turns = nodes.iter().map(|&node| numbered_turn(tree, node, node == first));
        let (text, is_chosen) = (turns.collect::<Vec<_>>().join(" "), branch.first == chosen);
        let draw = move |canvas: &mut Canvas, row: Rect| {
            let (theme, indent) = (canvas.theme, INDENT * branch.depth.min(DEEPEST) as f32);
            let rect = Rect { x: row.x + indent, w: row.w - indent, ..row };
            if is_chosen {
                draw_chosen(canvas, rect)
            } else {
                canvas.plate(rect, RADIUS, theme.raised)
            }
            let icon = if branch.depth == 0 { Icon::List } else { Icon::Branch };
            canvas.icon(icon, vec2(rect.x + 20.0, rect.center().y), 18.0, theme.soft_text);
            let room = Rect { x: rect.x + 38.0, w: rect.w - 50.0, ..rect };
            let style = Style::body(BODY, theme.text).aligned(Align::Left);
            canvas.one_line(&format!("\u{2066}{text}"), "", style, room);
            canvas.control(Item::button(Action::new(Control::Show(first)), text.clone(), rect));
        };
        Some(Row::Drawing { height: TOUCH_SIZE, draw: Box::new(draw) })
    }
}

impl Screen for BranchesSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match input.pressed::<Control>() {
            Some(control) => self.reply.close_with(control),
            None if input.pressed::<Comment>().is_some() => {
                TextSheet::for_comment(self.tree.comment(self.node), self.comment.clone(), data)
            }
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, tree) = (&data.words, &self.tree);
        let (chosen, comment) = (tree.start_of_branch(self.node), tree.comment_line(self.node));
        let mut buttons = vec![Button::new(Icon::Note, words.get(Key::Comment), Comment)];
        if let Some(turn) = tree.turn(self.node) {
            let cut = words.fill(Key::CutBranch, &[("turn", &turn.to_string())]);
            buttons.push(Button::new(Icon::Scissors, cut, Control::Cut));
        }
        if chosen != Tree::ROOT {
            buttons.push(Button::new(
                Icon::Promote,
                words.get(Key::PromoteBranch),
                Control::Promote,
            ));
        }
        if self.can_uncut {
            buttons.push(Button::new(Icon::Undo, words.get(Key::BringBack), Control::Uncut));
        }
        let mut rows = Vec::new();
        rows.extend(
            (!comment.is_empty()).then(|| Row::Text(isolated(&shortened(&comment, LONGEST_SHOWN)))),
        );
        rows.push(Row::Buttons(buttons));
        let branches = tree.branches();
        let help = (branches.len() == 1).then(|| Row::Text(words.get(Key::BranchesHelp)));
        rows.extend(
            branches.into_iter().filter_map(|branch| self.branch_row(branch, chosen)).chain(help),
        );
        sheet::draw(canvas, &Page { title: words.get(Key::Branches), rows });
    }
}
