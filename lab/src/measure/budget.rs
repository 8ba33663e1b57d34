//! Searches that get the same work whatever else the machine is doing.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use merels::engine::lab::{self, Query};
use merels::engine::{Engine, Limits, TurnVerdict, Watch};
use merels::rules::Game;

use crate::arguments::Arguments;
use crate::train::distil::read_networks;

/// Counts only the time for which this thread has had a processor, where the system tells that.
pub struct ProcessorClock(Duration);

impl ProcessorClock {
    pub fn start() -> ProcessorClock {
        ProcessorClock(thread_time())
    }

    pub fn elapsed(&self) -> Duration {
        thread_time().saturating_sub(self.0)
    }
}

#[cfg(target_os = "linux")]
fn thread_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

#[cfg(not(target_os = "linux"))]
fn thread_time() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl Watch for ProcessorClock {
    fn elapsed_ms(&self) -> u64 {
        self.elapsed().as_millis() as u64
    }

    fn cancelled(&self) -> bool {
        false
    }
}

/// A maker of engines, with the networks that `--networks` names or else the shipped ones.
pub fn engines(arguments: &Arguments) -> Result<impl Fn() -> Engine + Sync + use<>> {
    let folder = arguments.get::<PathBuf>("--networks")?;
    let networks = folder.as_deref().map(read_networks).transpose()?;
    Ok(move || networks.map_or_else(Engine::new, lab::engine_with))
}

/// The verdict on the turn that the engine plays within `limits`, and the nodes that it took.
pub fn best_turn(engine: &mut Engine, game: &Game, limits: Limits) -> Result<(TurnVerdict, u64)> {
    let query = Query { turns: game.position().legal_turns(), lines: 1, limits, level: None };
    let verdicts = query.run(engine, game, &ProcessorClock::start(), &mut |_| {});
    let best = verdicts.turns.into_iter().next();
    Ok((best.with_context(|| format!("{} has no turn", game.position()))?, verdicts.nodes))
}

/// As [`best_turn`] with a fresh memory. It looks only one turn ahead if the tables have every
/// turn.
pub fn judge(engine: &mut Engine, game: &Game, limits: Limits) -> Result<(TurnVerdict, u64)> {
    let position = game.position();
    let solved = |turn| lab::shipped_value(&position.play_unchecked(turn)).is_some();
    lab::forget(engine);
    let all_solved = position.legal_turns().into_iter().all(solved);
    best_turn(engine, game, if all_solved { limits.depth(1) } else { limits })
}
