//! The exact values after the sixth to ninth turns of the standard game.
//!
//! Plain tables would be too large. The first network guesses each value, and the file holds only
//! what it takes to put the guesses right. A row is unpacked when it is first needed.
//!
//! The file has the network's fingerprint, each row's length in two bytes, and then the rows.

use std::sync::OnceLock;

use super::coder::{Decoder, Encoder};
use super::guess::Guesser;
use super::index::{Index, subsets};
use super::stage::{GRADES_PER_BYTE, Stage, pack_grades};
use super::value::Value;
use crate::engine::distilled::Distilled;
use crate::engine::distilled::inputs::View;
use crate::engine::distilled::lead::Networks;
use crate::engine::late_files;
use crate::engine::transposition::scramble;
use crate::rules::{PointSet, Position, Rules, Variant};

const RULES: Rules = Rules::new(Variant::Nine);
/// The men in both hands after those turns.
const IN_HAND: [u8; 4] = [12, 11, 10, 9];

struct PackedRow {
    packed: &'static [u8],
    /// In the form of a plain table.
    unpacked: OnceLock<Vec<u8>>,
}

/// The tables of the shipped file.
pub struct Packed(Vec<(Stage, Vec<PackedRow>)>);

impl Packed {
    /// There are no tables if the file was packed with another network than the shipped one.
    pub fn shipped(index: &Index) -> Packed {
        let read = || {
            let file = late_files::get("nine.packed").strip_prefix(&fingerprint())?;
            let row_count = |stage: Stage| index.rows(stage.men[0]).men.len();
            let (lengths, mut rest) =
                file.split_at_checked(2 * stages().map(row_count).sum::<usize>())?;
            let mut rows = lengths.as_chunks().0.iter().map(|&length| {
                let packed = rest.split_off(..usize::from(u16::from_le_bytes(length)))?;
                Some(PackedRow { packed, unpacked: OnceLock::new() })
            });
            let table =
                |stage| Some((stage, rows.by_ref().take(row_count(stage)).collect::<Option<_>>()?));
            stages().map(table).collect::<Option<Vec<_>>>()
        };
        Packed(read().unwrap_or_default())
    }

    /// The value of a position of the standard game, if it is here.
    pub fn value(&self, index: &Index, position: &Position) -> Option<Value> {
        let (stage, rows) = self.0.iter().find(|table| table.0 == Stage::of(position))?;
        let view = Some(View::of(position)).filter(|&view| can_arise(view))?;
        let (network, (row, column)) = (network()?, index.cell(view.men[0], view.men[1]));
        let bytes = rows[row].unpacked.get_or_init(|| {
            let mut decoder = Decoder::new(rows[row].packed);
            let grades = walk(index, network, *stage, row, |_, _, chance| decoder.read(chance));
            grades.chunks(GRADES_PER_BYTE).map(pack_grades).collect()
        });
        Some(stage.value(bytes[stage.byte_of(column)], column))
    }
}

/// Whether `position`, of the standard game, is one of those that the file is for.
pub fn is_packed(position: &Position) -> bool {
    is_packed_stage(Stage::of(position)) && can_arise(View::of(position))
}

/// The file, from the rows of the plain table that `read` gives for a stage.
pub fn pack_openings<E>(
    index: &Index,
    mut read: impl FnMut(Stage) -> Result<Vec<u8>, E>,
) -> Result<Vec<u8>, E> {
    let network = network().expect("the networks are fitted before the openings are packed");
    let (mut lengths, mut rows) = (Vec::new(), Vec::new());
    for stage in stages() {
        for (row, bytes) in read(stage)?.chunks(stage.row_bytes(index)).enumerate() {
            let mut encoder = Encoder::new();
            walk(index, network, stage, row, |column, grades, chance| {
                let answer =
                    grades.contains(&stage.value(bytes[stage.byte_of(column)], column).grade());
                encoder.write(chance, answer);
                answer
            });
            let packed = encoder.finish();
            lengths.extend(u16::try_from(packed.len()).expect("rows are short").to_le_bytes());
            rows.extend(packed);
        }
    }
    Ok([&fingerprint()[..], &lengths, &rows].concat())
}

/// Finds the grades of a row by calling `ask` with a column, some grades, and the chance that it
/// has one of them. Packing and unpacking share this, so that they cannot disagree.
fn walk(
    index: &Index,
    network: &Distilled,
    stage: Stage,
    row: usize,
    mut ask: impl FnMut(usize, &[u8], u32) -> bool,
) -> Vec<u8> {
    let own = index.rows(stage.men[0]).men[row];
    let free = index.points() & !own;
    let mirrors: Vec<usize> = index.symmetries().filter(|&s| index.image(s, own) == own).collect();
    let (mut guesser, mut grades) = (Guesser::new(network), Vec::new());
    for (column, enemy) in subsets(free, stage.men[1]).enumerate() {
        let view = View { men: [own, enemy], in_hand: stage.in_hand() };
        let earlier = mirrors.iter().map(|&s| index.image(s, enemy)).find(|&image| image < enemy);
        grades.push(match earlier {
            Some(image) => grades[index.rank(image, free)],
            None if can_arise(view) => {
                guesser.grade(view, |among, chance| ask(column, among, chance))
            }
            None => Value::DRAW.grade(),
        });
    }
    grades
}

fn stages() -> impl Iterator<Item = Stage> {
    Stage::all(RULES.men()).into_iter().filter(|&stage| is_packed_stage(stage))
}

/// No side can have lost three men so soon.
fn is_packed_stage(stage: Stage) -> bool {
    IN_HAND.contains(&stage.in_hand())
        && stage.occurs_with(RULES.men())
        && [0, 1].iter().all(|&side| stage.men[side] + stage.hands[side] + 2 >= RULES.men())
}

/// Whether the mills fit the captures, as they do in a game. Only a capture breaks a mill while men
/// are placed, so the last one stands, and so do all those of a side that has lost no man.
fn can_arise(view: View) -> bool {
    let has_mill = |men: u32| RULES.board().mill_points(PointSet(men)).0 & men != 0;
    let mills = [has_mill(view.men[0]), has_mill(view.men[1])];
    match view.men_left().map(|left| left < usize::from(RULES.men())) {
        [true, true] => mills != [false, false],
        [own_loss, enemy_loss] => mills == [enemy_loss, own_loss],
    }
}

fn network() -> Option<&'static Distilled> {
    Some(&Networks::shipped()?.0[0])
}

fn fingerprint() -> [u8; 8] {
    let words = late_files::get("nine-0.net").as_chunks().0.iter();
    words.fold(0, |hash, &word| scramble(hash ^ u64::from(u32::from_le_bytes(word)))).to_le_bytes()
}
