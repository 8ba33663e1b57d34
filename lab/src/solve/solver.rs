//! What the solvers of placing and sliding share: the rules, and the value of a capture.

use std::array::from_fn;

use fastrand::Rng;
use merels::engine::lab::{
    DRAW_LIMIT, Form, GRADES_PER_BYTE, Index, Stage, Value, from_bits, subsets, to_bits,
};
use merels::rules::{Position, Rules, Variant};

use super::table::Table;

/// What the turns in a [`Value`] count up to.
#[derive(Clone, Copy)]
pub enum Count {
    /// The next capture, with results beyond this draw limit marked as late.
    ToCapture(u8),
    /// The end of the game. It fits in a byte only with few men.
    ToEnd,
}

/// A solver of Three, Six or Nine Men's Morris, with or without flying.
pub struct Solver {
    pub rules: Rules,
    pub index: Index,
    pub count: Count,
}

impl Solver {
    pub fn new(rules: Rules) -> Solver {
        Solver { rules, index: Index::new(rules.board()), count: Count::ToCapture(DRAW_LIMIT) }
    }

    /// Every stage of the game, in the order in which they can be solved.
    pub fn stages(&self) -> Vec<Stage> {
        Stage::all(self.rules.men())
    }

    /// The stage after a turn that takes no man.
    pub fn after_step(&self, stage: Stage) -> Stage {
        let Stage { mut men, mut hands } = stage;
        if hands[0] > 0 {
            (men[0], hands[0]) = (men[0] + 1, hands[0] - 1);
        }
        Stage { men, hands }.swapped()
    }

    /// The stage after a capture, unless that ends the game or there is no man to take.
    pub fn after_capture(&self, stage: Stage) -> Option<Stage> {
        let mut next = self.after_step(stage);
        next.men[0] = next.men[0].checked_sub(1)?;
        (next.men[0] + next.hands[0] >= 3 && !self.first_line_wins()).then_some(next)
    }

    /// A position of `stage` with the men anywhere, unless that one cannot stand in a game.
    pub fn random_position(&self, stage: Stage, random: &mut Rng) -> Option<Position> {
        let mut points: Vec<_> = self.rules.board().points().iter().collect();
        random.shuffle(&mut points);
        let mut setup = Position::new(self.rules).setup();
        setup.men = stage.men.map(|men| points.drain(..usize::from(men)).collect());
        setup.hands = stage.hands;
        setup.validate().ok()
    }

    pub fn first_line_wins(&self) -> bool {
        self.rules.variant() == Variant::Three
    }

    #[inline]
    pub fn mill_points(&self, men: u32) -> u32 {
        to_bits(self.rules.board().mill_points(from_bits(men)))
    }

    /// Each column's men in a table of `men`, as bits that count among the free points.
    pub fn columns(&self, men: [u8; 2]) -> Vec<u32> {
        let free = self.index.points().count_ones() - u32::from(men[0]);
        subsets((1 << free) - 1, men[1]).collect()
    }

    /// `men` under each symmetry.
    pub fn images(&self, men: u32) -> [u32; 16] {
        let symmetries = self.index.symmetries().len();
        from_fn(|symmetry| self.index.image(symmetry % symmetries, men))
    }
}

/// Each point of `set`, as a set of its own.
#[inline]
pub fn singles(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The table that captures lead into.
pub struct AfterCapture<'a> {
    table: &'a Table,
    /// By a column's place in its byte, and that byte: the capture's [`Value::merit`].
    merits: [[i32; 256]; GRADES_PER_BYTE],
}

impl<'a> AfterCapture<'a> {
    pub fn new(solver: &Solver, table: &'a Table) -> AfterCapture<'a> {
        let merit = |column: usize, byte: usize| {
            let after = table.stage.value(byte as u8, column);
            match solver.count {
                Count::ToCapture(limit) => after.before_restart(limit).merit(),
                Count::ToEnd => after.before_slide().merit(),
            }
        };
        AfterCapture { table, merits: from_fn(|column| from_fn(|byte| merit(column, byte))) }
    }
}

/// The captures that can be made from one set of men.
pub struct Captures<'a> {
    index: &'a Index,
    /// Without a table to go on in, a mill wins the game.
    next: Option<&'a AfterCapture<'a>>,
    /// For each victim: the row of the men that are left, its free points, and the symmetry.
    rows: Vec<(Vec<u8>, u32, usize)>,
}

impl<'a> Captures<'a> {
    pub fn new(solver: &'a Solver, next: Option<&'a AfterCapture>, enemy: u32) -> Captures<'a> {
        let loose = enemy & !solver.mill_points(enemy);
        let victims = singles(if loose == 0 { enemy } else { loose });
        let index = &solver.index;
        let rows = next.map_or(Vec::new(), |AfterCapture { table, .. }| {
            let rows = index.rows(table.stage.men[0]);
            // A copy brings a row into the cache much sooner than reads at random do.
            let row = |form: Form| {
                let free = index.points() & !rows.men[form.row()];
                (table.row(form.row()).to_vec(), free, form.symmetry())
            };
            victims.map(|victim| row(index.form(rows, enemy ^ victim))).collect()
        });
        Captures { index, next, rows }
    }

    /// The value of the best capture for `own`, who have just closed a mill.
    #[inline(always)]
    pub fn best(&self, own: u32) -> Value {
        let Some(next) = self.next else { return Value::WON };
        let (sliding, mut best) = (next.table.stage.in_hand() == 0, i32::MIN);
        for (row, free, symmetry) in &self.rows {
            let column = self.index.rank(self.index.image(*symmetry, own), *free);
            best = best.max(match sliding {
                true => next.merits[0][usize::from(row[column])],
                false => {
                    let byte = row[column / GRADES_PER_BYTE];
                    next.merits[column % GRADES_PER_BYTE][usize::from(byte)]
                }
            });
            if best == Value::WON.merit() {
                break;
            }
        }
        Value::with_merit(best)
    }
}
