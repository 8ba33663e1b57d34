//! The commands that read a record: `convert` and `review`.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use merels::adviser::Adviser;
use merels::bounded_read::read_at_most;
use merels::engine::Score;
use merels::record::{MAX_RECORD_BYTES, Reading, Record};
use merels::rules::{Game, Side};
use merels::study::{Review, Severity, TurningPoint, winners_moves};

use crate::Result;
use crate::output::{brief, say, warn};

/// Prints each game at `path` in our notation.
pub fn convert(path: &Path) -> ExitCode {
    print_each(path, |record, _| Ok(record.to_string().trim_end().into()))
}

/// Prints how each turn of each game at `path` left it, and what was better.
pub fn review(path: &Path) -> ExitCode {
    print_each(path, |record, number| {
        let heading = number.map(|number| format!("Game {number}\n")).unwrap_or_default();
        Ok(heading + &report(&record.game))
    })
}

/// Prints what `text` makes of each game, which has a number if there are several. A game that
/// fails is named on standard error, and the others go on.
fn print_each(path: &Path, text: impl Fn(&Record, Option<usize>) -> Result<String>) -> ExitCode {
    let file = brief(path.display());
    let games = match read(path) {
        Ok(games) => games,
        Err(error) => {
            warn(format_args!("error: {file}: {error}\n"));
            return ExitCode::FAILURE;
        }
    };
    let (are_several, mut gap, mut code) = (games.len() > 1, "", ExitCode::SUCCESS);
    for (number, reading) in (1..).zip(games) {
        let is_annotated = reading.is_annotated();
        let Reading { line, record, notes, .. } = reading;
        let number = are_several.then_some(number);
        let game = number.map(|number| format!(", game {number} (from line {line})"));
        let place = format!("{file}{}", game.unwrap_or_default());
        notes.iter().for_each(|note| warn(format_args!("note: {place}: {note}\n")));
        if is_annotated {
            warn(format_args!("note: {place}: comments and variations are left out\n"));
        }
        match record.map_err(Into::into).and_then(|record| text(&record, number)) {
            Ok(text) => say(format_args!("{}{text}", std::mem::replace(&mut gap, "\n"))),
            Err(error) => {
                warn(format_args!("error: {place}: {error}\n"));
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}

fn read(path: &Path) -> Result<impl ExactSizeIterator<Item = Reading>> {
    Ok(Record::read_all(&read_at_most(path, MAX_RECORD_BYTES)?)?)
}

fn analyse(game: &Game, adviser: &mut Adviser) -> Review {
    let show = |progress: &str| {
        if io::stderr().is_terminal() {
            warn(format_args!("\r{progress:<40}\r"));
        }
    };
    let review = adviser.review(game, |percent| show(&format!("Reviewing: {percent}%")));
    show("");
    review
}

fn report(game: &Game) -> String {
    let mut adviser = Adviser::default();
    let review = analyse(game, &mut adviser);
    let mut text = format!("{:<7}{:<14}{}\n", "Move", "Turn", "White's chances");
    let black_starts = game.positions()[0].side_to_move() == Side::Black;
    let mut points = review.turning_points.iter().peekable();
    for (index, turn) in game.turns().iter().enumerate() {
        let half_moves = index + usize::from(black_starts);
        let number = format!("{}{}", half_moves / 2 + 1, [".", "..."][half_moves % 2]);
        let standing = review.white_score(game, index + 1).map(standing).unwrap_or_default();
        let point = points.next_if(|point| point.index == index);
        let advice = point.map(|point| advice_on(point, &review, game, &mut adviser));
        let (turn, advice) = (turn.to_string(), advice.unwrap_or_default());
        text += format!("{number:<7}{turn:<14}{standing:<18}{advice}").trim_end();
        text.push('\n');
    }
    let counted = review.turning_points.iter().filter(|it| it.severity != Severity::Doubtful);
    text + &format!("\nTurning points: {}", counted.count())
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

fn advice_on(point: &TurningPoint, review: &Review, game: &Game, adviser: &mut Adviser) -> String {
    let severity = match point.severity {
        Severity::Inaccuracy => "Inaccuracy",
        Severity::Doubtful => "Doubtful",
        Severity::Mistake => "Mistake",
        Severity::Blunder => "Blunder",
    };
    let standing = review.standings[point.index];
    let reason = adviser.explain(&game.truncated(point.index), point.better, standing);
    let reason = reason.map(|reason| format!(", which {reason}")).unwrap_or_default();
    format!("{severity}. Better is {}{reason}.", point.better)
}
