//! A retrograde solver for the standard game's endings.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use merels::engine::lab::{rank, sets_of};
use merels::rules::{PointSet, Position, Rules, Setup, Side, Symmetry, Turn};

use crate::shell::root;

/// The results of all endings up to some material.
pub struct Solution {
    /// By the numbers of men of the weaker and the stronger side.
    endings: BTreeMap<(usize, usize), Ending>,
    blank: Setup,
}

struct Ending {
    /// By the rank of the weaker side's men: their shape, and every symmetry to its first form.
    forms: Vec<(usize, Vec<Symmetry>)>,
    shapes: Vec<PointSet>,
    stronger_sets: usize,
    /// 0 for a draw, or else one more than the turns to the end.
    entries: Vec<u8>,
}

/// The mover's men, then the other side's.
type Men = [PointSet; 2];

impl Ending {
    fn new(weaker: usize, stronger: usize) -> Ending {
        let symmetries = || Rules::default().board().symmetries();
        let (mut forms, mut shapes): (Vec<(usize, _)>, _) = (Vec::new(), Vec::new());
        for men in sets_of(weaker) {
            let first = symmetries().map(|symmetry| rank(symmetry.points(men))).min();
            let leads_there = |symmetry: &Symmetry| Some(rank(symmetry.points(men))) == first;
            let shape =
                first.and_then(|first| forms.get(first)).map_or(shapes.len(), |form| form.0);
            if shape == shapes.len() {
                shapes.push(men);
            }
            forms.push((shape, symmetries().filter(leads_there).collect()));
        }
        let stronger_sets = sets_of(stronger).count();
        Ending { entries: vec![0; 2 * shapes.len() * stronger_sets], forms, shapes, stronger_sets }
    }

    fn index(&self, [own, enemy]: Men) -> usize {
        let waits = own.len() > enemy.len();
        let (weaker, stronger) = if waits { (enemy, own) } else { (own, enemy) };
        let (shape, symmetries) = &self.forms[rank(weaker)];
        let least = symmetries.iter().map(|symmetry| rank(symmetry.points(stronger))).min();
        (2 * shape + usize::from(waits)) * self.stronger_sets + least.unwrap_or_default()
    }
}

impl Solution {
    /// Solves every ending of at most `weaker` men against at most `stronger`.
    pub fn up_to(weaker: usize, stronger: usize) -> Result<Solution> {
        let mut blank = Position::new(Rules::default()).setup();
        blank.hands = [0; 2];
        let mut solution = Solution { endings: BTreeMap::new(), blank };
        for material in (3..=weaker).flat_map(|few| (few..=stronger).map(move |many| (few, many))) {
            solution.load_or_solve(material)?;
        }
        Ok(solution)
    }

    /// The turns to the end with best play, odd when the mover wins, or `None` for a draw.
    /// The position must be in a solved ending, or lost for lack of men.
    pub fn turns(&self, position: &Position) -> Option<u8> {
        let side = position.side_to_move();
        self.look_up([position.men(side), position.men(!side)])
    }

    /// The quickest win, or else a draw, or else the slowest loss.
    pub fn best_turn(&self, position: &Position) -> Option<Turn> {
        let merit = |turn: &Turn| match self.turns(&position.play_unchecked(*turn)) {
            Some(turns) if turns % 2 == 1 => i32::from(turns) - 1000,
            Some(turns) => 1000 - i32::from(turns),
            None => 0,
        };
        position.legal_turns().into_iter().max_by_key(merit)
    }

    /// The position with these men and empty hands.
    pub fn position(&self, men: Men) -> Result<Position> {
        let mut setup = self.blank;
        (setup.men, setup.side_to_move) = (men, Side::White);
        Ok(setup.validate()?)
    }

    fn look_up(&self, men: Men) -> Option<u8> {
        let [own, enemy] = men.map(PointSet::len);
        if own < 3 {
            return Some(0);
        }
        let ending = &self.endings[&(own.min(enemy), own.max(enemy))];
        ending.entries[ending.index(men)].checked_sub(1)
    }

