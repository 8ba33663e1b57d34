//! Positions with their exact values, and the files that keep them.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use merels::engine::distilled::inputs::View;
use merels::engine::lab::{Stage, Value, from_bits};
use merels::rules::{Position, Rules, Side};

use crate::solve::folder::drop_from_cache;

/// Each side's men in three bytes, the men in hand, and the value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sample([u8; 8]);

impl Sample {
    pub fn new(view: View, value: Value) -> Sample {
        let [own, enemy] = view.men.map(u32::to_le_bytes);
        Sample([own[0], own[1], own[2], enemy[0], enemy[1], enemy[2], view.in_hand, value.0])
    }

    pub fn view(self) -> View {
        let men = |at: usize| u32::from_le_bytes([self.0[at], self.0[at + 1], self.0[at + 2], 0]);
        View { men: [men(0), men(3)], in_hand: self.0[6] }
    }

    pub fn value(self) -> Value {
        Value(self.0[7])
    }

    pub fn stage(self) -> Stage {
        let View { men, in_hand } = self.view();
        Stage {
            hands: [in_hand.div_ceil(2), in_hand / 2],
            men: men.map(|it| it.count_ones() as u8),
        }
    }

    /// Whether this is one of the positions that are never learnt, but kept for trials.
    pub fn is_held_out(self) -> bool {
        u64::from_le_bytes(self.0).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 57 == 0
    }

    /// The position, with White to move.
    pub fn position(self) -> Result<Position> {
        let (view, mut setup) = (self.view(), Position::new(Rules::default()).setup());
        setup.side_to_move = Side::White;
        setup.men = view.men.map(from_bits);
        setup.hands = self.stage().hands;
        Ok(setup.validate()?)
    }
}

/// The file of one round's samples for one network.
pub fn path(folder: &Path, round: usize, part: usize) -> PathBuf {
    folder.join(format!("round-{round}-part-{part}.samples"))
}

pub fn append(file: &mut File, samples: &[Sample]) -> Result<()> {
    let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.0).collect();
    file.write_all(&bytes).context("cannot write samples")
}

/// Adds the samples of a file to `samples`: those that are `held_out`, or else the others.
pub fn read(path: &Path, held_out: bool, samples: &mut Vec<Sample>) -> Result<()> {
    let mut read = || -> std::io::Result<()> {
        let (mut file, mut piece) = (File::open(path)?, Vec::new());
        if !held_out {
            samples.reserve_exact(file.metadata()?.len() as usize / size_of::<Sample>());
        }
        while Read::by_ref(&mut file).take(16 << 20).read_to_end(&mut piece)? > 0 {
            let all = piece.as_chunks().0.iter().map(|&bytes| Sample(bytes));
            samples.extend(all.filter(|sample| sample.is_held_out() == held_out));
            piece.clear();
            drop_from_cache(&file);
        }
        Ok(())
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
