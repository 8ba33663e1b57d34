//! Solving tables without men in hand, by retrograde analysis.
//!
//! Each open position counts its turns that are not yet known to lose. Pass `n` takes back every
//! quiet turn that leads to a position decided in `n` turns. What stays open is a draw.

use anyhow::{Result, ensure};
use merels::engine::lab::{Rows, Stage, Value, spread_bits};
use rayon::prelude::*;

use super::solver::{AfterCapture, Captures, Solver};
use super::steps::{Edges, for_each_flight};
use super::table::Table;

/// Added to the count of a position with a capture that does not lose, so that it never runs out.
const SAFE: u8 = 128;
/// Added to the count of a position whose captures all lose, but later than a quiet turn might.
const SLOW_CAPTURE: u8 = 64;
/// So many rows are worked on side by side, and then their results are stored.
const BATCH: usize = 128;

/// Solves `stages`, which are one stage and its swapped form, or one that is its own.
/// `after_captures` has the table that each one's captures lead into.
pub fn solve(
    solver: &Solver,
    stages: &[Stage],
    after_captures: &[Option<Table>],
) -> Result<Vec<Table>> {
    let (index, edges) = (&solver.index, Edges::new(solver.rules.board()));
    let movers: Vec<Mover> = (stages.iter().zip(after_captures))
        .map(|(&stage, next)| Mover::new(solver, &edges, stage, next.as_ref()))
        .collect();
    let (mut values, mut counts) = (Vec::new(), Vec::new());
    for mover in &movers {
        let mut own = Values::new(Table::new(index, mover.stage)?);
        // With the waiting side in the rows, a position and all that lead to it share a row.
        let mut table = Table::new(index, mover.stage.swapped())?;
        let mut rows: Vec<_> = table.bytes.chunks_mut(table.row_bytes).enumerate().collect();
        for batch in rows.chunks_mut(BATCH) {
            let start = |(row, counts): &mut (usize, &mut [u8])| mover.start_row(*row, counts);
            own.store(batch.par_iter_mut().map(start).collect());
        }
        values.push(own);
        counts.push(table);
    }
    for value in (0..Value::LONGEST).map(Value::in_turns) {
        for (side, (mover, counts)) in movers.iter().zip(&mut counts).enumerate() {
            let other = movers.len() - 1 - side;
            let rows = counts.bytes.chunks_mut(counts.row_bytes).enumerate();
            let mut rows: Vec<_> = rows.filter(|row| values[other].row_has(row.0, value)).collect();
            for batch in rows.chunks_mut(BATCH) {
                let take_back = |(row, counts): &mut (usize, &mut [u8])| {
                    let columns = memchr::memchr_iter(value.0, values[other].table.row(*row));
                    mover.take_back(*row, columns, value, counts)
                };
                let found = batch.par_iter_mut().map(take_back).collect();
                values[side].store(found);
            }
        }
    }
    let too_long =
        |values: &Values| values.table.bytes.contains(&Value::in_turns(Value::LONGEST).0);
    ensure!(!values.iter().any(too_long), "{} has too long a win", stages[0].file_name());
    Ok(values.into_iter().map(|values| values.table).collect())
}

/// The value that a position was found to have, and its place in the table.
struct Finding {
    row: u32,
    column: u32,
    value: Value,
}

/// A table that is being filled.
struct Values {
    table: Table,
    /// For each row, a bit for each value in it. Late passes touch few rows.
    marks: Vec<[u64; 4]>,
}

impl Values {
    fn new(table: Table) -> Values {
        Values { marks: vec![[0; 4]; table.bytes.len() / table.row_bytes], table }
    }

    fn row_has(&self, row: usize, value: Value) -> bool {
        self.marks[row][usize::from(value.0 / 64)] >> (value.0 % 64) & 1 != 0
    }

    /// A slow win by a capture may give way to a quicker one.
    fn store(&mut self, findings: Vec<Vec<Finding>>) {
        let (bytes, row_bytes) = (&mut self.table.bytes[..], self.table.row_bytes);
        for findings in &findings {
            for &Finding { row, column, value } in findings {
                let cell = &mut bytes[row as usize * row_bytes + column as usize];
                // A draw is 0, and wraps round to be the slowest of all.
                *cell = cell.wrapping_sub(1).min(value.0 - 1) + 1;
            }
            for &Finding { row, value, .. } in findings {
                self.marks[row as usize][usize::from(value.0 / 64)] |= 1 << (value.0 % 64);
            }
        }
    }
}

/// The work on one table.
struct Mover<'a> {
    solver: &'a Solver,
    edges: &'a Edges,
    stage: Stage,
    flies: bool,
    after_capture: Option<AfterCapture<'a>>,
    rows: &'a Rows,
    waiting: &'a Rows,
    /// The mover's men in each column of the counts, as bits that count among the free points.
    columns: Vec<u32>,
}

