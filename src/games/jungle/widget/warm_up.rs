//! How a jungle puzzle looks.

use super::super::warm_up::species_at;
use super::portraits::{self, Animal};
use super::{art, sides_where};
use crate::engine::board::Cell;
use crate::engine::logic::{Shown, View, WarmUp};
use crate::engine::rules::{Bookkeeping, Visible};
use crate::graphics::{
    Brush, Card, Lettering, Meter, Part, Portrait, Rgb, TileRole, WarmUpArt, WarmUpWidget,
};
use crate::text::{Phrase, Tone};

pub fn widget(visible: Visible<WarmUp>, bookkeeping: Bookkeeping) -> WarmUpWidget {
    WarmUpWidget::new(visible, bookkeeping, &ART)
}

static ART: WarmUpArt = WarmUpArt {
    ground: TileRole::Glade,
    clue_role: |_| TileRole::Miss,
    shore: &[],
    paint,
    tally,
};

const SIGNPOST: Rgb = Rgb::hex(0xf2e4bc);

fn paint(view: &View, cell: Cell, role: TileRole, brush: &mut Brush) -> Lettering {
    match role {
        TileRole::Water => art::river(&sides_where(&view.land(), cell, true), brush),
        TileRole::Glade => art::canopy(role, brush),
        TileRole::Prize | TileRole::Enemy => {
            art::trail(&[], brush);
            let animal = Animal::named(species_at(cell));
            return Lettering::beside_sprite(animal.is_some_and(|animal| animal.paint(brush)));
        }
        _ => art::canopy(TileRole::Forest, brush),
    }
    if role == TileRole::Miss {
        brush.badge(SIGNPOST, brush.colour_of(TileRole::Trail));
        return Lettering::Large;
    }
    Lettering::Centred
}

/// How many animals have been found, with a picture of the latest.
fn tally(view: &View) -> Card {
    let (filled, total) = (view.found().len(), view.hidden);
    let card = Card::new(format!("Animals: {filled} of {total}"));
    let mut picks = view.picks.iter();
    let Some(&latest) = picks.rfind(|&&cell| view.cells[cell] == Shown::Found) else {
        return card.with(Part::Meter(Meter { filled, total }));
    };
    let name = species_at(latest);
    let paint = Box::new(move |brush: &mut Brush| portraits::portrait(name, brush));
    card.with(Part::Portrait(Portrait {
        paint,
        lines: vec![Phrase::new(Tone::Accent, name)],
        text_width: 8,
    }))
}
