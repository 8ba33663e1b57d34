//! The speed of move generation on one core: `cargo bench --bench perft`.

use std::hint::black_box;
use std::time::Instant;

use merels::rules::{Position, Rules};

const CASES: [(&str, &str, u32); 4] = [
    ("start", ".../.../.../....../.../.../... w 9 9", 6),
    ("late placing", "W.B/.W./B../WB..B./.W./.B./W.. w 3 3", 8),
    ("sliding", "W.B/WB./B.W/.WB.WB/.B./W.B/.W. w 0 0", 8),
    ("flying", "W../.B./..W/B...B./.../.W./..B w 0 0", 6),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (name, text, depth) in CASES {
        let position = Position::from_text(Rules::default(), text)?;
        let run = |_| {
            let started = Instant::now();
            let leaves = black_box(&position).perft(depth);
            (started.elapsed(), leaves)
        };
        let (time, leaves) = (0..3).map(run).min().unwrap_or_default();
        let speed = leaves as f64 / time.as_secs_f64() / 1e6;
        println!("{name:<13} depth {depth:>2} {leaves:>12} leaves {speed:>6.0} M/s");
    }
    Ok(())
}
