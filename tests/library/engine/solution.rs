//! The solved openings and games, and a folder of full tables.

use std::collections::HashMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;
use merels::engine::lab::{Index, Stage, Value, shipped_value};
use merels::engine::{Engine, FullTables, GameResult, Limits, TurnVerdict, Untimed};
use merels::rules::{Game, Position, Rules, Variant};

use super::support::{Ticking, game, level, play_out, random_game};
use crate::shared::shared_table;

const MIDDLE_GAME: &str = "WB./.W./B.W/.BW.../W.B/.B./... w 0 0";

fn verdicts(engine: &mut Engine, game: &Game) -> Vec<TurnVerdict> {
    engine.verdicts(game, Limits::default().depth(1), &Untimed).turns
}

/// A position of Six Men's whose mover wins, with the next capture at least `turns` away.
fn slow_win(turns: u8) -> (Position, u8) {
    let mut random = Rng::with_seed(1);
    let games = std::iter::repeat_with(|| random_game(Rules::new(Variant::Six), &mut random));
    let win = |position: Position| {
        let value = shipped_value(&position).filter(|value| value.grade() == Value::WON.grade())?;
        Some((position, value.turns().filter(|&needed| needed >= turns)?))
    };
    games.take(10_000).flat_map(|game| game.positions().to_vec()).find_map(win).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn every_reference_opening_is_proved_turn_by_turn() {
    let mut engine = Engine::new();
    for row in shared_table("openings/values.tsv") {
        let start = Position::new(Rules::default()).to_string();
        let verdicts = verdicts(&mut engine, &game("nine draw-limit=0", &start, &row[0]));
        assert!(verdicts.iter().all(|verdict| verdict.proved), "{row:?}");
        let best = verdicts[0].result;
        assert_eq!(format!("{best:?}").to_lowercase(), row[1], "{row:?}");
        for verdict in verdicts {
            let listed = row[2].split(' ').any(|turn| turn == verdict.turn.to_string());
            assert_eq!(verdict.result == best, listed, "{} in {row:?}", verdict.turn);
        }
    }
}

/// The packed tables have no check of their own, and a wrong chance garbles the rest of a row.
#[test]
fn the_packed_openings_follow_from_each_other_and_stop_after_the_tenth_turn() {
    let (mut random, mut engine) = (Rng::with_seed(1), Engine::new());
    let mut games: Vec<Game> = (0..2).map(|_| random_game(Rules::default(), &mut random)).collect();
    let start = Position::new(Rules::default()).to_string();
    games.push(game("nine", &start, "a1 b2 a4 b4 a7xb2 b2 d1 b6xd1 d1 g1 f4"));
    for game in games {
        let value =
            |position: &Position| shipped_value(position).expect("run ship-tables --openings");
        for position in &game.positions()[5..10] {
            let after = |turn| value(&position.play_unchecked(turn)).before(turn);
            let best = position.legal_turns().into_iter().map(after).max_by_key(|v| v.merit());
            assert_eq!(best, Some(value(position)), "{position}");
        }
        assert!(verdicts(&mut engine, &game.truncated(9)).iter().all(|verdict| verdict.proved));
        assert_eq!(shipped_value(&game.positions()[11]), None);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_packed_openings_agree_with_the_reference() {
    let rows = shared_table("exact/verdicts.tsv");
    let cases = rows.iter().map(|row| (*game("nine", &row[0], "").position(), &row[1]));
    let packed = cases.filter(|(position, _)| (8..=12).contains(&Stage::of(position).in_hand()));
    let packed: Vec<_> = packed.step_by(10).collect();
    assert!(packed.len() > 20);
    for (position, result) in packed {
        let found =
            shipped_value(&position).map(|v| ["loss", "draw", "win"][(v.sign() + 1) as usize]);
        assert_eq!(found, Some(result.as_str()), "{position}");
    }
}

/// After the last exact turn only the networks know, so the tables can check them.
#[test]
fn the_networks_agree_with_the_last_exact_turn() {
    let (mut random, mut engine, mut rights) = (Rng::with_seed(2), Engine::new(), [0; 3]);
    let games = std::iter::repeat_with(|| random_game(Rules::default(), &mut random).truncated(10));
    let games: Vec<Game> = games.take(400).collect();
    for (result, right) in (0..).zip(&mut rights) {
        let has_result =
            |game: &&Game| shipped_value(game.position()).unwrap().sign() + 1 == result;
        for game in games.iter().filter(has_result).take(20) {
            let outlook = |turn| {
                let mut game = game.clone();
                game.try_play(turn).unwrap();
                1.0 - engine
                    .search(&game, Limits::default().nodes(300), &Untimed)
                    .unwrap()
                    .score
                    .expectation()
            };
            let best = game.position().legal_turns().into_iter().map(outlook).fold(0.0, f32::max);
            *right += usize::from((2.0 * best).round() == result as f32);
        }
    }
    assert!(rights.iter().all(|&right| right >= 16), "of 20 losses, draws and wins: {rights:?}");
}

#[test]
fn an_opening_that_no_game_can_reach_is_only_judged() {
    // White has a mill, and Black has lost no man.
    let game = game("nine", "WWW/.../B.B/....../.W./.B./B.. w 5 5", "");
    assert_eq!(shipped_value(game.position()), None);
    assert!(verdicts(&mut Engine::new(), &game).iter().all(|verdict| !verdict.proved));
}

#[test]
fn solved_games_are_proved_only_under_their_own_rules() {
    let mut engine = Engine::new();
    let mut proved_draw = |rules: &str| {
        let best = verdicts(&mut engine, &Game::new(rules.parse().unwrap())).remove(0);
        best.proved && best.result == GameResult::Draw
    };
    for rules in ["nine", "three", "six", "nine first=black"] {
        assert!(proved_draw(rules), "{rules}");
    }
    for rules in ["six flying=on", "nine flying=off", "nine double-mill=two", "lasker", "twelve"] {
        assert!(!proved_draw(rules), "{rules}");
    }
}

#[test]
fn a_slow_win_is_won_just_when_the_draw_limit_allows_it() {
    let ((position, turns), mut engine) = (slow_win(25), Engine::new());
    let with_limit = |limit| game(&format!("six draw-limit={limit}"), &position.to_string(), "");
    let best = verdicts(&mut engine, &with_limit(turns - 1)).remove(0);
    assert_eq!((best.result, best.proved), (GameResult::Draw, true));

    let game =
        play_out(with_limit(100), |game| engine.choose(game, level(8), 1, &Ticking::by(300)));
    assert_eq!(game.outcome().unwrap().winner, Some(position.side_to_move()));
    let first_capture = game.turns().iter().take_while(|turn| turn.is_quiet()).count() + 1;
    assert!(first_capture.abs_diff(turns.into()) <= 1, "{first_capture} turns for {turns}");
}

/// A file of a header and then zeros. Without men in hand, those are draws.
struct Zeros {
    header: Vec<u8>,
    length: u64,
    at: u64,
}

impl Read for Zeros {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (buffer.len() as u64).min(self.length.saturating_sub(self.at)) as usize;
        for byte in &mut buffer[..count] {
            *byte = self.header.get(self.at as usize).copied().unwrap_or(0);
            self.at += 1;
        }
        Ok(count)
    }
}

impl Seek for Zeros {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.at = match to {
            SeekFrom::Start(offset) => offset,
            SeekFrom::End(offset) => self.length.saturating_add_signed(offset),
            SeekFrom::Current(offset) => self.at.saturating_add_signed(offset),
        };
        Ok(self.at)
    }
}

/// Tables of zeros, in which `spoil` has its way with the file of five men against five.
fn open(spoil: fn(Zeros) -> io::Result<Zeros>) -> Result<FullTables, String> {
    let index = Index::new(Rules::default().board());
    let file =
        |stage: Stage| (stage.file_name(), (stage.header(Variant::Nine), stage.bytes(&index)));
    let files: HashMap<_, _> = Stage::all(9).into_iter().map(file).collect();
    let tables = FullTables::open(move |name| {
        let (header, bytes) = files[name].clone();
        let file = Zeros { length: (header.len() + bytes) as u64, header: header.into(), at: 0 };
        if name == "5+0-5+0.table" { spoil(file) } else { Ok(file) }
    });
    tables.map_err(|error| error.to_string())
}

#[test]
fn missing_cut_and_foreign_tables_are_named() {
    let fault = |spoil| open(spoil).unwrap_err().replace("the table 5+0-5+0.table ", "");
    assert_eq!(fault(|_| Err(io::ErrorKind::NotFound.into())), "is missing");
    assert_eq!(fault(|file| Ok(Zeros { length: file.length - 1, ..file })), "is cut short");
    assert_eq!(fault(|file| Ok(Zeros { length: 0, ..file })), "is cut short");
    assert!(fault(|file| Ok(Zeros { length: file.length + 1, ..file })).ends_with("too long"));
    assert!(fault(|file| Ok(Zeros { header: "GIF89a".into(), ..file })).contains("not start with"));
}

#[test]
fn play_goes_on_when_the_tables_go_away() {
    static GONE: AtomicBool = AtomicBool::new(false);
    let tables = open(|file| match GONE.load(Ordering::Relaxed) {
        true => Err(io::ErrorKind::NotFound.into()),
        false => Ok(file),
    });
    let mut engine = Engine::new();
    let proved = |engine: &mut Engine, rules| {
        verdicts(engine, &game(rules, MIDDLE_GAME, "")).iter().all(|verdict| verdict.proved)
    };
    assert!(!proved(&mut engine, "nine"));
    engine.use_tables(Some(tables.unwrap()));
    assert!(proved(&mut engine, "nine") && proved(&mut engine, "lasker"));
    assert!(!proved(&mut engine, "twelve") && !proved(&mut engine, "nine flying=off"));
    assert_eq!(engine.take_table_error(), None);

    GONE.store(true, Ordering::Relaxed);
    assert!(!proved(&mut engine, "nine"));
    assert_eq!(
        engine.take_table_error().unwrap().to_string(),
        "the table 5+0-5+0.table is missing"
    );
    assert_eq!(engine.take_table_error(), None);
}
