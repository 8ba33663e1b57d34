//! A tree of variations, with comments, signs and a name.

use crate::record::{Annotations, FullLink, NAME_TAG, OpensAs, Record};
use crate::rules::{Game, IllegalTurn, Position, Turn};
use crate::sorting::sort_by_key;

/// The most turns that a tree holds.
pub const MOST_TURNS: usize = 3000;

/// A position in a tree. It stays the same when other branches are added, promoted or cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddError {
    Illegal(IllegalTurn),
    Full,
}

#[derive(Clone)]
struct Node {
    position: Position,
    /// The node before, and the turn from there.
    parent: Option<(NodeId, Turn)>,
    /// How many turns lead to it.
    depth: usize,
    /// The first is the main line.
    children: Vec<NodeId>,
    comment: String,
    /// Such as `!` or `?`, about the turn that led here.
    sign: String,
}

impl Node {
    fn new(position: Position, parent: Option<(NodeId, Turn)>, depth: usize) -> Node {
        Node {
            position,
            parent,
            depth,
            children: Vec::new(),
            comment: String::new(),
            sign: String::new(),
        }
    }
}

/// A line that leaves another, or the main line.
pub struct Branch {
    pub first: NodeId,
    /// How many lines it lies within.
    pub depth: usize,
}

#[derive(Clone)]
pub struct Tree {
    /// What the tree was made from. Its tags go into the tree's own record.
    source: Record,
    /// Nodes that were cut stay here, out of reach.
    nodes: Vec<Node>,
    turn_count: usize,
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    /// A tree whose only line is the game of `record`.
    pub fn of_record(record: &Record) -> Result<Tree, AddError> {
        Tree::annotated(record, &Annotations::default())
    }

    /// The game of `record`, with the variations and comments that were read with it.
    pub fn annotated(record: &Record, annotations: &Annotations) -> Result<Tree, AddError> {
        Ok(Tree::with_nodes(record, annotations)?.0)
    }

    /// The tree in a link, and the node that was on the board.
    pub fn of_link(link: &FullLink) -> Result<(Tree, NodeId), AddError> {
        Tree::with_nodes(&link.record, &link.annotations)
            .map(|(tree, nodes)| (tree, nodes[link.shown]))
    }

    /// A link to the tree, with `shown` on the board.
    pub fn link(&self, shown: NodeId) -> FullLink {
        let mut link = FullLink::new(self.record(), OpensAs::Analysis);
        let (mut numbers, annotations) = (vec![0; self.nodes.len()], &mut link.annotations);
        let nodes = self.branches().into_iter().flat_map(|branch| self.onward_from(branch.first));
        for (number, id) in nodes.enumerate() {
            let node = &self.nodes[id.0];
            numbers[id.0] = number;
            let in_variation = node.parent.filter(|_| number > link.shown);
            annotations
                .variations
                .extend(in_variation.map(|(parent, turn)| (numbers[parent.0], turn)));
            annotations
                .comments
                .extend((!node.comment.is_empty()).then(|| (number, node.comment.clone())));
            annotations.signs.extend((!node.sign.is_empty()).then(|| (number, node.sign.clone())));
        }
        FullLink { shown: numbers[shown.0], ..link }
    }

    /// Also returns the node of each position that `annotations` number.
    fn with_nodes(
        record: &Record,
        annotations: &Annotations,
    ) -> Result<(Tree, Vec<NodeId>), AddError> {
        let (mut tree, mut nodes) = (Tree::at_start_of(record), vec![Tree::ROOT]);
        let main_line = record.game.turns().iter().copied().enumerate();
        for (from, turn) in main_line.chain(annotations.variations.iter().copied()) {
            nodes.push(tree.add(nodes[from], turn)?);
        }
        for (at, text) in &annotations.comments {
            let comment = &mut tree.nodes[nodes[*at].0].comment;
            comment.extend([if comment.is_empty() { "" } else { " " }, text]);
        }
        annotations.signs.iter().for_each(|(at, sign)| tree.set_sign(nodes[*at], sign));
        Ok((tree, nodes))
    }

    /// Makes `record` the source and the main line, as when the analysed game has gone on.
    pub fn set_source(&mut self, record: &Record) -> Result<(), AddError> {
        let end = self.add_line(record.game.turns())?;
        self.promote(end);
        let name = self.name().to_owned();
        self.source = record.clone();
        self.set_name(&name);
        Ok(())
    }

    /// The node after `turns` from the root, which are added where they are new.
    pub fn add_line(&mut self, turns: &[Turn]) -> Result<NodeId, AddError> {
        turns.iter().try_fold(Tree::ROOT, |node, &turn| self.add(node, turn))
    }

    /// A tree with the tags and the start of `record`, and no turns.
    pub fn at_start_of(record: &Record) -> Tree {
        let position = record.game.positions()[0];
        let root = Node::new(position, None, 0);
        Tree { source: record.clone(), nodes: vec![root], turn_count: 0 }
    }

