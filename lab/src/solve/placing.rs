//! Solving a table in which the mover places a man. Placing has no cycles, so one pass does it.

use std::array::from_fn;

use anyhow::Result;
use merels::engine::lab::{
    GRADES_PER_BYTE, Stage, Value, gather_bits, pack_grades, spread_bits, subsets, to_bits,
};
use merels::rules::Position;
use rayon::prelude::*;

use super::solver::{AfterCapture, Captures, Solver, singles};
use super::table::Table;

const BEST: u8 = Value::GRADES.len() as u8 - 1;
/// So many rows are transposed together, one for each bit of a `u64`.
const BAND: usize = 64;

/// Solves `stage` from the tables that follow a plain placement and a capture.
pub fn solve(
    solver: &Solver,
    stage: Stage,
    after_step: &Table,
    after_capture: Option<&Table>,
) -> Result<Table> {
    let index = &solver.index;
    // With the waiting side in the rows, a position's successors all lie in a few rows.
    let mut grades = Table::new(index, Stage { hands: [0, 0], ..stage.swapped() })?;
    let placing = Placing::new(solver, stage, after_step, after_capture);
    let rows = grades.bytes.par_chunks_mut(grades.row_bytes).enumerate();
    rows.for_each(|(row, grades)| placing.grade_row(row, grades));

    let mut table = Table::new(index, stage)?;
    let movers = &index.rows(stage.men[0]).men;
    let bands = table.bytes.par_chunks_mut(BAND * table.row_bytes).zip(movers.par_chunks(BAND));
    bands.for_each(|(bytes, movers)| transpose_band(solver, &grades, movers, bytes));
    Ok(table)
}

/// Fills the rows of `movers` from `grades`, which has the waiting side in its rows. Neighbouring
/// rows share most of their men, so together they read few places in memory.
fn transpose_band(solver: &Solver, grades: &Table, movers: &[u32], bytes: &mut [u8]) {
    let (index, Stage { men: [waiting_men, own_men], .. }) = (&solver.index, grades.stage);
    let (waiting, columns) = (index.rows(waiting_men), index.columns([own_men, waiting_men]));
    let images: Vec<[u32; 16]> = movers.iter().map(|&own| solver.images(own)).collect();
    // By a square and the enemy's men on it: a bit for each mover who leaves those points free.
    let fitting = [0, 8, 16, 24].map(|shift| {
        let fit = |men: u32| movers.iter().rev().map(move |own| u64::from(own >> shift & men == 0));
        from_fn::<_, 256, _>(|men| fit(men as u32).fold(0, |bits, fits| bits << 1 | fits))
    });
    let mut band = vec![0; movers.len() * columns];
    let mut ends: [usize; BAND] = from_fn(|nth| nth * columns);
    let shared = movers.iter().fold(u32::MAX, |shared, own| shared & own);
    for enemy in subsets(index.points() & !shared, waiting_men) {
        let squares = fitting.iter().zip(enemy.to_le_bytes());
        let mut fits = squares.fold(u64::MAX, |fits, (by, men)| fits & by[usize::from(men)]);
        let form = index.form(waiting, enemy);
        let (row, free) = (grades.row(form.row()), index.points() & !waiting.men[form.row()]);
        while fits != 0 {
            let nth = fits.trailing_zeros() as usize;
            band[ends[nth]] = row[index.rank(images[nth][form.symmetry()], free)];
            ends[nth] += 1;
            fits &= fits - 1;
        }
    }
    for (bytes, row) in bytes.chunks_mut(bytes.len() / movers.len()).zip(band.chunks(columns)) {
        let (whole, rest) = row.as_chunks::<GRADES_PER_BYTE>();
        bytes.iter_mut().zip(whole).for_each(|(byte, grades)| *byte = pack_grades(grades));
        if let Some(last) = bytes.get_mut(whole.len()) {
            *last = pack_grades(rest);
        }
    }
}

/// The work on one table. It goes backwards from each successor, so that loops have fixed lengths.
struct Placing<'a> {
    solver: &'a Solver,
    stage: Stage,
    after_step: &'a Table,
    after_capture: Option<AfterCapture<'a>>,
    /// The mover's men after a placement, as bits that count among the free points.
    placed: Vec<u32>,
    /// For each of those, the columns that lack one of its men.
    origins: Vec<u32>,
    /// By a byte of `after_step`: the grades that its positions give the mover.
    step_grades: [[u8; GRADES_PER_BYTE]; 256],
}

impl<'a> Placing<'a> {
    fn new(
        solver: &'a Solver,
        stage: Stage,
        after_step: &'a Table,
        after_capture: Option<&'a Table>,
    ) -> Placing<'a> {
        let placed = solver.columns(after_step.stage.men);
        let origins =
            |&men: &u32| singles(men).map(move |man| solver.index.rank(men ^ man, u32::MAX) as u32);
        let grade = |byte: usize, column| BEST - after_step.stage.value(byte as u8, column).grade();
        Placing {
            solver,
            stage,
            after_step,
            after_capture: after_capture.map(|table| AfterCapture::new(solver, table)),
            origins: placed.iter().flat_map(origins).collect(),
            placed,
            step_grades: from_fn(|byte| from_fn(|column| grade(byte, column))),
        }
    }

    /// Grades every set of the mover's men against the waiting men of `row`.
    fn grade_row(&self, row: usize, grades: &mut [u8]) {
        let Placing { solver, stage, .. } = *self;
        let enemy = solver.index.rows(stage.men[1]).men[row];
        let free = solver.index.points() & !enemy;
        let unpacked = self.after_step.row(row).iter().map(|&b| self.step_grades[usize::from(b)]);
        let step_grades: Vec<u8> = match self.after_step.stage.in_hand() {
            0 => unpacked.map(|grades| grades[0]).collect(),
            _ => unpacked.collect::<Vec<_>>().into_flattened(),
        };
        let captures = Captures::new(solver, self.after_capture.as_ref(), enemy);
        let first_points = to_bits(Position::new(solver.rules).placements());
        let banned = if stage.men == [0, 0] { !first_points } else { 0 };
        let mills_count = enemy != 0 || solver.first_line_wins();
        let origins = self.origins.chunks_exact(usize::from(stage.men[0]) + 1);
        for ((&bits, origins), step) in self.placed.iter().zip(origins).zip(step_grades) {
            let own = spread_bits(bits, free);
            let in_mills = if mills_count { own & solver.mill_points(own) } else { 0 };
            let mut raise = |origin: u32, grade: u8| {
                let best = &mut grades[origin as usize];
                *best = grade.max(*best);
            };
            if in_mills != 0 {
                let grades = [step, captures.best(own).grade()];
                let mut closing = gather_bits(in_mills, own) as usize;
                for &origin in origins {
                    raise(origin, grades[closing & 1]);
                    closing >>= 1;
                }
            } else if step > 0 && own & banned == 0 {
                origins.iter().for_each(|&origin| raise(origin, step));
            }
        }
    }
}