impl<'a> Mover<'a> {
    fn new(
        solver: &'a Solver,
        edges: &'a Edges,
        stage: Stage,
        after_capture: Option<&'a Table>,
    ) -> Mover<'a> {
        let index = &solver.index;
        let [rows, waiting] = stage.men.map(|men| index.rows(men));
        Mover {
            solver,
            edges,
            stage,
            flies: solver.rules.flying && stage.men[0] == 3,
            after_capture: after_capture.map(|table| AfterCapture::new(solver, table)),
            rows,
            waiting,
            columns: solver.columns(stage.swapped().men),
        }
    }

    /// Counts the turns of a row's positions, and finds what their captures alone decide.
    fn start_row(&self, row: usize, counts: &mut [u8]) -> Vec<Finding> {
        let mut found = Vec::with_capacity(counts.len());
        let enemy = self.waiting.men[row];
        let (free, open) = (self.solver.index.points() & !enemy, !self.edges.touching(enemy));
        let captures = Captures::new(self.solver, self.after_capture.as_ref(), enemy);
        for (count, &bits) in counts.iter_mut().zip(&self.columns) {
            let own = spread_bits(bits, free);
            let (quiet, capture) = self.turns(own, free, open, &captures);
            *count = match capture.sign() {
                _ if capture == Value::WON => 0,
                0.. => SAFE + quiet,
                _ if quiet > 0 && capture.0 > Value::in_turns(2).0 => SLOW_CAPTURE + quiet,
                _ => quiet,
            };
            if *count == 0 || capture.sign() > 0 {
                found.push((own, capture));
            }
        }
        self.locate(enemy, &found)
    }

    /// How many quiet turns `own` have, and the value of their best capture.
    #[inline(always)]
    fn turns(&self, own: u32, free: u32, open: u64, captures: &Captures) -> (u8, Value) {
        let (empty, mut best) = (free ^ own, Value::LOST);
        let mill_points = self.solver.mill_points(own) & empty;
        let mut closing = 0;
        let try_mill = |step: u32| {
            if best != Value::WON && self.solver.mill_points(own & !step) & step & empty != 0 {
                let value = captures.best(own ^ step);
                best = if value.merit() > best.merit() { value } else { best };
                closing += 1;
            }
        };
        let steps = if self.flies {
            for_each_flight(own, mill_points, try_mill);
            3 * empty.count_ones()
        } else {
            let slides = self.edges.leaving(own) & open;
            self.edges.for_each(slides & self.edges.touching(mill_points), try_mill);
            slides.count_ones()
        };
        (steps as u8 - closing, best)
    }

    /// Takes back the quiet turns into `columns` of the other table's `row`, which have `value`.
    fn take_back(
        &self,
        row: usize,
        columns: impl Iterator<Item = usize>,
        value: Value,
        counts: &mut [u8],
    ) -> Vec<Finding> {
        let index = &self.solver.index;
        let enemy = self.waiting.men[row];
        let (free, open) = (index.points() & !enemy, !self.edges.touching(enemy));
        let earlier = value.before_slide();
        let wins = earlier.sign() > 0;
        let (mut found, mut slow, mut decided) = (Vec::new(), Vec::new(), [0; 64]);
        for column in columns {
            let own = spread_bits(self.columns[column], free);
            // A man in a mill has not just moved, or he would have captured.
            let in_mills = own & self.solver.mill_points(own);
            // Every turn is stored and only some are counted, since a branch here would be
            // mispredicted.
            let mut length = 0;
            let visit = |step: u32| {
                let count = &mut counts[index.rank(own ^ step, free)];
                decided[length % 64] = own ^ step;
                if wins {
                    length += usize::from(*count != 0);
                    *count = 0;
                } else if *count == SLOW_CAPTURE + 1 {
                    slow.push(own ^ step);
                    *count = 0;
                } else {
                    length += usize::from(*count == 1);
                    *count = count.saturating_sub(1);
                }
            };
            if self.flies {
                for_each_flight(own ^ in_mills, free ^ own, visit);
            } else {
                let slides = self.edges.leaving(own) & open & !self.edges.touching(in_mills);
                self.edges.for_each(slides, visit);
            }
            found.extend(decided[..length].iter().map(|&own| (own, earlier)));
        }
        if !slow.is_empty() {
            let captures = Captures::new(self.solver, self.after_capture.as_ref(), enemy);
            let slowest = |own| Value(self.turns(own, free, open, &captures).1.0.max(earlier.0));
            found.extend(slow.into_iter().map(|own| (own, slowest(own))));
        }
        self.locate(enemy, &found)
    }

    /// The places in the table of the mover's men against `enemy`.
    fn locate(&self, enemy: u32, found: &[(u32, Value)]) -> Vec<Finding> {
        let (index, images) = (&self.solver.index, self.solver.images(enemy));
        let mut findings = Vec::with_capacity(found.len() * 9 / 8);
        for &(own, value) in found {
            let form = index.form(self.rows, own);
            let men = self.rows.men[form.row()];
            let mut add = |symmetry: usize| {
                let column = index.rank(images[symmetry], index.points() & !men) as u32;
                findings.push(Finding { row: form.row() as u32, column, value });
            };
            if form.is_symmetric() {
                let all = index.symmetries();
                all.filter(|&symmetry| index.image(symmetry, own) == men).for_each(add);
            } else {
                add(form.symmetry());
            }
        }
        findings
    }
}
