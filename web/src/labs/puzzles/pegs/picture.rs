//! The board and its marbles. Neighbouring holes are 100 units apart.

use crate::widgets::Target;
use crate::widgets::markup::{circle, path, text};
use plyground_core::puzzles::pegs::{Board, Holes, Jump, Proof, holes_in};

type Point = (f64, f64);

/// `board.css` gives the stops their colours.
const SHADING: &str = "<radialGradient id='marble' cx='.36' cy='.3' r='.75'><stop/>\
    <stop offset='.22'/><stop offset='1'/></radialGradient>\
    <linearGradient id='socket' x2='0' y2='1'><stop/><stop offset='1'/></linearGradient>\
    <linearGradient id='grain' x2='1' y2='1'><stop/><stop offset='1'/></linearGradient>";
pub const COLOUR_NAMES: [&str; 3] = ["A", "B", "C"];

pub struct Scene<'a> {
    pub board: &'a Board,
    pub pegs: Holes,
    pub finish: Holes,
    pub held: Option<u8>,
    /// The jump that has just been made, and the one that is suggested.
    pub last: Option<Jump>,
    pub next: Option<Jump>,
    pub proof: Option<&'a Proof>,
    /// Its pegs are being put in and taken out, and do not jump.
    pub is_edited: bool,
    /// Every place that could have a hole is shown.
    pub is_carved: bool,
}

pub struct Layout {
    pub extent: Point,
    origin: Point,
    is_round: bool,
}

impl Layout {
    fn of(scene: &Scene) -> Self {
        let board = scene.board;
        let points = || holes_in(board.all()).map(|hole| board.point(hole));
        let low = points().fold((9.0_f64, 9.0_f64), |low, it| (low.0.min(it.0), low.1.min(it.1)));
        let high =
            points().fold((0.0_f64, 0.0_f64), |high, it| (high.0.max(it.0), high.1.max(it.1)));
        let (low, high) = if scene.is_carved { ((0.0, 0.0), (8.0, 8.0)) } else { (low, high) };
        let is_round =
            !scene.is_carved && ["english", "french"].contains(&board.to_string().as_str());
        let margin = if is_round { 100.0 } else { 75.0 };
        let extent = (
            (high.0 - low.0) * 100.0 + 2.0 * margin,
            ((high.1 - low.1) * 100.0).round() + 2.0 * margin,
        );
        Self { extent, origin: (margin - low.0 * 100.0, margin - low.1 * 100.0), is_round }
    }

    fn at(&self, (x, y): Point) -> Point {
        (self.origin.0 + 100.0 * x, (self.origin.1 + 100.0 * y).round())
    }
}

/// Each place of the largest board, row by row.
pub fn all_places() -> impl Iterator<Item = (i8, i8)> {
    (0..Board::LONGEST_SIDE).flat_map(|y| (0..Board::LONGEST_SIDE).map(move |x| (x, y)))
}

