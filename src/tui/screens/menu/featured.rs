//! Opens the game that stands below the cards. It has nothing to choose, so it starts at once.

use crate::catalog::FEATURED;
use crate::tui::framework::{Context, Message, StoredGames, Transition};
use crate::tui::screens::choice::{ChoiceDialog, Offer};
use crate::tui::screens::setup::start_usual;

/// It is a long game, so a player who has left one unfinished is asked first.
pub fn open(stored: &StoredGames, context: &mut Context) -> Transition {
    let mut own = stored
        .saved
        .iter()
        .filter(|saved| saved.setup.game == FEATURED.game);
    let unfinished =
        own.find_map(|saved| Some((saved, context.store.progress_of(saved, &mut Vec::new())?)));
    let Some((saved, progress)) = unfinished else {
        return start(context);
    };
    let offers = vec![
        Offer::new(
            None,
            format!("Continue: {progress}"),
            Message::File(Some(saved.path.clone())),
        ),
        Offer::new(None, "Start another", Message::Confirmed),
    ];
    Transition::push(ChoiceDialog::new(FEATURED.game.title, offers))
}

pub fn start(context: &mut Context) -> Transition {
    let game = FEATURED.game;
    Transition::or_notify(start_usual(game, game.original(), None, context), context)
}
