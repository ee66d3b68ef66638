//! What the link says about the explorer: the position, and which branches are open.

use crate::labs::trees::state::{read_drawable, salvage};
use plyground_core::catalogue::Line;
use plyground_engine::{FromSettings, InputError, Settings, tree::At};
use std::collections::BTreeSet;

/// In a list of lines, the one with no moves.
const START: &str = "start";
const NO_PINS: &str = "none";
pub const DEEPEST: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub at: At,
    /// Open besides the path to the position, and the position itself.
    pub pinned: BTreeSet<Line>,
    /// Shut, though they would otherwise be open.
    pub closed: BTreeSet<Line>,
    /// So many levels are open everywhere.
    pub depth: u32,
    pub merges_symmetric: bool,
    pub merges_transposed: bool,
    pub opens_best_line: bool,
    /// Only the smallest proof of this position is shown.
    pub proof: Option<Line>,
    /// The pins are the opening example, not the user's.
    example: bool,
}

impl FromSettings for Scene {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let at = read_drawable(settings)?;
        let start = at.start();
        let line = |text: &str| {
            if text.trim().eq_ignore_ascii_case(START) {
                Ok(Line::new())
            } else {
                start.read_line(text)
            }
        };
        let lines = |text: &str| match text {
            NO_PINS => Ok(BTreeSet::new()),
            _ => text.split(';').map(line).collect(),
        };
        let (pinned, closed) =
            (settings.read("open", lines)?, settings.read("closed", lines)?.unwrap_or_default());
        let depth = settings.number("depth", "the open levels", 1..=DEEPEST)?.unwrap_or(1);
        let merges_symmetric = settings.flag("symmetry")?;
        // The first moves are often all alike, so the page opens one of them to show a difference.
        let moves = start.move_count() as u32;
        let example = pinned.is_none()
            && at.line.is_empty()
            && closed.is_empty()
            && (1..=12).contains(&moves);
        Ok(Self {
            pinned: pinned.unwrap_or(example.then(|| vec![moves / 2]).into_iter().collect()),
            merges_transposed: settings.flag("transpositions")?,
            opens_best_line: settings.flag("best")?,
            proof: settings.read("proof", line)?,
            at,
            closed,
            depth,
            merges_symmetric,
            example,
        })
    }

    fn salvage(settings: &mut Settings, key: &str) {
        salvage(settings, key);
    }
}

impl Scene {
    pub fn select(&mut self, line: Line) {
        if std::mem::take(&mut self.example) {
            self.pinned.clear();
        }
        self.closed.retain(|closed| !line.starts_with(closed));
        self.at.line = line;
    }

    pub fn open(&mut self, line: Line) {
        self.example = false;
        self.closed.remove(&line);
        self.pinned.retain(|pin| !line.starts_with(pin));
        self.pinned.insert(line);
    }

    /// `holds_position` says that the position is at or below this branch, perhaps by another line.
    pub fn close(&mut self, line: Line, holds_position: bool) {
        self.example = false;
        let pins = self.pinned.len();
        self.pinned.retain(|pin| !pin.starts_with(&line));
        self.closed.retain(|closed| !closed.starts_with(&line));
        if holds_position {
            self.at.line = line.clone();
        } else if let (true, Some((_, parent @ [_, ..]))) =
            (self.pinned.len() < pins, line.split_last())
        {
            // Its parent was open only for its sake, and must not close with it.
            self.pinned.insert(parent.to_vec());
        }
        self.closed.insert(line);
    }

    pub fn restart(&mut self) {
        (self.depth, self.proof, self.opens_best_line) = (1, None, false);
        self.pinned.clear();
        self.closed.clear();
        self.select(Line::new());
    }

    pub fn write(&self, settings: &mut Settings) {
        let start = self.at.start();
        let line =
            |line: &Line| if line.is_empty() { START.to_owned() } else { start.write_line(line) };
        let lines = |lines: &BTreeSet<Line>| lines.iter().map(line).collect::<Vec<_>>().join(";");
        self.at.write(settings);
        let is_bare = self.pinned.is_empty() && self.at.line.is_empty();
        settings
            .set_or_remove("open", if is_bare { NO_PINS.to_owned() } else { lines(&self.pinned) });
        settings.set_or_remove("closed", lines(&self.closed));
        settings.set_or_remove("proof", self.proof.as_ref().map(line).unwrap_or_default());
        settings.set_or_remove(
            "depth",
            if self.depth > 1 { self.depth.to_string() } else { String::new() },
        );
        settings.set_flag("symmetry", self.merges_symmetric);
        settings.set_flag("transpositions", self.merges_transposed);
        settings.set_flag("best", self.opens_best_line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(line: &str, act: fn(&mut Scene)) -> String {
        let mut settings = Settings::from_iter([("line", line)]);
        let mut scene = Scene::from_settings(&settings).unwrap();
        act(&mut scene);
        scene.write(&mut settings);
        assert_eq!(Scene::from_settings(&settings), Ok(scene));
        ["line", "open", "closed"].map(|key| settings.get(key).unwrap_or("-")).join(" ")
    }

    #[test]
    fn only_the_deepest_open_branches_are_written() {
        assert_eq!(
            after("b2", |it| [vec![0], vec![0, 0], vec![8]]
                .into_iter()
                .for_each(|line| it.open(line))),
            "b2 a3,b3;c1 -"
        );
    }

    #[test]
    fn closing_a_branch_leaves_its_parent_open() {
        let act = |it: &mut Scene| {
            it.open(vec![0, 0]);
            it.close(vec![0, 0], false);
        };
        assert_eq!(after("b2", act), "b2 a3 a3,b3");
    }

    #[test]
    fn closing_above_the_position_moves_the_position_there() {
        assert_eq!(after("b2,a1,c3", |it| it.close(Vec::new(), true)), "- none start");
    }

    #[test]
    fn a_bad_move_costs_only_the_rest_of_the_line() {
        let (scene, error) = Scene::mended(&Settings::from_iter([("line", "b2,a1,a1,c3")]));
        assert_eq!((scene.at.line.len(), error.unwrap().key.as_str()), (2, "line"));
    }
}

#[test]
fn a_mangled_link_still_gives_a_scene() {
    plyground_engine::mangle::links::<Scene>(&[
        "game=tictactoe&line=b2&open=a3,b3;c1&closed=start&depth=2&symmetry=on&proof=b2",
    ]);
}
