use super::*;
use crate::base::Seed;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn solutions(figure: &str, placed: &str) -> Coverings {
    let figure: Figure = figure.parse().unwrap();
    let found = cover(&figure, figure.read_packing(placed).unwrap());
    for packing in &found.packings {
        // Reading checks each piece's shape, and that none overlaps.
        assert_eq!(figure.read_packing(&Figure::write_packing(packing)).as_ref(), Ok(packing));
        assert_eq!(
            packing.iter().map(|cells| cells.count_ones() as usize).sum::<usize>(),
            figure.cells.len()
        );
    }
    found
}

#[test]
fn the_cube_has_240_solutions_and_each_is_one_of_48_images() {
    assert_eq!(solutions("Cube", "").packings.len(), 240);
    // The T must lie along an edge, which it can do in 24 ways.
    assert_eq!(solutions("cube", "1.2.3.5").packings.len(), 240 * 48 / 24);
    assert_eq!(solutions("cube", "4.5.6.2").packings.len(), 0);
}

#[test]
fn all_but_two_of_the_named_figures_can_be_built() {
    let impossible = FIGURES
        .iter()
        .map(|&(name, _)| name)
        .filter(|name| solutions(name, "").packings.is_empty());
    assert_eq!(impossible.collect::<Vec<_>>(), ["organ", "zigzag"]);
    assert!(FIGURES.iter().all(|&(name, _)| {
        name.parse::<Figure>()
            .is_ok_and(|figure| figure.cells.len() == 27 && figure.to_string() == name)
    }));
    assert_eq!(
        solutions("organ", "").checkerboard,
        Some(Checkerboard { dark: 17, light: 10, reach: 5 })
    );
    assert_eq!(solutions("zigzag", "").checkerboard, None);
}

#[test]
fn a_small_figure_takes_some_of_the_pieces_and_a_bad_one_is_refused() {
    assert_eq!(
        ["11/10", "11/11", "2"].map(|figure| solutions(figure, "").packings.len()),
        [1, 0, 0]
    );
    assert!("999/9".parse::<Figure>().unwrap_err().to_string().contains("36 cubes"));
    assert!("dog".parse::<Figure>().unwrap_err().to_string().starts_with("“dog” is not a figure"));
    assert!(
        "cube"
            .parse::<Figure>()
            .unwrap()
            .read_packing("1.2.3")
            .unwrap_err()
            .to_string()
            .contains("shape of any piece")
    );
}

/// The plain twin of [`cover`]: each piece in turn is left out, or put in each place where it fits.
fn plain_cover(figure: &Figure, placed: Packing) -> BTreeSet<Packing> {
    let filled = |packing: &Packing| packing.iter().sum::<u32>();
    let mut packings = vec![placed];
    for piece in (0..PIECES.len()).filter(|&piece| placed[piece] == 0) {
        let placements = figure.placements(piece);
        for packing in packings.clone() {
            for &cells in placements.iter().filter(|&&cells| cells & filled(&packing) == 0) {
                let mut with_piece = packing;
                with_piece[piece] = cells;
                packings.push(with_piece);
            }
        }
    }
    packings.retain(|packing| filled(packing).count_ones() as usize == figure.cells.len());
    packings.into_iter().collect()
}

/// The same for two packings just when one is a turn or a reflection of the other.
fn plain_canonical(figure: &Figure, packing: &Packing) -> Vec<Vec<Cell>> {
    let image = |motion: pieces::Motion| {
        let moved = motion.apply(&figure.cells);
        let corner = [0, 1, 2].map(|axis| moved.iter().map(|cell| cell[axis]).min().unwrap());
        let cell = |place: usize| [0, 1, 2].map(|axis| moved[place][axis] - corner[axis]);
        let mut pieces = packing.map(|cells| places_in(cells).map(cell).collect::<Vec<_>>());
        for piece in &mut pieces {
            piece.sort_unstable();
        }
        pieces.sort_unstable();
        pieces.to_vec()
    };
    pieces::Motion::all().map(image).min().unwrap()
}

/// Some pieces, dropped at random into a small box. So the figure can be built.
fn any_figure(seed: u32, pieces: usize) -> Figure {
    let room: Figure = "222/222/222".parse().unwrap();
    let mut dice = Seed(seed).dice(0);
    let mut unused: Vec<usize> = (0..PIECES.len()).collect();
    let mut filled = 0;
    for _ in 0..pieces {
        let mut placements =
            room.placements(unused.remove(dice.roll(unused.len() as u32) as usize));
        placements.retain(|cells| cells & filled == 0);
        if !placements.is_empty() {
            filled |= placements[dice.roll(placements.len() as u32) as usize];
        }
    }
    Figure::new(places_in(filled).map(|place| room.cells[place]).collect()).unwrap()
}

proptest! {
    #![proptest_config(crate::base::seeded_cases(80))]

    #[test]
    fn the_exact_cover_agrees_with_trying_every_piece_everywhere(seed: u32, pieces in 1_usize..=4) {
        let figure = any_figure(seed, pieces);
        let all = plain_cover(&figure, Packing::default());
        let canonical = |packing| plain_canonical(&figure, packing);
        let different: BTreeSet<_> = all.iter().map(canonical).collect();
        let found = cover(&figure, Packing::default());
        prop_assert_eq!(found.checkerboard, None);
        prop_assert_eq!(found.packings.len(), different.len());
        prop_assert_eq!(found.packings.iter().map(canonical).collect::<BTreeSet<_>>(), different);

        // With a piece in place, symmetric solutions all count.
        let piece = found.packings[0].iter().position(|&cells| cells != 0).unwrap();
        let mut placed = Packing::default();
        placed[piece] = found.packings[0][piece];
        prop_assert_eq!(cover(&figure, placed).packings, Vec::from_iter(plain_cover(&figure, placed)));
    }
}
