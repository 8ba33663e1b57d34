//! Games of a network against itself, as positions with the share of the point that each earned.

use fastrand::Rng;
use merels::engine::Score;
use merels::engine::lab::{Network, Trainee};
use merels::rules::{Game, Position, Rules, Side};

/// How much of a position's target comes from later in the game, and not from its own search.
const HINDSIGHT: f32 = 0.75;
/// A win is worth a little less for each turn that it is away, so that the winner hurries.
const DISCOUNT: f32 = 0.997;
/// Games that drift for this many turns end, so that they do not crowd out the placing phase.
const DRIFT: usize = 24;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// What the mover can expect, from 0 to 1.
    pub target: f32,
}

/// At least `count` samples from games at `nodes` a turn.
pub fn samples(
    rules: Rules,
    network: Network,
    nodes: u64,
    count: usize,
    random: &mut Rng,
) -> Vec<Sample> {
    let mut player = Trainee::new(rules.variant(), network);
    let mut samples = Vec::new();
    while samples.len() < count {
        let mut rules = rules;
        // The network does not see the count of quiet turns, so its targets must not depend on it.
        rules.draw_limit = 0;
        rules.flying &= random.u8(..16) > 0;
        let start =
            if random.u8(..4) == 0 { scattered(rules, random) } else { opened(rules, random) };
        play(&mut player, Game::from_position(start), nodes, random, &mut samples);
    }
    samples
}

fn play(
    player: &mut Trainee,
    mut game: Game,
    nodes: u64,
    random: &mut Rng,
    samples: &mut Vec<Sample>,
) {
    let mut searched = Vec::new();
    while game.outcome().is_none() && game.quiet_turns() < DRIFT {
        let position = *game.position();
        let Some(analysis) = player.search(&game, nodes) else { break };
        let proved = !matches!(analysis.score, Score::Estimate(_));
        let strays = random.u8(..if proved { 4 } else { 14 }) == 0;
        let turn = if strays { random.choice(position.legal_turns()) } else { None };
        let turn = turn.unwrap_or(analysis.turn);
        let lead = match analysis.score {
            Score::Win(turns) => 0.5 * DISCOUNT.powi(turns as i32),
            Score::Loss(turns) => -0.5 * DISCOUNT.powi(turns as i32),
            estimate => (estimate.expectation() - 0.5) * DISCOUNT.powi(analysis.depth as i32),
        };
        searched.push((position, lead, turn == analysis.turn && !proved));
        if game.try_play(turn).is_err() || proved && !strays {
            break;
        }
    }
    let mut later: Option<f32> = None;
    for (position, lead, sequel_counts) in searched.into_iter().rev() {
        let lead = match later.filter(|_| sequel_counts) {
            Some(later) => lead * (1.0 - HINDSIGHT) - later * DISCOUNT * HINDSIGHT,
            None => lead,
        };
        samples.push(Sample { position, target: 0.5 + lead });
        later = Some(lead);
    }
}

/// The first network's share of the points, from random openings that each plays with both colours.
pub fn score(
    rules: Rules,
    networks: [Network; 2],
    nodes: u64,
    pairs: usize,
    random: &mut Rng,
) -> f32 {
    let mut players = networks.map(|network| Trainee::new(rules.variant(), network));
    let mut points = 0.0;
    for _ in 0..pairs {
        let start = after_random_turns(rules, 4, random);
        for side in Side::BOTH {
            let mut game = Game::from_position(start);
            while game.outcome().is_none() && game.quiet_turns() < DRIFT {
                let player = &mut players[usize::from(game.position().side_to_move() != side)];
                let Some(best) = player.search(&game, nodes) else { break };
                game.try_play(best.turn).ok();
            }
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            points += winner.map_or(0.5, |winner| f32::from(winner == side));
        }
    }
    points / (2 * pairs) as f32
}

/// The position after some random turns.
fn opened(rules: Rules, random: &mut Rng) -> Position {
    let men = usize::from(rules.men());
    let most = if random.u8(..4) == 0 { 2 * men } else { men };
    after_random_turns(rules, random.usize(..=most), random)
}

fn after_random_turns(rules: Rules, turns: usize, random: &mut Rng) -> Position {
    let mut position = Position::new(rules);
    for _ in 0..turns {
        let Some(turn) = random.choice(position.legal_turns()) else { break };
        position = position.play_unchecked(turn);
    }
    position
}

/// A position with the men anywhere. Some have uneven hands, which only an editor can set up.
fn scattered(rules: Rules, random: &mut Rng) -> Position {
    let mut points: Vec<_> = rules.board().points().iter().collect();
    random.shuffle(&mut points);
    let mut setup = Position::new(rules).setup();
    setup.hands = [0; 2];
    let most = usize::from(rules.men()).min(9);
    let white = random.usize(3..=most);
    let black = random.usize(white.saturating_sub(3).max(3)..=most.min(white + 3));
    let placing = random.u8(..3) == 0;
    for (side, men) in [(Side::White, white), (Side::Black, black)] {
        let hand = if placing { random.usize(..=men) } else { 0 };
        setup.men[side as usize] = points.drain(..men - hand).collect();
        setup.hands[side as usize] = hand as u8;
    }
    setup.validate().unwrap_or(Position::new(rules))
}
