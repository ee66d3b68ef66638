//! Turns the pointer's path into a move, a chosen spot or an error.

use super::chooser::Choice;
use super::ink;
use plyground_core::games::sprouts::drawing::{Drawing, Point, StrokeError, simplified};

/// What is being done at one position.
#[derive(Default)]
pub struct Pen {
    pub stroke: Vec<Point>,
    pub is_down: bool,
    pub error: Option<StrokeError>,
    pub choice: Choice,
}

pub struct DrawnMove {
    pub name: String,
    /// Empty for a move that was chosen and not drawn.
    pub ink: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Press,
    Drag,
    Lift,
    Abandon,
}

impl Pen {
    /// Returns the move that this motion completes, if it does.
    pub fn follow(&mut self, motion: Motion, at: Point, drawing: &Drawing) -> Option<DrawnMove> {
        match motion {
            Motion::Press => {
                *self = Self { stroke: vec![at], is_down: true, error: None, choice: self.choice }
            }
            Motion::Drag => {
                if self.stroke.last().is_none_or(|&last| (at - last).size() > 9.0) {
                    self.stroke.push(at);
                }
            }
            Motion::Lift => return self.lift(at, drawing),
            Motion::Abandon => *self = Self::default(),
        }
        None
    }

    /// A stroke that goes nowhere is a tap, which chooses a spot.
    fn lift(&mut self, at: Point, drawing: &Drawing) -> Option<DrawnMove> {
        self.is_down = false;
        self.stroke.push(at);
        if self.stroke.iter().all(|&point| (point - at).size() < 2.0 * drawing.spot_radius()) {
            self.stroke.clear();
            match drawing.spot_near(at) {
                Some(spot) if drawing.map.lives(spot) == 0 => {
                    self.error = Some(StrokeError::FourthLine(spot))
                }
                Some(spot) => self.choice = self.choice.tapped(spot),
                None => self.choice = Choice::default(),
            }
            return None;
        }
        self.choice = Choice::default();
        judged(drawing, &self.stroke).inspect_err(|&error| self.error = Some(error)).ok()
    }
}

/// A stroke is judged as it will be read back from the link, with as few points as will do.
fn judged(drawing: &Drawing, stroke: &[Point]) -> Result<DrawnMove, StrokeError> {
    let within = |tolerance: f64| -> Result<DrawnMove, StrokeError> {
        let ink = ink::write(&simplified(stroke, tolerance));
        let drawn = drawing.read(&ink::read(&ink).unwrap_or_default())?;
        Ok(DrawnMove { name: drawn.map.lines[drawn.map.lines.len() - 1].name(), ink })
    };
    let exact = within(1.0)?;
    Ok(within(5.0).ok().filter(|rough| rough.name == exact.name).unwrap_or(exact))
}
