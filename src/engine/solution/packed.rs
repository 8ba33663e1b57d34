//! The exact values after the sixth to tenth turns of the standard game.
//!
//! Plain tables would be too large. A network guesses each value, and the files hold only what it
//! takes to put the guesses right. A row is unpacked when it is first needed.
//!
//! The rows are dealt to the files in turn, so that a browser need not fetch them all. A file has
//! the networks' fingerprint, and then its rows, each after its length in two bytes.

use std::sync::{LazyLock, OnceLock};

use super::coder::{Decoder, Encoder};
use super::guess::Guesser;
use super::index::{Index, subsets};
use super::stage::{GRADES_PER_BYTE, Stage, pack_grades};
use super::value::Value;
use crate::engine::distilled::inputs::View;
use crate::engine::distilled::lead::Networks;
use crate::engine::late_files;
use crate::engine::transposition::scramble;
use crate::rules::{PointSet, Position, Rules, Variant};

const RULES: Rules = Rules::new(Variant::Nine);
/// The men in both hands after those turns.
pub const PACKED_HANDS: std::ops::RangeInclusive<u8> = 8..=12;
const FILES: usize = 16;

struct PackedRow {
    packed: &'static [u8],
    /// In the form of a plain table.
    unpacked: OnceLock<Vec<u8>>,
}

/// The rows of each shipped file, once it has been read.
pub struct Packed([OnceLock<Vec<PackedRow>>; FILES]);

impl Packed {
    pub const fn new() -> Packed {
        Packed([const { OnceLock::new() }; FILES])
    }

    /// The value of a position that [`is_packed`], unless other networks packed the files.
    pub fn value(&self, index: &Index, position: &Position) -> Option<Value> {
        let (stage, view) = (Stage::of(position), View::of(position));
        let (row, column) = index.cell(view.men[0], view.men[1]);
        let earlier = stages().iter().take_while(|&&other| other != stage);
        let nth = row + earlier.map(|other| index.rows(other.men[0]).men.len()).sum::<usize>();
        let file = self.0[nth % FILES].get_or_init(|| read_rows(nth % FILES));
        let PackedRow { packed, unpacked } = file.get(nth / FILES)?;
        let bytes = unpacked.get_or_init(|| {
            let mut decoder = Decoder::new(packed);
            let grades = walk(index, stage, row, |_, _, chance| decoder.read(chance));
            grades.chunks(GRADES_PER_BYTE).map(pack_grades).collect()
        });
        Some(stage.value(bytes[stage.byte_of(column)], column))
    }
}

fn read_rows(file: usize) -> Vec<PackedRow> {
    let bytes = late_files::get(&format!("nine-{file}.packed"));
    let mut rest = bytes.strip_prefix(fingerprint()).unwrap_or_default();
    let next_row = || {
        let length = u16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?);
        Some(PackedRow {
            packed: rest.split_off(..usize::from(length))?,
            unpacked: OnceLock::new(),
        })
    };
    std::iter::from_fn(next_row).collect()
}

/// Whether `position`, of the standard game, is one of those that the files are for.
pub fn is_packed(position: &Position) -> bool {
    is_packed_stage(Stage::of(position)) && can_arise(View::of(position))
}

/// The files, from the rows of the plain table that `read` gives for a stage.
pub fn pack_openings<E>(
    index: &Index,
    mut read: impl FnMut(Stage) -> Result<Vec<u8>, E>,
) -> Result<Vec<Vec<u8>>, E> {
    let (mut files, mut nth) = (vec![fingerprint().to_vec(); FILES], 0);
    for &stage in stages() {
        for (row, bytes) in read(stage)?.chunks(stage.row_bytes(index)).enumerate() {
            let mut encoder = Encoder::new();
            walk(index, stage, row, |column, grades, chance| {
                let answer =
                    grades.contains(&stage.value(bytes[stage.byte_of(column)], column).grade());
                encoder.write(chance, answer);
                answer
            });
            let (packed, file) = (encoder.finish(), &mut files[nth % FILES]);
            file.extend(u16::try_from(packed.len()).expect("rows are short").to_le_bytes());
            file.extend(packed);
            nth += 1;
        }
    }
    Ok(files)
}

/// Finds the grades of a row by calling `ask` with a column, some grades, and the chance that it
/// has one of them. Packing and unpacking share this, so that they cannot disagree.
fn walk(
    index: &Index,
    stage: Stage,
    row: usize,
    mut ask: impl FnMut(usize, &[u8], u32) -> bool,
) -> Vec<u8> {
    let own = index.rows(stage.men[0]).men[row];
    let free = index.points() & !own;
    let mirrors: Vec<usize> = index.symmetries().filter(|&s| index.image(s, own) == own).collect();
    let (mut guesser, mut grades) = (Guesser::new(Networks::shipped()), Vec::new());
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

/// The stages that the files hold, in their order.
pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        Stage::all(RULES.men()).into_iter().filter(|&stage| is_packed_stage(stage)).collect()
    });
    &STAGES
}

/// No side can have lost three men so soon.
fn is_packed_stage(stage: Stage) -> bool {
    PACKED_HANDS.contains(&stage.in_hand())
        && stage.occurs_with(RULES.men())
        && [0, 1].iter().all(|&side| stage.men[side] + stage.hands[side] + 2 >= RULES.men())
}

/// Whether the mills fit the captures, as they do in a game. Only a capture breaks a mill while men
/// are placed, so the last one stands, and so do all those of a side that has lost no man.
pub fn can_arise(view: View) -> bool {
    let has_mill = |men: u32| RULES.board().mill_points(PointSet(men)).0 & men != 0;
    let mills = [has_mill(view.men[0]), has_mill(view.men[1])];
    match view.men_left().map(|left| left < usize::from(RULES.men())) {
        [true, true] => mills != [false, false],
        [own_loss, enemy_loss] => mills == [enemy_loss, own_loss],
    }
}

/// Stands for the two networks that guess the values.
fn fingerprint() -> &'static [u8; 8] {
    static FINGERPRINT: LazyLock<[u8; 8]> = LazyLock::new(|| {
        let files = ["nine-0.net", "nine-1.net"].map(late_files::get);
        let words = files.iter().flat_map(|file| file.as_chunks().0);
        let add = |hash, &word| scramble(hash ^ u64::from(u32::from_le_bytes(word)));
        words.fold(0, add).to_le_bytes()
    });
    &FINGERPRINT
}
