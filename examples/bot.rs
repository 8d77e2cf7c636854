//! Plays every mode that can be won by following the coach, and prints how that went.
//!
//! `cargo run --example bot`

use grid_arcade::{Error, Game, Setup, Status};

const GAMES: u64 = 10;

fn main() -> Result<(), Error> {
    for mode in grid_arcade::modes() {
        if !mode.can_be_won() {
            continue;
        }
        let (mut wins, mut moves) = (0, 0);
        for seed in 0..GAMES {
            let mut game = Setup::new(mode.game())
                .mode(mode.name())
                .seed(seed)
                .start()?;
            play(&mut game)?;
            moves += game.view().score();
            if game.view().status() == Status::Won {
                wins += 1;
            }
        }
        let mean = moves as f64 / GAMES as f64;
        println!(
            "{:10} {:10} won {wins} of {GAMES}, in {mean:.1} moves a game",
            mode.game(),
            mode.name()
        );
    }
    Ok(())
}

/// To write a bot of your own, read `game.view()` here and choose the move yourself.
fn play(game: &mut Game) -> Result<(), Error> {
    while let Some(hint) = game.hint() {
        game.play(hint.command())?;
    }
    Ok(())
}
