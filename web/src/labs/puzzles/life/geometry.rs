//! Between the plane's cells and the picture of them.

use crate::widgets::gesture::Motion;
use plyground_core::puzzles::life::Cell;
use plyground_engine::puzzles::{Evolved, Gaze};

/// Lengths are in widths of the view.
pub fn moved(Gaze { middle: (x, y), width }: Gaze, motion: Motion) -> Gaze {
    match motion {
        Motion::Pan((right, down)) => Gaze::new((x - right * width, y - down * width), width),
        Motion::Zoom(factor, (right, down)) => {
            let closer = Gaze::new((x, y), width / factor).width;
            Gaze::new((x + right * (width - closer), y + down * (width - closer)), closer)
        }
    }
}

pub fn cell_at(gaze: Gaze, (right, down): (f64, f64)) -> Cell {
    Cell {
        x: (gaze.middle.0 + right * gaze.width).floor() as i64,
        y: (gaze.middle.1 + down * gaze.width).floor() as i64,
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
    ((shown.gaze.middle.0 / shown.grain).floor(), (shown.gaze.middle.1 / shown.grain).floor())
}

pub fn outline(shown: &Evolved) -> String {
    let (left, top) = origin(shown);
    let run = |run: &[f64]| {
        format!("M{} {}h{2}v1h-{2}z", (run[0] - left) as i32, (run[1] - top) as i32, run[2] as i32)
    };
    shown.runs.chunks_exact(3).map(run).collect()
}

pub fn ruling(Gaze { middle: (x, y), width }: Gaze) -> String {
    let (reach, scale) = ((width / 2.0) as i32 + 1, 1000.0 / width);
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
        let (gaze, at) = (Gaze::new((3.5, -7.5), 64.0), (0.25, -0.125));
        assert_eq!(cell_at(moved(gaze, Motion::Zoom(2.0, at)), at), cell_at(gaze, at));
    }

    #[test]
    fn a_quick_stroke_has_no_gaps() {
        let cells = line(Cell { x: 0, y: 0 }, Cell { x: -3, y: 1 });
        assert_eq!(
            cells.iter().map(|it| (it.x, it.y)).collect::<Vec<_>>(),
            [(0, 0), (-1, 0), (-2, 1), (-3, 1)]
        );
    }
}
