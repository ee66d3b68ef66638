//! The board and its marbles. Neighbouring holes are 100 units apart.

use super::problem::all_places;
use super::state::Mode;
use super::words::{self, COLOUR_NAMES, HoleFacts};
use crate::labs::puzzles::picture::{Picture, Point};
use crate::widgets::Target;
use crate::widgets::svg::{Markup, circle, markup, path, text};
use plyground_core::puzzles::pegs::{Board, Holes, Jump, Proof, has_hole, holes_in};

const MARBLE_RADIUS: f64 = 33.0;
const RING_RADIUS: f64 = 41.0;
const STILL: Point = (0.0, 0.0);

pub struct Scene<'a> {
    pub board: &'a Board,
    pub pegs: Holes,
    pub finish: Holes,
    pub held: Option<u8>,
    /// The jump that has just been made.
    pub last: Option<Jump>,
    /// The jump that is suggested.
    pub next: Option<Jump>,
    pub proof: Option<&'a Proof>,
    pub mode: Mode,
}

struct Layout<'a> {
    board: &'a Board,
    extent: Point,
    origin: Point,
    is_round: bool,
}

impl<'a> Layout<'a> {
    /// While holes are drilled, there is room for the largest board.
    fn of(&Scene { board, mode, .. }: &Scene<'a>) -> Self {
        let mut low = (9.0_f64, 9.0_f64);
        let mut high = (0.0_f64, 0.0_f64);
        for (x, y) in holes_in(board.all()).map(|hole| board.point(hole)) {
            low = (low.0.min(x), low.1.min(y));
            high = (high.0.max(x), high.1.max(y));
        }
        if mode == Mode::Holes {
            low = (0.0, 0.0);
            high = (8.0, 8.0);
        }
        let is_round = mode != Mode::Holes && (board.is_english() || board.is_french());
        let margin = if is_round { 100.0 } else { 75.0 };
        let width = (high.0 - low.0) * 100.0 + 2.0 * margin;
        let height = ((high.1 - low.1) * 100.0).round() + 2.0 * margin;
        let origin = (margin - low.0 * 100.0, margin - low.1 * 100.0);
        Self { board, extent: (width, height), origin, is_round }
    }

    fn scaled(&self, (x, y): Point) -> Point {
        (self.origin.0 + 100.0 * x, (self.origin.1 + 100.0 * y).round())
    }

    fn hole(&self, hole: u8) -> Point {
        self.scaled(self.board.point(hole))
    }

    fn place(&self, (x, y): (i8, i8)) -> Point {
        self.scaled((x.into(), y.into()))
    }

    fn rings(&self, holes: Holes, radius: f64) -> String {
        holes_in(holes).map(|hole| circle(self.hole(hole), radius)).collect()
    }

    /// With rounded corners.
    fn triangle_outline(&self) -> String {
        let corner =
            |place| self.board.hole_at(place).map(|hole| self.hole(hole)).unwrap_or_default();
        let last_row = self.board.extent().1 - 1;
        let (apex_x, apex_y) = corner((0, 0));
        let (left, foot) = corner((0, last_row));
        let (right, _) = corner((last_row, last_row));
        let bend = "a72 72 0 0 1";
        format!(
            "M{} {}{bend} 124.7 0L{} {}{bend} -62.4 108H{left}{bend} -62.4 -108z",
            apex_x - 62.4,
            apex_y - 36.0,
            right + 62.4,
            foot - 36.0
        )
    }
}

