//! The commands that read a record: `convert` and `review`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

use merels::engine::{Engine, Limits, Score, Watch};
use merels::record::{MAX_RECORD_BYTES, Record};
use merels::rules::{Game, Side};
use merels::study::{Review, Severity, TurningPoint, winners_moves};

/// Prints the record at `path` in our notation.
pub fn convert(path: &str) -> ExitCode {
    print_from(path, |record| record.to_string())
}

/// Prints how each turn of the record at `path` left the game, and what was better.
pub fn review(path: &str) -> ExitCode {
    print_from(path, |record| report(&analyse(&record.game)))
}

fn print_from(path: &str, text_of: impl Fn(Record) -> String) -> ExitCode {
    let failure = match read(path).map(text_of) {
        Err(error) => format!("{path}: {error}"),
        Ok(text) => match io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                format!("cannot write the output: {error}")
            }
            _ => return ExitCode::SUCCESS,
        },
    };
    eprintln!("error: {failure}");
    ExitCode::FAILURE
}

fn read(path: &str) -> Result<Record, Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to be refused.
    File::open(path)?.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Record::read(&bytes)?)
}

struct NoClock;

impl Watch for NoClock {
    fn elapsed_ms(&self) -> u64 {
        0
    }

    fn cancelled(&self) -> bool {
        false
    }
}

fn analyse(game: &Game) -> Review {
    let show = |progress: &str| {
        if io::stderr().is_terminal() {
            eprint!("\r{progress:<40}\r");
        }
    };
    let (mut review, mut engine) = (Review::new(game), Engine::new());
    while let Some(index) = review.next_position() {
        let (done, total) = review.progress();
        show(&format!("Reviewing position {} of {total}", done + 1));
        let limits = Limits::default().nodes(Review::NODES);
        let analysis = engine.search(&game.truncated(index), limits, &NoClock);
        let accepted = analysis.is_some_and(|best| review.accept(index, best.turn, best.score));
        assert!(accepted, "the engine gave no legal turn for position {index}");
    }
    show("");
    review
}

fn report(review: &Review) -> String {
    let (game, turning_points) = (review.game(), review.turning_points());
    let mut text = format!("{:<7}{:<14}{}\n", "Move", "Turn", "White's chances");
    let black_starts = game.positions()[0].side_to_move() == Side::Black;
    for (index, turn) in game.turns().iter().enumerate() {
        let half_moves = index + usize::from(black_starts);
        let number = format!("{}{}", half_moves / 2 + 1, [".", "..."][half_moves % 2]);
        let standing = review.white_score(index + 1).map(standing).unwrap_or_default();
        let advice = turning_points.iter().find(|point| point.index == index).map(advice);
        let (turn, advice) = (turn.to_string(), advice.unwrap_or_default());
        text += format!("{number:<7}{turn:<14}{standing:<18}{advice}").trim_end();
        text.push('\n');
    }
    text + &format!("\nTurning points: {}\n", turning_points.len())
}

fn standing(for_white: Score) -> String {
    match for_white {
        Score::Win(0) => "White has won".into(),
        Score::Loss(0) => "Black has won".into(),
        Score::Win(turns) => format!("White wins in {}", winners_moves(turns)),
        Score::Loss(turns) => format!("Black wins in {}", winners_moves(turns)),
        // Only a proof is certain.
        Score::Estimate(_) => format!("{:.0}%", (for_white.expectation() * 100.0).clamp(1.0, 99.0)),
    }
}

fn advice(point: &TurningPoint) -> String {
    let severity = match point.severity {
        Severity::Inaccuracy => "Inaccuracy",
        Severity::Mistake => "Mistake",
        Severity::Blunder => "Blunder",
    };
    format!("{severity}. Better is {}, which {}.", point.better, point.reason)
}