    /// Large endings take minutes, so they are kept in the build folder.
    fn load_or_solve(&mut self, material: (usize, usize)) -> Result<()> {
        let folder = root().join("target/endings");
        let path = folder.join(format!("{}-{}", material.0, material.1));
        let mut ending = Ending::new(material.0, material.1);
        if let Ok(entries) = std::fs::read(&path)
            && entries.len() == ending.entries.len()
        {
            ending.entries = entries;
            self.endings.insert(material, ending);
            return Ok(());
        }
        self.solve(material, ending)?;
        std::fs::create_dir_all(folder)
            .and_then(|()| std::fs::write(&path, &self.endings[&material].entries))
            .with_context(|| format!("cannot write {path:?}"))
    }

    /// Works back from the end. `due[n]` holds the positions that may end in `n` turns, since one
    /// of their turns leads to a position that ends in `n - 1`.
    fn solve(&mut self, material: (usize, usize), ending: Ending) -> Result<()> {
        let shapes = ending.shapes.clone();
        self.endings.insert(material, ending);
        let mut due = vec![Vec::new(); usize::from(u8::MAX)];
        for weaker in shapes {
            for stronger in sets_of(material.1).filter(|&men| (men & weaker).is_empty()) {
                self.schedule([weaker, stronger], &mut due)?;
                if material.0 != material.1 {
                    self.schedule([stronger, weaker], &mut due)?;
                }
            }
        }
        let (mut decided, mut longest) = (Vec::new(), 0);
        for turns in 0..u8::MAX {
            let before = std::mem::take(&mut decided);
            let mut consider = |solution: &mut Solution, men: Men| -> Result<()> {
                if solution.look_up(men).is_none()
                    && (turns % 2 == 1 || solution.loses_in(men, turns)?)
                {
                    let ending = solution.endings.get_mut(&material).context("no such ending")?;
                    let index = ending.index(men);
                    ending.entries[index] = turns + 1;
                    decided.push(men);
                    longest = turns;
                }
                Ok(())
            };
            for men in std::mem::take(&mut due[usize::from(turns)]) {
                consider(self, men)?;
            }
            for men in before {
                for earlier in self.origins(men)? {
                    consider(self, earlier)?;
                }
            }
        }
        println!(
            "solved {} men against {}: the longest win takes {longest} turns",
            material.1, material.0
        );
        Ok(())
    }

    /// Notes when the ending's exits, which are captures and being blocked, could decide `men`.
    fn schedule(&self, men: Men, due: &mut [Vec<Men>]) -> Result<()> {
        let position = self.position(men)?;
        let (mut quickest_win, mut slowest_loss) = (None::<u8>, position.outcome().map(|_| 0));
        if !(position.rules().board().mill_points(men[0]) & position.empty_points()).is_empty() {
            position.for_each_turn(|turn| {
                if turn.is_quiet() {
                    return;
                }
                match self.turns(&position.play_unchecked(turn)).map(|turns| turns + 1) {
                    Some(win) if win % 2 == 1 => {
                        quickest_win = Some(win.min(quickest_win.unwrap_or(win)))
                    }
                    loss => slowest_loss = slowest_loss.max(loss),
                }
            });
        }
        if let Some(turns) = quickest_win.or(slowest_loss) {
            due[usize::from(turns)].push(men);
        }
        Ok(())
    }

    fn loses_in(&self, men: Men, turns: u8) -> Result<bool> {
        let position = self.position(men)?;
        let mut loses = true;
        position.for_each_turn(|turn| {
            let is_lost = |rest: u8| rest % 2 == 1 && rest < turns;
            loses = loses && self.turns(&position.play_unchecked(turn)).is_some_and(is_lost);
        });
        Ok(loses)
    }

    /// The positions from which a turn that closes no mill leads to `men`.
    fn origins(&self, [own, enemy]: Men) -> Result<impl Iterator<Item = Men> + use<>> {
        let reversed = self.position([enemy, own])?;
        let loose = enemy - reversed.rules().board().in_mills(enemy);
        let back =
            move |man| reversed.destinations(man).iter().map(move |to| [(enemy - man) | to, own]);
        Ok(loose.iter().flat_map(back))
    }
}