    pub fn position(&self, node: NodeId) -> &Position {
        &self.nodes[node.0].position
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.nodes[node.0].parent?.0)
    }

    /// The turn that led to `node`.
    pub fn turn(&self, node: NodeId) -> Option<Turn> {
        Some(self.nodes[node.0].parent?.1)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    pub fn comment(&self, node: NodeId) -> &str {
        &self.nodes[node.0].comment
    }

    /// The comment as it is shown, with a space for each line break or control character.
    pub fn comment_line(&self, node: NodeId) -> String {
        self.comment(node).replace(|c: char| c.is_whitespace() || c.is_control(), " ")
    }

    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        self.nodes[node.0].comment = text.trim().into();
    }

    pub fn sign(&self, node: NodeId) -> &str {
        &self.nodes[node.0].sign
    }

    pub fn set_sign(&mut self, node: NodeId, sign: &str) {
        self.nodes[node.0].sign = if node == Tree::ROOT { "" } else { sign }.into();
    }

    pub fn name(&self) -> &str {
        self.source.tag(NAME_TAG).unwrap_or_default()
    }

    pub fn set_name(&mut self, name: &str) {
        if name.trim() != self.name() {
            self.source.set_tag(NAME_TAG, name.trim()).ok();
        }
    }

    /// How many turns lead to `node`.
    pub fn depth(&self, node: NodeId) -> usize {
        self.nodes[node.0].depth
    }

    /// Whether it has every turn, comment and sign of `other`, and its name.
    pub fn has_all_of(&self, other: &Tree) -> bool {
        let mut pairs = vec![(Tree::ROOT, Tree::ROOT)];
        while let Some((own, theirs)) = pairs.pop() {
            if !self.comment(own).contains(other.comment(theirs))
                || !self.sign(own).contains(other.sign(theirs))
            {
                return false;
            }
            for &child in other.children(theirs) {
                match other.turn(child).and_then(|turn| self.child(own, turn)) {
                    Some(twin) => pairs.push((twin, child)),
                    None => return false,
                }
            }
        }
        self.position(Tree::ROOT) == other.position(Tree::ROOT)
            && self.name().contains(other.name())
    }

    pub fn child(&self, node: NodeId, turn: Turn) -> Option<NodeId> {
        self.children(node).iter().copied().find(|&child| self.turn(child) == Some(turn))
    }

    /// The node after `turn`, which becomes the last branch from `node` if it is new.
    pub fn add(&mut self, node: NodeId, turn: Turn) -> Result<NodeId, AddError> {
        if let Some(known) = self.child(node, turn) {
            return Ok(known);
        }
        let position = self.position(node).try_play(turn).map_err(AddError::Illegal)?;
        if self.turn_count >= MOST_TURNS {
            return Err(AddError::Full);
        }
        let (child, parent) = (NodeId(self.nodes.len()), Some((node, turn)));
        self.nodes.push(Node::new(position, parent, self.depth(node) + 1));
        self.nodes[node.0].children.push(child);
        self.turn_count += 1;
        Ok(child)
    }

    /// The nodes from the root to `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = std::iter::successors(Some(node), |&it| self.parent(it)).collect();
        path.reverse();
        path
    }

    /// `node`, and the main line after it.
    pub fn onward_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.children(node).first().copied())
    }

    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        self.onward_from(node).last().unwrap_or(node)
    }

    /// The game up to `node`.
    pub fn game(&self, node: NodeId) -> Game {
        let mut game = Game::from_position(*self.position(Tree::ROOT));
        for turn in self.path_to(node).into_iter().filter_map(|node| self.turn(node)) {
            // `add` has checked it.
            game.try_play_on(turn).ok();
        }
        game
    }

    /// The main line with the source's tags, and with its result while the line is the source's.
    pub fn record(&self) -> Record {
        let (mut record, game) = (self.source.clone(), self.game(self.end_of_line(Tree::ROOT)));
        if game.turns() != record.game.turns() {
            record.game = game;
        }
        record
    }

    pub fn source(&self) -> &Record {
        &self.source
    }

    /// Whether other turns were tried in place of the one that led to `node`.
    pub fn has_alternatives(&self, node: NodeId) -> bool {
        self.parent(node).is_some_and(|parent| self.children(parent).len() > 1)
    }

    /// The first node of the branch that `node` lies in. For the main line that is the root.
    pub fn start_of_branch(&self, node: NodeId) -> NodeId {
        let leaves_line =
            |&node: &NodeId| self.parent(node).is_some_and(|it| self.children(it)[0] != node);
        self.path_to(node).into_iter().rfind(leaves_line).unwrap_or(Tree::ROOT)
    }

    /// The main line, and after each line those that leave it.
    pub fn branches(&self) -> Vec<Branch> {
        let (mut branches, mut waiting) =
            (Vec::new(), vec![Branch { first: Tree::ROOT, depth: 0 }]);
        while let Some(branch) = waiting.pop() {
            let forks =
                self.onward_from(branch.first).flat_map(|node| self.children(node).iter().skip(1));
            let inner: Vec<_> =
                forks.map(|&first| Branch { first, depth: branch.depth + 1 }).collect();
            waiting.extend(inner.into_iter().rev());
            branches.push(branch);
        }
        branches
    }

    /// Makes the line through `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        for pair in self.path_to(node).windows(2) {
            // A stable sort keeps the others in their order.
            sort_by_key(&mut self.nodes[pair[0].0].children, |&child| child != pair[1]);
        }
    }

    /// Removes `node` and all after it, unless it is the root. Returns the node before.
    pub fn cut(&mut self, node: NodeId) -> NodeId {
        let Some(parent) = self.parent(node) else { return node };
        self.nodes[parent.0].children.retain(|&child| child != node);
        let mut removed = vec![node];
        while let Some(node) = removed.pop() {
            removed.extend(self.children(node));
            self.turn_count -= 1;
        }
        parent
    }
}
