//! Skill ranks the scripted players as their play deserves.

use crate::players::Skill;
use crate::support::User;

const GAMES: u64 = 12;

fn mean_skill(player: Skill) -> u64 {
    let skill = |seed| {
        let (user, digs) = (User::new(), player.play("treasure", "fair", seed));
        user.arcade(&format!("play treasure --mode fair --seed {seed}"), &digs);
        user.json("review", "")[0]["skill"].as_u64().unwrap()
    };
    (0..GAMES).map(skill).sum::<u64>() / GAMES
}

#[test]
fn a_decent_hunter_scores_well_and_a_careless_one_far_less() {
    let [coach, decent, careless] = [Skill::Coach, Skill::Decent, Skill::Careless].map(mean_skill);
    assert_eq!(coach, 100);
    assert!((75..coach).contains(&decent), "{decent}");
    assert!(careless + 25 <= decent, "{careless} against {decent}");
}
