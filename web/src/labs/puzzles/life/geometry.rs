//! Between the plane's cells and the picture of them.

use crate::widgets::gesture::Motion;
use plyground_core::puzzles::life::Cell;
use plyground_engine::puzzles::{Evolved, Viewport};

/// The transform that draws unit squares from `(x, y)` as blocks of `side` cells.
pub fn placing(viewport: Viewport, (x, y): (f64, f64), side: f64) -> String {
    let scale = 1000.0 / viewport.width;
    let left = (x * side - viewport.middle.0) * scale;
    let top = (y * side - viewport.middle.1) * scale;
    format!("translate({left} {top}) scale({})", side * scale)
}

pub fn is_in_view(viewport: Viewport, cell: Cell) -> bool {
    let across = (cell.x as f64 + 0.5 - viewport.middle.0).abs();
    let down = (cell.y as f64 + 0.5 - viewport.middle.1).abs();
    across.max(down / 0.75) < viewport.width / 2.0
}

/// Lengths are in widths of the view.
pub fn moved(Viewport { middle: (x, y), width }: Viewport, motion: Motion) -> Viewport {
    match motion {
        Motion::Pan((right, down)) => Viewport::new((x - right * width, y - down * width), width),
        Motion::Zoom(factor, (right, down)) => {
            let closer = Viewport::new((x, y), width / factor).width;
            Viewport::new((x + right * (width - closer), y + down * (width - closer)), closer)
        }
    }
}

pub fn cell_at(viewport: Viewport, (right, down): (f64, f64)) -> Cell {
    Cell {
        x: (viewport.middle.0 + right * viewport.width).floor() as i64,
        y: (viewport.middle.1 + down * viewport.width).floor() as i64,
    }
}

pub fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).clamp(1, 1000);
    let along = |from: i64, to: i64, step: i64| {
        from + (2 * (to - from) * step + steps).div_euclid(2 * steps)
    };
    (0..=steps)
        .map(|step| Cell { x: along(from.x, to.x, step), y: along(from.y, to.y, step) })
        .collect()
}

pub fn is_alive(shown: &Evolved, cell: Cell) -> bool {
    let (x, y) = (cell.x as f64, cell.y as f64);
    shown.grain == 1.0
        && shown
            .runs
            .chunks_exact(3)
            .any(|run| run[1] == y && (run[0]..run[0] + run[2]).contains(&x))
}

/// The block that a picture is measured from, since SVG's numbers are too coarse for the whole plane.
pub fn origin(shown: &Evolved) -> (f64, f64) {
    (
        (shown.viewport.middle.0 / shown.grain).floor(),
        (shown.viewport.middle.1 / shown.grain).floor(),
    )
}

pub fn outline(shown: &Evolved) -> String {
    let (left, top) = origin(shown);
    let run = |run: &[f64]| {
        format!("M{} {}h{2}v1h-{2}z", (run[0] - left) as i32, (run[1] - top) as i32, run[2] as i32)
    };
    shown.runs.chunks_exact(3).map(run).collect()
}

pub fn ruling(Viewport { middle: (x, y), width }: Viewport) -> String {
    let reach = (width / 2.0) as i32 + 1;
    let scale = 1000.0 / width;
    let lines = |at: i32| {
        format!(
            "M{:.1}-375v750M-500 {:.1}h1000",
            (f64::from(at) - x.fract()) * scale,
            (f64::from(at) - y.fract()) * scale
        )
    };
    (-reach..=reach).map(lines).collect::<String>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let viewport = Viewport::new((3.5, -7.5), 64.0);
        let at = (0.25, -0.125);
        assert_eq!(cell_at(moved(viewport, Motion::Zoom(2.0, at)), at), cell_at(viewport, at));
    }

    #[test]
    fn a_quick_stroke_has_no_gaps() {
        let cells = line(Cell { x: 0, y: 0 }, Cell { x: -3, y: 1 });
        assert_eq!(
            cells.iter().map(|cell| (cell.x, cell.y)).collect::<Vec<_>>(),
            [(0, 0), (-1, 0), (-2, 1), (-3, 1)]
        );
    }
}
