//! The seven pieces, to be put in and taken out, and the cells picked for the next.

use super::picture::cube_face;
use crate::labs::puzzles::solid::{Block, View};
use crate::widgets::markup::raw;
use plyground_core::puzzles::soma::{Cell, Figure, PIECES, Packing, places_in};
use yew::prelude::*;

/// A figure part of the way to being built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Building {
    pub packing: Packing,
    pub picked: u32,
}

impl Building {
    /// `picked` is as in a link: `1.2.5`. Only empty cells can be picked, and three at most.
    pub fn read(figure: &Figure, packing: Packing, picked: &str) -> Self {
        let full: u32 = packing.iter().sum();
        let numbers = picked.split('.').filter_map(|number| number.parse::<usize>().ok());
        let mut picked = 0;
        for number in numbers.filter(|number| (1..=figure.cells.len()).contains(number)).take(3) {
            picked |= 1 << (number - 1);
        }
        Self { packing, picked: picked & !full }
    }

    pub fn write_picked(self) -> String {
        let numbers: Vec<String> = places_in(self.picked).map(|at| (at + 1).to_string()).collect();
        numbers.join(".")
    }

    fn with(mut self, piece: usize, cells: u32) -> Self {
        self.packing[piece] = cells;
        Self { picked: 0, ..self }
    }

    /// A full cell gives up its piece. An empty one is picked or let go, and four picked take the piece of their shape.
    pub fn after_cell(self, figure: &Figure, at: usize) -> Result<Self, String> {
        if let Some(piece) = self.packing.iter().position(|cells| cells >> at & 1 == 1) {
            return Ok(self.with(piece, 0));
        }
        let picked = self.picked ^ 1 << at;
        let is_last = picked.count_ones()
            + self.packing.iter().map(|it| it.count_ones()).sum::<u32>()
            == figure.cells.len() as u32;
        match figure.piece_shaped_like(picked) {
            Some(piece) if self.packing[piece] == 0 && (picked.count_ones() == 4 || is_last) => {
                Ok(self.with(piece, picked))
            }
            _ if picked.count_ones() < 4 => Ok(Self { picked, ..self }),
            Some(piece) => {
                Err(format!("That would be the shape of {}, which is already in.", PIECES[piece].0))
            }
            None => Err("No piece has the shape that those four cells would make.".to_owned()),
        }
    }

    /// A piece that is in comes out. One that is out goes in the first place that covers the picked cells.
    pub fn after_piece(self, figure: &Figure, piece: usize) -> Result<Self, String> {
        if self.packing[piece] != 0 {
            return Ok(self.with(piece, 0));
        }
        let full: u32 = self.packing.iter().sum();
        let fits = figure
            .placements(piece)
            .into_iter()
            .filter(|cells| cells & full == 0 && cells & self.picked == self.picked);
        let place = if self.picked == 0 { "anywhere" } else { "over the picked cells" };
        fits.min()
            .map(|cells| self.with(piece, cells))
            .ok_or_else(|| format!("{} does not fit {place}.", PIECES[piece].0))
    }
}

fn portrait(piece: usize) -> Html {
    let cubes = PIECES[piece].1;
    let middle = |axis: usize| f64::from(cubes.iter().map(|it| it[axis]).max().unwrap_or(0)) / 2.0;
    let block = |cube: &Cell| Block {
        centre: [0, 2, 1].map(|axis| f64::from(cube[axis]) - middle(axis)),
        faces: std::array::from_fn(|_| cube_face(&format!("soma-{piece}"), "")),
        spins: false,
    };
    let drawing = View::USUAL.draw(&cubes.iter().map(block).collect::<Vec<_>>(), (0, 0.0));
    raw(format!("<svg viewBox='-185 -150 370 300' aria-hidden='true'>{drawing}</svg>"))
}

pub fn tray(packing: &Packing, onpress: Callback<usize>) -> Html {
    html! {
        <div class="soma-tray" role="group" aria-label="The pieces that are in">
            for (piece, (letter, _)) in PIECES.iter().enumerate() {
                <button
                    type="button"
                    class="button"
                    aria-pressed={(packing[piece] != 0).to_string()}
                    onclick={onpress.reform(move |_| piece)}
                >
                    { portrait(piece) }{ letter.to_string() }
                </button>
            }
        </div>
    }
}

#[test]
fn four_picked_cells_take_their_piece_and_a_bad_fourth_is_refused() {
    let (cube, empty) = ("cube".parse().unwrap(), Building { packing: [0; 7], picked: 0 });
    let press = |cells: &[usize]| cells.iter().try_fold(empty, |it, &at| it.after_cell(&cube, at));
    assert_eq!(press(&[0, 1, 2, 4]).unwrap().packing[2], 0b10111);
    assert_eq!(press(&[0, 1, 2, 4, 1]), Ok(empty));
    assert!(press(&[0, 1, 3, 4]).unwrap_err().starts_with("No piece"));
    assert_eq!(press(&[0, 1, 3]).unwrap().after_piece(&cube, 0).unwrap().packing[0], 0b1011);
}
