//! What the coach says of a shot, checked against every placement.

use super::*;
use crate::games::battleship::reasons::{self, Claim, Promise};

/// The games that each reading of a shot would leave.
fn outcomes(games: &[Battleship], shot: Cell) -> BTreeMap<Reading, Vec<Battleship>> {
    let mut groups: BTreeMap<Reading, Vec<Battleship>> = BTreeMap::new();
    for mut game in games.iter().cloned() {
        groups
            .entry(game.play(&shot).unwrap().shot.reading)
            .or_default()
            .push(game);
    }
    groups
}

/// Tries every way to go on.
fn is_sure(games: &[Battleship], shot: Cell, shots: usize) -> bool {
    outcomes(games, shot)
        .values()
        .all(|group| match group[0].status() {
            Status::Won => true,
            Status::Playing => {
                shots > 1
                    && group[0]
                        .view()
                        .size
                        .cells()
                        .any(|next| is_sure(group, next, shots - 1))
            }
            _ => false,
        })
}

fn hit(games: &[Battleship], shot: Cell) -> f64 {
    let hits = games
        .iter()
        .filter(|game| game.secret().afloat.iter().any(|ship| ship.cell == shot));
    hits.count() as f64 / games.len() as f64
}

fn bits(games: &[Battleship], shot: Cell) -> f64 {
    let shares = outcomes(games, shot)
        .into_values()
        .map(|group| group.len() as f64 / games.len() as f64);
    shares.map(|share| -share * share.log2()).sum()
}

fn is_near(claimed: [f64; 2], counted: [f64; 2]) -> bool {
    (claimed[0] - counted[0]).abs() < 1e-6 && (claimed[1] - counted[1]).abs() < 1e-6
}

/// `games` are all those that fit what the player has seen.
fn check(games: &[Battleship], played: Cell) {
    let view = games[0].view();
    let (analysis, left) = (ShotAnalysis::new(view), view.shots_left.unwrap());
    let plan = analysis.plan().unwrap();
    let (pair, mut cells) = ([played, plan.cell], view.size.cells());
    let is_true = match reasons::promise(&analysis, plan) {
        Promise::Certain => hit(games, plan.cell) == 1.0,
        Promise::SureWin { shots } => is_sure(games, plan.cell, shots),
        Promise::Likeliest => cells.all(|cell| hit(games, cell) <= hit(games, plan.cell)),
        Promise::TellsTheMost { bits: most } => cells.all(|cell| bits(games, cell) <= most + 1e-6),
        Promise::BestMix { bits: told } => (told - bits(games, plan.cell)).abs() < 1e-6,
    };
    assert!(is_true, "{plan:?} in {view:?}");

    let claim = reasons::claim(&analysis, played, plan).0;
    let is_true = match claim {
        Claim::SameShot | Claim::AsGood | Claim::TooLate => true,
        Claim::KeptSureWin { shots, .. } => is_sure(games, played, shots),
        Claim::SlowerWin { shots } => {
            !is_sure(games, played, shots) && is_sure(games, played, left)
        }
        Claim::GaveUpSureWin { shots } => {
            is_sure(games, plan.cell, shots) && !is_sure(games, played, left)
        }
        Claim::MustHit { hits } | Claim::LessLikely { hits, .. } => {
            is_near(hits, pair.map(|cell| hit(games, cell))) && hits[0] < hits[1]
        }
        Claim::ToldLess { bits: told, .. } => {
            is_near(told, pair.map(|cell| bits(games, cell))) && told[0] < told[1]
        }
    };
    assert!(is_true, "{claim:?} of {played:?} in {view:?}");

    if view.variant.ships() == 1 {
        let had_one = view.size.cells().any(|cell| is_sure(games, cell, left));
        assert_eq!(plan.sure_in.is_some(), had_one, "{view:?}");
        assert_eq!(
            matches!(claim, Claim::GaveUpSureWin { .. }),
            had_one && !is_sure(games, played, left)
        );
    }
}

#[test]
fn every_claim_about_a_random_player_holds_by_brute_force() {
    let size = Size::new(3, 4);
    for (variant, limit) in [
        (Variant::Warmer, 4),
        (Variant::Runner, 3),
        (Variant::Fleet, 6),
    ] {
        for seed in 0..25 {
            let mut dice = Dice::new(seed, Stream::Board);
            let all = placements(size, variant).into_iter();
            let mut games: Vec<_> = all
                .map(|ships| game_on(size, variant, ships, Some(limit)))
                .collect();
            let mut real = games[dice.below(games.len())].clone();
            while real.status() == Status::Playing {
                let shot = dice.choose(size.cells()).unwrap();
                check(&games, shot);
                let reading = real.play(&shot).unwrap().shot.reading;
                games = outcomes(&games, shot).remove(&reading).unwrap();
            }
        }
    }
}
