//! Matches between two engines, judged by our rules.

use std::path::PathBuf;

use anyhow::{Context, Result};
use merels::rules::{Game, Outcome, Rules, Side, Turn};

use super::player::{Entrant, Player};
use super::tally::Tally;
use crate::arguments::Arguments;
use crate::reference::openings;

pub fn run(arguments: &[String]) -> Result<()> {
    let options =
        ["--pairs", "--rules", "--first-ms", "--second-ms", "--first-option", "--second-option"];
    let arguments = Arguments::parse(arguments, &["FIRST", "SECOND", "OPENINGS"], &options)?;
    let entrant = |index: usize, name: &str| -> Result<Entrant> {
        Ok(Entrant {
            command: arguments.words[index].split_whitespace().map(String::from).collect(),
            options: arguments.all(&format!("--{name}-option")).map(String::from).collect(),
            move_ms: arguments.get::<u32>(&format!("--{name}-ms"))?.unwrap_or(100).into(),
        })
    };
    let rules: Rules = arguments.get("--rules")?.unwrap_or_default();
    let openings = openings::read(&PathBuf::from(&arguments.words[2]), rules)?;
    let pairs = arguments.count("--pairs", openings.len())?;
    play([&entrant(0, "first")?, &entrant(1, "second")?], &openings, pairs).map(drop)
}

/// Plays `pairs` openings twice, with the colours swapped, and prints each result as it comes.
pub fn play(entrants: [&Entrant; 2], openings: &[Game], pairs: usize) -> Result<Tally> {
    let mut players = [Player::start(entrants[0])?, Player::start(entrants[1])?];
    let mut tally = Tally::default();
    let games = openings
        .iter()
        .cycle()
        .take(pairs)
        .flat_map(|game| Side::BOTH.map(|side| (game.clone(), side)));
    for (number, (mut game, first_player)) in (1..).zip(games) {
        players.iter_mut().try_for_each(Player::new_game)?;
        let outcome = play_out(&mut game, |game| {
            let mover = &mut players[usize::from(game.position().side_to_move() != first_player)];
            mover.turn(game).with_context(|| format!("game {number}"))
        })?;
        tally.add(outcome, first_player);
        let (turns, games) = (game.turns().len(), pairs.saturating_mul(2));
        let [own, other] = [first_player, !first_player].map(|side| game.position().men_left(side));
        println!(
            "{number}/{games} (as {first_player:?}: {:?}, {turns} turns, {own} men to {other})  {tally}",
            outcome.cause
        );
    }
    println!("{} against {}: {tally}", players[0].name, players[1].name);
    players.iter_mut().for_each(|player| println!("{}", player.usage()));
    Ok(tally)
}

/// Plays `game` to its end with the turns that `choose` gives.
pub fn play_out(game: &mut Game, mut choose: impl FnMut(&Game) -> Result<Turn>) -> Result<Outcome> {
    loop {
        match game.outcome() {
            Some(outcome) => return Ok(outcome),
            None => game.try_play(choose(game)?)?,
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// An engine that answers each `go` with the next of `tokens`, round and round.
    fn scripted(tokens: &str) -> Entrant {
        let script = format!(
            r#"set -- {tokens}; while read -r line; do case $line in
            uci) echo uciok;; isready) echo readyok;;
            go*) echo "info nodes 1 bestmove $1"; next=$1; shift; set -- "$@" "$next";;
            esac; done"#
        );
        Entrant { command: vec!["sh".into(), "-c".into(), script], options: vec![], move_ms: 1 }
    }

    fn three_mens(first: &Entrant, second: &Entrant) -> Result<Tally> {
        play([first, second], &[openings::play("three".parse()?, "a7 a1 d7 d1")?], 1)
    }

    #[test]
    fn colours_swap_and_our_rules_judge() {
        // The first engine makes its line as White, and again as Black when the other misses it.
        let tally = three_mens(&scripted("g7 g1"), &scripted("a4")).unwrap();
        assert_eq!(tally.score(), 1.0);
        let tally = three_mens(&scripted("g7"), &scripted("g7")).unwrap();
        assert_eq!((tally.score(), tally.share_lost()), (0.5, 0.5));
    }

    #[test]
    fn faults_of_an_engine_are_named() {
        let fault =
            |first: Entrant| format!("{:#}", three_mens(&first, &scripted("g7")).err().unwrap());
        assert!(fault(scripted("a7")).ends_with("a7 is taken"));
        let with_option = Entrant { options: vec!["Hash=1".into()], ..scripted("g7") };
        assert!(fault(with_option).ends_with("has no option Hash"));
        let absent = Entrant { command: vec!["./no-such-engine".into()], ..scripted("g7") };
        assert!(fault(absent).starts_with("cannot start ./no-such-engine"));
    }
}
