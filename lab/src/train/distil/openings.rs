//! Every position of the packed opening as a sample: the better they are guessed, the less room
//! they take.

use anyhow::Result;
use fastrand::Rng;
use merels::engine::distilled::inputs::View;
use merels::engine::lab::{can_arise, packed_stages, subsets};

use super::sample::Sample;
use crate::solve::folder::Folder;

/// Of the positions that only an editor can set up, one in so many is kept.
const SET_UP: u8 = 32;

pub fn list(
    folder: &Folder,
    random: &mut Rng,
    mut keep: impl FnMut(&[Sample]) -> Result<()>,
) -> Result<()> {
    let index = &folder.solver.index;
    for &stage in packed_stages() {
        let table = folder.read(stage)?;
        for (row, &own) in index.rows(stage.men[0]).men.iter().enumerate() {
            let sample = |(column, enemy)| {
                let view = View { men: [own, enemy], in_hand: stage.in_hand() };
                let value = stage.value(table.row(row)[stage.byte_of(column)], column);
                (can_arise(view) || random.u8(..SET_UP) == 0)
                    .then(|| Sample::new(view.turned_upright(), value))
            };
            let enemies = subsets(index.points() & !own, stage.men[1]).enumerate();
            keep(&enemies.filter_map(sample).collect::<Vec<_>>())?;
        }
    }
    Ok(())
}
