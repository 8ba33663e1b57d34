//! The retrograde solver behind the endgame tables.

use anyhow::{Context, Result, ensure};
use merels::engine::lab::{Tables, sets_of};
use merels::rules::{Position, Rules, Side};

use super::arguments::Arguments;
use crate::shell::root;

pub fn run(arguments: &[String]) -> Result<()> {
    Arguments::parse(arguments, &[], &[])?;
    let mut tables = Tables::unsolved();
    let mut open = positions(&tables)?;
    let all = open.len();
    // Working back from the end: a win in n needs a loss in n - 1, and a loss in n needs every
    // turn to lead to a win, so each pass reads only what the other kind has written.
    for turns in 1.. {
        let before = open.len();
        open.retain(|position| {
            let decided =
                if turns % 2 == 1 { wins(&tables, position) } else { loses(&tables, position) };
            if decided {
                tables.set(position, turns);
            }
            !decided
        });
        if open.len() == before {
            break;
        }
        println!("{} positions end in {turns}", before - open.len());
    }
    let (path, bytes) = (root().join("assets/engine/endgames.bin"), tables.encode());
    println!("{} of {all} are drawn. The tables take {} bytes.", open.len(), bytes.len());
    std::fs::write(&path, bytes).with_context(|| format!("cannot write {path:?}"))
}

/// A position for each entry of the tables.
fn positions(tables: &Tables) -> Result<Vec<Position>> {
    let mut setup = Position::new(Rules::default()).setup();
    setup.hands = [0; 2];
    let mut positions = Vec::new();
    for three in tables.shapes() {
        for (men, mover) in [(3, Side::White), (4, Side::White), (4, Side::Black)] {
            for other in sets_of(men).filter(|&other| (other & three).is_empty()) {
                (setup.men, setup.side_to_move) = ([three, other], mover);
                let position = setup.validate()?;
                ensure!(position.outcome().is_none(), "no byte can say that {position} has ended");
                positions.push(position);
            }
        }
    }
    Ok(positions)
}

/// A turn that leaves the tables has taken the third man.
fn wins(tables: &Tables, position: &Position) -> bool {
    let mut wins = false;
    position.for_each_turn(|turn| {
        wins = wins
            || tables
                .turns(&position.play_unchecked(turn))
                .is_none_or(|turns| turns > 0 && turns % 2 == 0);
    });
    wins
}

fn loses(tables: &Tables, position: &Position) -> bool {
    let mut loses = true;
    position.for_each_turn(|turn| {
        loses = loses
            && tables.turns(&position.play_unchecked(turn)).is_some_and(|turns| turns % 2 == 1);
    });
    loses
}
