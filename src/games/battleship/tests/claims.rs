//! What the coach says of a shot, checked against every placement.

use std::collections::BTreeSet;

use super::*;
use crate::games::battleship::hints::{self, Promise};
use crate::games::battleship::reasons::{self, Claim, Edge, FORESIGHT};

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

/// Against how many of the games a shot wins, with the best play after it. It tries every way too.
fn most_won(games: &[Battleship], shot: Cell) -> usize {
    let won_in = |group: &Vec<Battleship>| {
        let view = group[0].view();
        if view.afloat == 0 {
            return group.len();
        }
        let mut most = 0;
        for next in view.size.cells().filter(|&next| !view.was_shot_at(next)) {
            if most < group.len() && view.shots_left >= Some(view.afloat) {
                most = most.max(most_won(group, next));
            }
        }
        most
    };
    outcomes(games, shot).values().map(won_in).sum()
}

fn chance_to_win(games: &[Battleship], shot: Cell) -> f64 {
    most_won(games, shot) as f64 / games.len() as f64
}

fn most_cells_left(games: &[Battleship], shot: Cell) -> usize {
    let cells_in = |group: &Vec<Battleship>| {
        let ships = group.iter().flat_map(|game| &game.secret().afloat);
        BTreeSet::from_iter(ships.map(|ship| ship.cell)).len()
    };
    outcomes(games, shot).values().map(cells_in).max().unwrap()
}

fn share_left(games: &[Battleship], shot: Cell) -> f64 {
    let share = |group: Vec<Battleship>| group.len() as f64 / games.len() as f64;
    outcomes(games, shot)
        .into_values()
        .map(|group| share(group).powi(2))
        .sum::<f64>()
}

/// Whether the first of two shots has this edge over the second.
fn has_edge(games: &[Battleship], edge: Edge, pair: [Cell; 2]) -> bool {
    match edge {
        Edge::LikelierHit(hits) => {
            is_near(hits, pair.map(|cell| hit(games, cell))) && hits[0] > hits[1]
        }
        Edge::FewerCellsLeft(cells) => {
            cells == pair.map(|cell| most_cells_left(games, cell)) && cells[0] < cells[1]
        }
        Edge::LeavesLess(shares) => {
            is_near(shares, pair.map(|cell| share_left(games, cell))) && shares[0] < shares[1]
        }
    }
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
    if analysis.is_hopeless() {
        return assert!(BattleshipCoach.judge(view, &played).is_none());
    }
    let plan = analysis.plan().unwrap();
    let (pair, mut cells) = ([played, plan.cell], view.size.cells());
    let is_true = match hints::promise(&analysis, plan) {
        Promise::Certain => hit(games, plan.cell) == 1.0,
        Promise::SureWin { shots } => is_sure(games, plan.cell, shots),
        Promise::Likeliest => cells.all(|cell| hit(games, cell) <= hit(games, plan.cell)),
        Promise::BestChance { to_win } => {
            to_win == chance_to_win(games, plan.cell)
                && cells.all(|cell| chance_to_win(games, cell) <= to_win)
        }
        Promise::TellsTheMost => {
            cells.all(|cell| bits(games, cell) <= bits(games, plan.cell) + 1e-6)
        }
        Promise::BestMix => bits(games, plan.cell) > 0.0,
    };
    assert!(is_true, "{plan:?} in {view:?}");

    let claim = reasons::claim(&analysis, played, plan).0;
    let is_true = match claim {
        Claim::SameShot | Claim::AsGood | Claim::LookedAsGood => true,
        Claim::KeptSureWin { shots, lack } => {
            is_sure(games, played, shots) && has_edge(games, lack, [plan.cell, played])
        }
        Claim::SlowerWin { shots } => {
            shots <= FORESIGHT && !is_sure(games, played, shots) && is_sure(games, played, left)
        }
        Claim::GaveUpSureWin { shots } => {
            is_sure(games, plan.cell, shots) && !is_sure(games, played, left)
        }
        Claim::MustHit { hits } => {
            is_near(hits, pair.map(|cell| hit(games, cell))) && hits[0] < hits[1]
        }
        Claim::WinsLessOften { chances } => {
            left <= FORESIGHT
                && is_near(chances, pair.map(|cell| chance_to_win(games, cell)))
                && chances[0] < chances[1]
        }
        Claim::ToldNothing => hit(games, played) == 0.0 && outcomes(games, played).len() == 1,
        Claim::Sound { lack, strength } => {
            has_edge(games, lack, [plan.cell, played])
                && strength.is_none_or(|edge| has_edge(games, edge, pair))
        }
        Claim::Halved { lack } => {
            share_left(games, played) < 0.6 && has_edge(games, lack, [plan.cell, played])
        }
        Claim::Poor { lack } => has_edge(games, lack, [plan.cell, played]),
    };
    assert!(is_true, "{claim:?} of {played:?} in {view:?}");

    if view.variant.ships() == 1 || analysis.best_chance_to_win().is_some() {
        let had_one = view.size.cells().any(|cell| is_sure(games, cell, left));
        assert_eq!(plan.sure_in.is_some(), had_one, "{view:?}");
        let is_in_sight = plan.sure_in.is_some_and(|shots| shots <= FORESIGHT);
        assert_eq!(
            matches!(claim, Claim::GaveUpSureWin { .. }),
            is_in_sight && !is_sure(games, played, left)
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
