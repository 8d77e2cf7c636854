//! Measures whether skill tells the scripted players apart, and whether luck is even-handed.
//!
//! `cargo bench --bench scores`

#![allow(clippy::unwrap_used)]

mod players;
#[path = "../tests/support/mod.rs"]
mod support;

use players::Skill;
use support::User;

/// None of these seeds played a part in choosing the formulas.
const SEEDS: std::ops::Range<u64> = 930_000..930_600;
const MODES: [(&str, &[&str]); 3] = [
    ("treasure", &["classic", "easy", "fair", "hard", "expert"]),
    ("battleship", &["warmer", "runner", "fleet"]),
    ("jungle", &["expedition"]),
];

struct Scores {
    skill: f64,
    luck: f64,
}

fn main() {
    println!("| Mode | Decent has more skill | Skill: coach, decent, careless | Luck: the same |");
    for (game, modes) in MODES {
        for mode in modes {
            print_row(game, mode);
        }
    }
}

fn print_row(game: &str, mode: &str) {
    let players = [Skill::Coach, Skill::Decent, Skill::Careless]
        .map(|player| Vec::from_iter(SEEDS.map(|seed| play(game, mode, seed, player))));
    let [_, decent, careless] = &players;
    let pairs = decent.iter().zip(careless);
    let ranked_right = pairs.filter(|(one, other)| one.skill > other.skill).count();
    let boards = SEEDS.count() as f64;
    let means = |score: fn(&Scores) -> f64| {
        let mean = |games: &Vec<Scores>| games.iter().map(score).sum::<f64>() / boards;
        let means = players.each_ref().map(mean);
        means.map(|mean| format!("{mean:.1}")).join(", ")
    };
    println!(
        "| {mode} | {:.1}% | {} | {} |",
        100.0 * ranked_right as f64 / boards,
        means(|scores| scores.skill),
        means(|scores| scores.luck),
    );
}

fn play(game: &str, mode: &str, seed: u64, player: Skill) -> Scores {
    let user = User::new();
    user.arcade(
        &format!("play {game} --mode {mode} --seed {seed}"),
        &player.play(game, mode, seed),
    );
    let review = &user.json("review", "")[0];
    Scores {
        skill: review["skill"].as_f64().unwrap(),
        // A game that gave chance no part has no luck, which is to say neither good nor bad.
        luck: review["luck"].as_f64().unwrap_or(50.0),
    }
}
