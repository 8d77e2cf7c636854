//! A game's positions, reachable in any order without replaying it all each time.

use crate::engine::game::Session;

pub struct Timeline {
    game: Session,
    /// The position after every `spacing` moves, as far as the game has been visited. Any other
    /// position is replayed from the milestone before it.
    milestones: Vec<Session>,
    spacing: usize,
}

impl Timeline {
    pub fn new(game: Session) -> Self {
        let milestones = vec![game.restarted()];
        Self {
            spacing: (game.move_count() / 16).max(64),
            game,
            milestones,
        }
    }

    /// The game after this many moves.
    pub fn after(&mut self, moves: usize) -> Session {
        let nearest = (moves / self.spacing).min(self.milestones.len() - 1);
        let mut position = self.milestones[nearest].clone();
        for command in self.game.moves().take(moves).skip(position.move_count()) {
            position
                .play(command)
                .expect("the game has accepted it once");
            if position.move_count() == self.milestones.len() * self.spacing {
                self.milestones.push(position.clone());
            }
        }
        position
    }
}
