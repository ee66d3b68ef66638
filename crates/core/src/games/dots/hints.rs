use super::{Dots, Sheet, members};
use crate::games::squashed;
use crate::search::{Expansion, Game, SearchHints, Shortlist, Side};

impl Dots {
    fn possible_scores(&self, sheet: &Sheet, sign: i32) -> Expansion {
        let (lead, left) = (sign * sheet.lead(), self.lattice.boxes_left(sheet.open));
        Expansion::Open(lead - left..=lead + left)
    }
}

impl SearchHints for Dots {
    const IS_GRADED: bool = true;

    fn canonical(&self, sheet: &Sheet) -> Sheet {
        let moved = |set: u64, to: &[u8]| members(set).fold(0, |all, at| all | 1_u64 << to[at]);
        let images = self.lattice.symmetries.iter().map(|[lines, boxes]| {
            (moved(sheet.open, lines), sheet.owned.map(|owned| moved(owned.into(), boxes) as u32))
        });
        images.min().map_or(*sheet, |(open, owned)| Sheet { open, owned, ..*sheet })
    }

    /// Captures first, then the line that declines them, then safe lines, then the smallest gifts.
    fn expand(&self, sheet: &Sheet, _: Side, shortlist: &mut Shortlist<u8>) -> Expansion {
        let (lattice, now) = (&self.lattice, self.lattice.harvest(sheet.open));
        let promise = |line: usize| match lattice
            .boxes_by(line)
            .map(|at| lattice.exits(at, sheet.open))
            .min()
        {
            Some(1) => 100,
            _ if now.rest >> line & 1 == 0 => 50,
            Some(2) => -lattice.harvest(sheet.open ^ 1 << line).boxes,
            _ => 10,
        };
        shortlist.extend(members(sheet.open).map(|line| (promise(line), line as u8)));
        self.possible_scores(sheet, 1)
    }

    fn misere_expand(&self, sheet: &Sheet, side: Side, shortlist: &mut Shortlist<u8>) -> Expansion {
        shortlist.extend(self.moves(sheet, side).map(|line| (0, line)));
        self.possible_scores(sheet, -1)
    }

    /// The boxes in hand and on offer. Being able to decline the last of them is worth a share of the rest.
    fn estimate(&self, sheet: &Sheet) -> i32 {
        let offer = self.lattice.harvest(sheet.open);
        let control = if offer.handout > 0 { self.lattice.boxes_left(offer.rest) / 4 } else { 0 };
        squashed((sheet.lead() + (offer.boxes + control) * sheet.turn.sign()).into(), 4)
    }

    fn length_of_draw(&self, sheet: &Sheet) -> Option<u32> {
        Some(sheet.open.count_ones())
    }

    fn size(&self, sheet: &Sheet) -> f64 {
        0.9 * f64::from(sheet.open.count_ones())
            + f64::from(self.lattice.boxes_left(sheet.open)) / 2.0
    }

    fn hardness(&self, sheet: &Sheet) -> f64 {
        0.8 * f64::from(self.lattice.safe_lines(sheet.open).count_ones())
    }

    /// Misère play has no theory of chains, and each line nearly doubles the search.
    fn misere_hardness(&self, sheet: &Sheet) -> f64 {
        f64::from(sheet.open.count_ones())
    }

    fn cost(&self) -> u64 {
        self.lattice.lines.len() as u64 / 2
    }
}
