//! Trees of variations, one to a file.

use nanoserde::{DeJson, SerJson};

use super::guard::Guard;
use super::store::Store;
use crate::game::state::GameId;
use crate::record::{Record, read_turns, turns_text};
use crate::sorting::sort_by_key;
use crate::study::analysis::tree::{NodeId, Tree};
use crate::study::analysis::tree_text;

const VERSION: u32 = 1;

#[derive(Clone)]
pub struct SavedAnalysis {
    pub id: GameId,
    pub tree: Tree,
    /// The position on the board.
    pub node: NodeId,
    /// The link of the game that it began from, by which that game finds it again.
    pub source: String,
    pub changed_ms: u64,
    /// The file as this copy last read or wrote it.
    text: Option<String>,
}

#[derive(SerJson, DeJson)]
#[nserde(default)]
struct AnalysisForm {
    version: u32,
    record: String,
    turns: String,
    source: String,
    changed_ms: u64,
}

pub(super) fn id_in(name: &str) -> Option<GameId> {
    GameId::parse(name.strip_prefix("analysis-")?.strip_suffix(".json")?)
}

pub(super) fn file_name(id: GameId) -> String {
    format!("analysis-{id}.json")
}

impl SavedAnalysis {
    /// It has no file until it is saved.
    pub fn new(id: GameId, tree: Tree, node: NodeId) -> SavedAnalysis {
        let source = tree.source().to_link();
        SavedAnalysis { id, tree, node, source, changed_ms: 0, text: None }
    }

    pub fn is_saved(&self) -> bool {
        self.text.is_some()
    }

    /// Whether another running copy has changed or removed its file.
    pub fn is_stale(&self, store: &Store) -> bool {
        self.text.as_ref().is_some_and(|text| store.differs(&file_name(self.id), text))
    }

    /// If another copy has changed the file, both are kept, and this one takes `spare_id`.
    pub fn save(&mut self, store: &mut Store, now_ms: u64, spare_id: GameId) {
        if self.is_stale(store) {
            self.id = spare_id;
        }
        self.changed_ms = now_ms;
        self.write(store);
    }

    pub fn write(&mut self, store: &mut Store) {
        let file = AnalysisForm {
            version: VERSION,
            record: tree_text::write(&self.tree),
            turns: turns_text(self.tree.game(self.node).turns()),
            source: self.source.clone(),
            changed_ms: self.changed_ms,
        };
        store.write(&file_name(self.id), self.text.insert(file.serialize_json()));
    }

    pub fn remove(&self, store: &mut Store) {
        store.remove(&file_name(self.id));
    }

    pub fn load(store: &mut Store, id: GameId) -> Option<SavedAnalysis> {
        let loaded = store.load(&file_name(id), VERSION, |file| read(id, file))?;
        let mut analysis = SavedAnalysis { text: Some(loaded.text), ..loaded.value? };
        if loaded.was_damaged {
            analysis.write(store);
        }
        Some(analysis)
    }

    /// The latest comes first.
    pub fn load_all(store: &mut Store) -> Vec<SavedAnalysis> {
        let ids: Vec<GameId> =
            store.listing().others.iter().filter_map(|name| id_in(name)).collect();
        let mut all: Vec<_> =
            ids.into_iter().filter_map(|id| SavedAnalysis::load(store, id)).collect();
        sort_by_key(&mut all, |analysis| std::cmp::Reverse(analysis.changed_ms));
        all
    }
}

pub(super) fn read(id: GameId, file: &mut Guard) -> Option<SavedAnalysis> {
    let AnalysisForm { record, turns, source, changed_ms, .. } = file.form();
    let main_line = Record::read(record.as_bytes()).ok();
    let read = main_line.and_then(|main_line| tree_text::read(&main_line, &record).ok());
    // A tree with an illegal turn counts as damaged, but its other branches are kept.
    if read.as_ref().is_none_or(|read| read.illegal.is_some()) && file.faults().is_empty() {
        file.check::<()>(Err("record"));
    }
    let tree = read?.tree;
    let walk =
        |turns: Vec<_>| turns.into_iter().try_fold(Tree::ROOT, |at, turn| tree.child(at, turn));
    let node = file.check(read_turns(&turns).and_then(walk).ok_or("turns")).unwrap_or(Tree::ROOT);
    Some(SavedAnalysis { id, tree, node, source, changed_ms, text: None })
}