impl Scene<'_> {
    pub fn drawn(&self) -> (Point, String, Vec<Target>) {
        let layout = Layout::of(self);
        let at = |hole: u8| layout.at(self.board.point(hole));
        let rings = |holes: Holes, radius: f64| {
            holes_in(holes).map(|hole| circle(at(hole), radius)).collect::<String>()
        };
        let jumps: Vec<Jump> =
            self.board.jumps_from(self.pegs).filter(|_| !self.is_edited).collect();
        let landings: Holes =
            jumps.iter().filter(|it| Some(it[0]) == self.held).map(|it| 1 << it[2]).sum();
        let mut markup = [
            SHADING,
            &self.wood(&layout),
            &self.colours(&at),
            &path("finish-ring", &rings(self.finish, 41.0)),
        ]
        .concat();
        for hole in holes_in(self.board.all()) {
            let (x, y) = at(hole);
            markup += &path("hole-socket", &circle((x, y), 24.0));
            markup += &text("hole-number", (x - 38.0, y - 29.0), &(hole + 1).to_string());
        }
        markup += &path("landing", &rings(landings, 30.0));
        let last = self.last.filter(|_| self.held.is_none());
        markup.extend(last.map(|[_, over, _]| marble("marble taken-off", at(over), (0.0, 0.0))));
        for hole in holes_in(self.pegs).filter(|&hole| Some(hole) != self.held) {
            let from = last.filter(|it| it[2] == hole).map_or(at(hole), |it| at(it[0]));
            let grip = if jumps.iter().any(|it| it[0] == hole) { " grip" } else { "" };
            let class = format!("marble{grip}");
            markup += &marble(&class, at(hole), (from.0 - at(hole).0, from.1 - at(hole).1));
        }
        for hole in holes_in(self.board.all()) {
            let class = if self.pegs >> hole & 1 == 1 { "weight counts" } else { "weight" };
            markup +=
                &text(class, (at(hole).0, at(hole).1 + 10.0), &self.mark(hole).unwrap_or_default());
        }
        markup.extend(self.next.map(|[from, _, to]| arrow(at(from), at(to))));

        let target = |point: Point, words: String| Target {
            points: vec![point],
            preview: crate::widgets::svg::path("aim", &circle(point, 42.0)),
            words,
        };
        let targets = match self.is_carved {
            true => all_places()
                .map(|(x, y)| {
                    let what = self.board.hole_at((x, y)).map_or("no hole", |_| "a hole");
                    target(
                        layout.at((x.into(), y.into())),
                        format!("Row {}, column {}: {what}", y + 1, x + 1),
                    )
                })
                .collect(),
            false => holes_in(self.board.all())
                .map(|hole| {
                    let mut target = target(at(hole), self.words(hole, &jumps));
                    if landings >> hole & 1 == 1 {
                        target.preview +=
                            crate::widgets::svg::path("glass", &circle(at(hole), 33.0));
                    }
                    target
                })
                .collect(),
        };
        (
            layout.extent,
            format!("<g class='{}'>{markup}</g>", self.proof.map_or("", |_| "proving")),
            targets,
        )
    }

    /// The marble in hand, which is drawn over all the rest.
    pub fn lifted(&self) -> String {
        let Some(hole) = self.held else { return String::new() };
        let (x, y) = Layout::of(self).at(self.board.point(hole));
        let mark = text("weight counts", (x, y + 10.0), &self.mark(hole).unwrap_or_default());
        format!("<g class='carried'>{}{mark}</g>", marble("marble grip lifted", (x, y), (0.0, 0.0)))
    }

    fn wood(&self, layout: &Layout) -> String {
        let ((wide, high), rows) = (layout.extent, self.board.extent().1);
        if layout.is_round {
            let round = |inset: f64| circle((wide / 2.0, high / 2.0), wide / 2.0 - inset);
            return path("wood", &round(2.0)) + &path("groove", &round(20.0));
        } else if self.board.is_triangle {
            let corner = |place| {
                self.board
                    .hole_at(place)
                    .map(|hole| layout.at(self.board.point(hole)))
                    .unwrap_or_default()
            };
            let [(x, y), (left, foot), (right, _)] =
                [(0, 0), (0, rows - 1), (rows - 1, rows - 1)].map(corner);
            let bend = |x: f64, y: f64| format!("a72 72 0 0 1 {x} {y}");
            let (top, east, west) = (bend(124.7, 0.0), bend(-62.4, 108.0), bend(-62.4, -108.0));
            return path(
                "wood",
                &format!(
                    "M{} {}{top}L{} {}{east}H{left}{west}z",
                    x - 62.4,
                    y - 36.0,
                    right + 62.4,
                    foot - 36.0
                ),
            );
        }
        let spare = all_places()
            .filter(|_| self.is_carved)
            .map(|(x, y)| circle(layout.at((x.into(), y.into())), 5.0));
        format!(
            "<rect class='wood' x='2' y='2' width='{}' height='{}' rx='40'/>",
            wide - 4.0,
            high - 4.0
        ) + &path("spare-place", &spare.collect::<String>())
    }

    fn colours(&self, at: &dyn Fn(u8) -> Point) -> String {
        let Some(Proof::Colouring(colours)) = self.proof else { return String::new() };
        (0..)
            .zip(colours)
            .map(|(hole, colour)| path(&format!("third-{colour}"), &circle(at(hole), 41.0)))
            .collect()
    }

    fn mark(&self, hole: u8) -> Option<String> {
        Some(match self.proof? {
            Proof::Colouring(colours) => {
                COLOUR_NAMES[usize::from(colours[usize::from(hole)])].to_owned()
            }
            Proof::Pagoda(weights) => weights[usize::from(hole)].to_string().replace('-', "−"),
        })
    }

    fn words(&self, hole: u8, jumps: &[Jump]) -> String {
        let has = |holes: Holes| holes >> hole & 1 == 1;
        let mut words =
            format!("Hole {}: {}", hole + 1, if has(self.pegs) { "a peg" } else { "empty" });
        words.extend(
            jumps
                .iter()
                .filter(|it| it[0] == hole)
                .map(|it| format!(", can jump to {}", it[2] + 1)),
        );
        words.extend(
            [(self.held == Some(hole), ", picked up"), (has(self.finish), ", the finish")]
                .iter()
                .filter(|it| it.0)
                .map(|it| it.1),
        );
        words + &self.mark(hole).map(|mark| format!(", marked {mark}")).unwrap_or_default()
    }
}

/// It slides in from `(across, down)` away.
fn marble(class: &str, (x, y): Point, (across, down): Point) -> String {
    let (shadow, glass) = (
        path("marble-shadow", &circle((x + 3.0, y + 6.0), 33.0)),
        path("glass", &circle((x, y), 33.0)),
    );
    format!("<g class='{class}' style='--from: {across}px {down}px'>{shadow}{glass}</g>")
}

fn arrow((x, y): Point, to: Point) -> String {
    let degrees = (to.1 - y).atan2(to.0 - x).to_degrees();
    let outline = "M8-8Q95-72 180-18M178-44l4 27-27 6";
    format!(
        "<g transform='translate({x} {y}) rotate({degrees:.0})'>{}{}</g>",
        path("leap-halo", outline),
        path("leap", outline)
    )
}