impl Scene<'_> {
    pub fn picture(&self) -> Picture {
        let layout = Layout::of(self);
        let mut jumps = Vec::new();
        if self.mode == Mode::Play {
            jumps.extend(self.board.jumps_from(self.pegs));
        }
        let of_the_held_peg = jumps.iter().filter(|jump| Some(jump.from) == self.held);
        let landings: Holes = of_the_held_peg.map(|jump| 1 << jump.to).sum();
        let markup = markup! {
            g class=(if self.proof.is_some() { "proving" } else { "" }) {
                (gradients())
                (self.wood(&layout))
                (self.colours(&layout))
                (path("finish-ring", &layout.rings(self.finish, RING_RADIUS)))
                @for hole in holes_in(self.board.all()) {
                    (socket(hole, layout.hole(hole)))
                }
                (path("landing", &layout.rings(landings, 30.0)))
                (self.marbles(&layout, &jumps))
                @for hole in holes_in(self.board.all()) {
                    (self.label(&layout, hole))
                }
                @if let Some(jump) = self.next {
                    (arrow(layout.hole(jump.from), layout.hole(jump.to)))
                }
            }
        };
        let targets = match self.mode {
            Mode::Holes => self.place_targets(&layout),
            _ => self.hole_targets(&layout, &jumps, landings),
        };
        Picture { extent: layout.extent, markup, targets }
    }

    /// The marble in hand, which is drawn over all the rest.
    pub fn lifted(&self) -> Markup {
        let Some(hole) = self.held else { return Markup::default() };
        let layout = Layout::of(self);
        markup! {
            g class="carried" {
                (marble("marble grip lifted", layout.hole(hole), STILL))
                (self.label(&layout, hole))
            }
        }
    }

    fn wood(&self, layout: &Layout) -> Markup {
        let (width, height) = layout.extent;
        if layout.is_round {
            let round = |inset: f64| circle((width / 2.0, height / 2.0), width / 2.0 - inset);
            return path("wood", &round(2.0)) + path("groove", &round(20.0));
        }
        if self.board.is_triangle {
            return path("wood", &layout.triangle_outline());
        }
        let dot = |place| circle(layout.place(place), 5.0);
        markup! {
            rect class="wood" x="2" y="2" width=(width - 4.0) height=(height - 4.0) rx="40" {}
            @if self.mode == Mode::Holes {
                (path("spare-place", &all_places().map(dot).collect::<String>()))
            }
        }
    }

    fn colours(&self, layout: &Layout) -> Markup {
        let Some(Proof::Colouring(colours)) = self.proof else { return Markup::default() };
        let disc = |(hole, colour)| {
            path(&format!("third-{colour}"), &circle(layout.hole(hole), RING_RADIUS))
        };
        (0..).zip(colours).map(disc).collect()
    }

    fn marbles(&self, layout: &Layout, jumps: &[Jump]) -> Markup {
        let mut marbles = Markup::default();
        let last = self.last.filter(|_| self.held.is_none());
        if let Some(last) = last {
            marbles += marble("marble taken-off", layout.hole(last.over), STILL);
        }
        for hole in holes_in(self.pegs).filter(|&hole| Some(hole) != self.held) {
            let came_from = last.filter(|jump| jump.to == hole).map_or(hole, |jump| jump.from);
            let (from_x, from_y) = layout.hole(came_from);
            let (x, y) = layout.hole(hole);
            let can_jump = jumps.iter().any(|jump| jump.from == hole);
            let class = if can_jump { "marble grip" } else { "marble" };
            marbles += marble(class, (x, y), (from_x - x, from_y - y));
        }
        marbles
    }

    /// A hole's colour or weight in the proof.
    fn mark(&self, hole: u8) -> Option<String> {
        let hole = usize::from(hole);
        match self.proof? {
            Proof::Colouring(colours) => Some(COLOUR_NAMES[usize::from(colours[hole])].to_owned()),
            Proof::Pagoda(weights) => Some(words::signed(weights[hole])),
            _ => None,
        }
    }

    fn label(&self, layout: &Layout, hole: u8) -> Markup {
        let class = if has_hole(self.pegs, hole) { "weight counts" } else { "weight" };
        let (x, y) = layout.hole(hole);
        text(class, (x, y + 10.0), &self.mark(hole).unwrap_or_default())
    }

    fn place_targets(&self, layout: &Layout) -> Vec<Target> {
        let has_a_hole = |place| self.board.hole_at(place).is_some();
        all_places()
            .map(|place| target(layout.place(place), words::place(place, has_a_hole(place))))
            .collect()
    }

    fn hole_targets(&self, layout: &Layout, jumps: &[Jump], landings: Holes) -> Vec<Target> {
        let mut targets = Vec::new();
        for hole in holes_in(self.board.all()) {
            let facts = HoleFacts {
                has_peg: has_hole(self.pegs, hole),
                is_held: self.held == Some(hole),
                is_finish: has_hole(self.finish, hole),
                mark: self.mark(hole),
            };
            let mut target = target(layout.hole(hole), words::hole(hole, &facts, jumps));
            if has_hole(landings, hole) {
                target.preview += path("glass", &circle(layout.hole(hole), MARBLE_RADIUS));
            }
            targets.push(target);
        }
        targets
    }
}

fn target(point: Point, words: String) -> Target {
    Target { points: vec![point], preview: path("aim", &circle(point, 42.0)), words }
}

/// `board.css` gives the stops their colours.
fn gradients() -> Markup {
    markup! {
        radialGradient id="marble" cx=".36" cy=".3" r=".75" {
            stop {}
            stop offset=".22" {}
            stop offset="1" {}
        }
        linearGradient id="socket" x2="0" y2="1" {
            stop {}
            stop offset="1" {}
        }
        linearGradient id="grain" x2="1" y2="1" {
            stop {}
            stop offset="1" {}
        }
    }
}

fn socket(hole: u8, (x, y): Point) -> Markup {
    path("hole-socket", &circle((x, y), 24.0))
        + text("hole-number", (x - 38.0, y - 29.0), &(hole + 1).to_string())
}

/// It slides in from `(across, down)` away.
fn marble(class: &str, (x, y): Point, (across, down): Point) -> Markup {
    markup! {
        g class=(class) style=(format!("--from: {across}px {down}px")) {
            (path("marble-shadow", &circle((x + 3.0, y + 6.0), MARBLE_RADIUS)))
            (path("glass", &circle((x, y), MARBLE_RADIUS)))
        }
    }
}

fn arrow((x, y): Point, to: Point) -> Markup {
    let degrees = (to.1 - y).atan2(to.0 - x).to_degrees();
    let outline = "M8-8Q95-72 180-18M178-44l4 27-27 6";
    markup! {
        g transform=(format!("translate({x} {y}) rotate({degrees:.0})")) {
            (path("leap-halo", outline))
            (path("leap", outline))
        }
    }
}
