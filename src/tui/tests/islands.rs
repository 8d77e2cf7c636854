//! The voyages, from the chart to the next island.

use super::*;
use crate::catalog::voyages;
use crate::engine::game::NamedBoard;

impl Player {
    fn on_island(&mut self, voyage: usize, number: usize) -> &mut Self {
        let voyage = voyages()[voyage];
        let board = NamedBoard::Island(voyage, &voyage.islands()[number - 1]);
        let game = self.app.context.store.open(board).unwrap();
        self.open(game)
    }
}

#[test]
fn the_first_island_leads_to_a_star_and_on_to_the_second() {
    let mut player = Player::with("[keys]\ncross = 'z'", Depth::Rgb, |_| Opening::Menu);
    player
        .click("Learn")
        .press("Tab Enter")
        .sees("z on C3, C4, C5 and");
    player.press("Enter").sees("not what the step asks for");
    player.sees("0 of 4 found");
    player
        .press("Down Down Right z Right z Right z Down Left Left z")
        .sees("Step 2 of 4");
    // Leaving and coming back keeps the step.
    player.press("Esc").sees("begun");
    player.press("Enter").sees("Step 2 of 4");
    player
        .press("g C2 Enter Enter g D2 Enter Enter")
        .sees("c on C3 finishes");
    player
        .press("Home PageUp Down Down Right Right c g B5 Enter Enter")
        .sees("Now on your own");
    player.press("g A2 Enter Enter").sees("★ clean");
    player.sees("▶ Next: island 2");
    player.press("Enter").sees("2 · Tally Point");
    player.press("Esc").sees("1 of 12 · 1 ★");
    player.press("Esc").sees("▶ Learn");
}

#[test]
fn every_island_is_whole_at_80_by_24_and_its_words_fit_the_smallest_screen() {
    let mut player = Player::at_menu();
    for (place, voyage) in voyages().into_iter().enumerate() {
        for island in voyage.islands() {
            assert!(
                !player
                    .on_island(place, island.number)
                    .sees(&island.name)
                    .contains("more:")
            );
            for step in &island.steps {
                player.reads_at_the_smallest_size(&step.say);
                player.press("Esc");
                let mut game = player
                    .app
                    .context
                    .store
                    .open(NamedBoard::Island(voyage, island))
                    .unwrap();
                let request = crate::tests::logic::islands::as_told(&game);
                game.apply(request);
                player.open(game);
            }
            player.reads_at_the_smallest_size(&island.idea);
            if island.steps.is_empty() {
                // It stays once play has begun, and leaves room for what a solver must know.
                player.press("Esc");
                let game = player
                    .app
                    .context
                    .store
                    .open(NamedBoard::Island(voyage, island));
                let game = crate::tests::home::play_well(game.unwrap(), 1);
                player.open(game).reads_at_the_smallest_size(&island.idea);
                let screen = player.draw(LEAST_WIDTH, LEAST_HEIGHT);
                assert!(
                    voyage.mode.name != "solitaire" || screen.contains("Left: "),
                    "{screen}"
                );
                player.press("Esc").reads_at_the_smallest_size(&island.idea);
            }
        }
    }
}

#[test]
fn the_arrows_alone_reach_every_page_and_a_click_chooses_before_it_plays() {
    let mut player = Player::at_menu();
    player
        .click("Learn")
        .press("Right Down Right")
        .sees("8 · Horseshoe Bay");
    player.press("Down").sees("1 · Four Corners");
    player.press("Up Up Up Up").sees("0 of 14 done");
    player.press("Left").click("11").sees("11 · Grand Fleet");
    player.click("11 ").sees("BATTLESHIP");
}
