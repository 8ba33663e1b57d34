//! The exact tables that come with the engine: the rows of each stage, one stage after another.

use std::sync::OnceLock;

use super::index::Index;
use super::stage::Stage;
use super::value::Value;
use crate::engine::late_files;
use crate::rules::{Position, Rules, Variant};

/// The standard game's tables reach to this many men placed.
const OPENING_TURNS: u8 = 7;

struct Shipped {
    index: Index,
    tables: Vec<(Stage, &'static [u8])>,
}

/// The stages that are shipped for `variant`, in the order of its file.
pub fn shipped_stages(variant: Variant) -> Vec<Stage> {
    let men = Rules::new(variant).men();
    let mut stages = Stage::all(men);
    stages.retain(|stage| variant != Variant::Nine || stage.in_hand() >= 2 * men - OPENING_TURNS);
    stages
}

/// The value of `position` under its variant's usual rules, if that is shipped.
pub fn shipped_value(position: &Position) -> Option<Value> {
    static SHIPPED: [OnceLock<Shipped>; 3] = [const { OnceLock::new() }; 3];
    let variant = position.rules().variant();
    let shipped = match variant {
        Variant::Nine => &SHIPPED[0],
        Variant::Three => &SHIPPED[1],
        Variant::Six => &SHIPPED[2],
        _ => return None,
    };
    let Shipped { index, tables } = shipped.get_or_init(|| {
        let index = Index::new(position.rules().board());
        let mut bytes = late_files::get(&format!("{variant}.tables"));
        let table = |stage: Stage| Some((stage, bytes.split_off(..stage.bytes(&index))?));
        let tables = shipped_stages(variant).into_iter().map_while(table).collect();
        Shipped { index, tables }
    });
    let (stage, bytes) = tables.iter().find(|table| table.0 == Stage::of(position))?;
    let (offset, column) = stage.locate(index, position);
    Some(stage.value(bytes[offset], column))
}
