//! Trees of variations, one to a file.

use nanoserde::{DeJson, SerJson};

use super::guard::Guard;
use super::store::Store;
use crate::game::state::GameId;
use crate::record::{GameText, read_turns, turns_text};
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
    /// The saved game that it is about, which finds it again whatever has been played since.
    pub game: Option<GameId>,
    pub changed_ms: u64,
    /// A removed analysis is listed only to be brought back or deleted.
    pub is_removed: bool,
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
    game: Option<String>,
    changed_ms: u64,
    removed: Option<bool>,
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
        SavedAnalysis {
            id,
            tree,
            node,
            source,
            game: None,
            changed_ms: 0,
            is_removed: false,
            text: None,
        }
    }

    /// The analysis that has all of `tree` because the same record was opened before, or else a new
    /// one. The id comes from the text, so that no other file need be read.
    pub fn of_arrival(tree: Tree, store: &mut Store) -> SavedAnalysis {
        let mut id = GameId::of_text(&tree_text::write(&tree));
        while let Some(known) = SavedAnalysis::load(store, id) {
            if known.tree.has_all_of(&tree) {
                return known;
            }
            id = GameId::of_text(&id.to_string());
        }
        SavedAnalysis::new(id, tree, Tree::ROOT)
    }

    pub fn file_name(&self) -> String {
        file_name(self.id)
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
        (self.changed_ms, self.is_removed) = (now_ms, false);
        self.write(store);
    }

    pub fn write(&mut self, store: &mut Store) {
        let file = AnalysisForm {
            version: VERSION,
            record: tree_text::write(&self.tree),
            turns: turns_text(self.tree.game(self.node).turns()),
            source: self.source.clone(),
            game: self.game.map(|id| id.to_string()),
            changed_ms: self.changed_ms,
            removed: self.is_removed.then_some(true),
        };
        store.write(&file_name(self.id), self.text.insert(file.serialize_json()));
    }

    pub fn delete(&self, store: &mut Store) {
        store.discard(&file_name(self.id));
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
        store.listing().others.iter().for_each(|name| _ = recover(store, name));
        let ids: Vec<GameId> =
            store.listing().others.iter().filter_map(|name| id_in(name)).collect();
        let mut all: Vec<_> =
            ids.into_iter().filter_map(|id| SavedAnalysis::load(store, id)).collect();
        sort_by_key(&mut all, |analysis| std::cmp::Reverse(analysis.changed_ms));
        all
    }
}

/// Brings back a file that was set aside but is whole. The first release could not read back some
/// of the comments that it wrote.
fn recover(store: &mut Store, name: &str) -> Option<()> {
    let id = id_in(name.split_once(".aside")?.0)?;
    let text = String::from_utf8(store.read(name)?).ok()?;
    let mut file = Guard::new(&text);
    let is_known_version = file.form::<AnalysisForm>().version == VERSION;
    let mut analysis =
        read(id, &mut file).filter(|_| is_known_version && file.faults().is_empty())?;
    if store.read(&file_name(id)).is_some() {
        analysis.id = GameId::of_text(&text);
    }
    analysis.write(store);
    store.remove(name);
    Some(())
}

pub(super) fn read(id: GameId, file: &mut Guard) -> Option<SavedAnalysis> {
    let AnalysisForm { record, turns, source, game, changed_ms, removed, .. } = file.form();
    let reading = GameText::own(record).read(None);
    let tree = reading.record.ok().and_then(|it| Tree::annotated(&it, &reading.annotations).ok());
    // A tree with an illegal turn counts as damaged, but its other branches are kept.
    if (tree.is_none() || reading.annotations.illegal.is_some()) && file.faults().is_empty() {
        file.check::<()>(Err("record"));
    }
    let (tree, game) = (tree?, game.as_deref().and_then(GameId::parse));
    let walk =
        |turns: Vec<_>| turns.into_iter().try_fold(Tree::ROOT, |at, turn| tree.child(at, turn));
    let node = file.check(read_turns(&turns).and_then(walk).ok_or("turns")).unwrap_or(Tree::ROOT);
    Some(SavedAnalysis {
        id,
        tree,
        node,
        source,
        game,
        changed_ms,
        is_removed: removed == Some(true),
        text: None,
    })
}
