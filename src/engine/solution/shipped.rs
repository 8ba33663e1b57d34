//! The exact tables that come with the engine: the rows of each stage, one stage after another.
//!
//! About half of the stages are left out, since their values follow from looking one turn ahead.

use std::sync::OnceLock;

use super::index::Index;
use super::packed::{Packed, is_packed};
use super::stage::Stage;
use super::value::Value;
use crate::engine::late_files;
use crate::rules::{Position, Rules, Variant};

/// The standard game's plain tables reach to this many men placed. The packed ones follow.
const OPENING_TURNS: u8 = 5;

struct Shipped {
    index: Index,
    tables: Vec<(Stage, &'static [u8])>,
}

/// The stages that are in the file of `variant`, in its order.
pub fn shipped_stages(variant: Variant) -> Vec<Stage> {
    let mut stages = Stage::all(Rules::new(variant).men());
    stages.retain(|&stage| is_covered(variant, stage) && is_stored(variant, stage));
    stages
}

/// Whether the values of a stage of a solved game are in its plain tables, or follow from them.
pub fn is_covered(variant: Variant, stage: Stage) -> bool {
    let men = Rules::new(variant).men();
    stage.occurs_with(men)
        && (variant != Variant::Nine || stage.in_hand() >= 2 * men - OPENING_TURNS)
}

fn is_stored(variant: Variant, stage: Stage) -> bool {
    match stage.in_hand() {
        _ if variant == Variant::Nine => true,
        0 => stage.men[0] >= stage.men[1],
        in_hand => in_hand.is_multiple_of(2),
    }
}

/// The value of an unfinished `position` under its variant's usual rules, if that is shipped.
pub fn shipped_value(position: &Position) -> Option<Value> {
    static SHIPPED: [OnceLock<Shipped>; 3] = [const { OnceLock::new() }; 3];
    static PACKED: Packed = Packed::new();
    let variant = position.rules().variant();
    let shipped = match variant {
        Variant::Nine => &SHIPPED[0],
        Variant::Three => &SHIPPED[1],
        Variant::Six => &SHIPPED[2],
        _ => return None,
    };
    let is_packed = variant == Variant::Nine && is_packed(position);
    if !is_packed && !is_covered(variant, Stage::of(position)) {
        return None;
    }
    let shipped = shipped.get_or_init(|| {
        let index = Index::new(position.rules().board());
        let mut bytes = late_files::get(&format!("{variant}.tables"));
        let table = |stage: Stage| Some((stage, bytes.split_off(..stage.bytes(&index))?));
        let tables = shipped_stages(variant).into_iter().map_while(table).collect();
        Shipped { index, tables }
    });
    if is_packed { PACKED.value(&shipped.index, position) } else { shipped.value(position) }
}

impl Shipped {
    fn value(&self, position: &Position) -> Option<Value> {
        let stage = Stage::of(position);
        if is_stored(position.rules().variant(), stage) {
            let (_, bytes) = self.tables.iter().find(|table| table.0 == stage)?;
            let (offset, column) = stage.locate(&self.index, position);
            return Some(stage.value(bytes[offset], column));
        }
        let mut best = Value::LOST;
        for turn in position.legal_turns() {
            let next = position.play_unchecked(turn);
            let after = if next.outcome().is_some() { Value::LOST } else { self.value(&next)? };
            best = std::cmp::max_by_key(best, after.before(turn), |value| value.merit());
        }
        Some(best)
    }
}
