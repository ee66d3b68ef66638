//! A tree of numbers as it is drawn in Search, Practice and the editor: Max points up, and Min down.

use crate::browser;
use crate::widgets::svg::{Markup, text};
use crate::widgets::{Accent, EdgeStyle, Face, Hue, Shape, Tone, TreeNode};
use plyground_core::base::text::grouped;
use plyground_core::search::Side;
use plyground_core::search::shown::{Bound, Frame, Shown, Stage};
use plyground_engine::tree::{number, player};

/// A longer name is cut short in the picture.
const LONGEST_NAME_DRAWN: usize = 12;
const LETTER_WIDTH: f64 = 9.0;

/// What is written at a node.
#[derive(Clone, Default, PartialEq)]
pub struct Writing {
    /// `None` for a leaf.
    pub side: Option<Side>,
    pub name: String,
    pub value: String,
    /// α and β.
    pub window: Option<[String; 2]>,
    /// For a screen reader, such as `cut`.
    pub state: &'static str,
    /// Its value is a count of the branches that are not drawn.
    pub is_stand_in: bool,
}

impl Writing {
    /// What the search knows of a node.
    pub fn of(shown: &Shown, name: &str, with_window: bool) -> Self {
        let state = ["not yet searched", "being searched", "searched", "cut"][shown.stage as usize];
        if shown.stands_for > 0 {
            let value = format!("{} more", grouped(shown.stands_for));
            return Self { value, is_stand_in: true, ..Self::default() };
        }
        let is_entered = matches!(shown.stage, Stage::Searching | Stage::Done);
        let sign = match shown.bound {
            Bound::Exact => "",
            Bound::AtMost => "≤",
            Bound::AtLeast => "≥",
        };
        Self {
            side: shown.side,
            name: name.to_owned(),
            value: shown.value.map(|value| format!("{sign}{}", number(value))).unwrap_or_default(),
            window: (with_window && is_entered && shown.side.is_some())
                .then(|| [shown.alpha, shown.beta].map(number)),
            state,
            is_stand_in: false,
        }
    }

    pub fn node(&self, key: usize, parent: Option<usize>) -> TreeNode {
        let for_value = 18.0 + 12.0 * self.value.chars().count() as f64;
        let (shape, width) = match self.side {
            Some(Side::Left) => (Shape::Max, self.width_for_name().max(124.0)),
            Some(Side::Right) => (Shape::Min, self.width_for_name().max(124.0)),
            None => (Shape::Number, self.width_for_name().max(for_value).max(44.0)),
        };
        TreeNode {
            shape,
            width,
            tone: tone(self.side, false),
            edge: EdgeStyle::Plain,
            ..TreeNode::card(key as u64, parent)
        }
    }

    /// A leaf's name is below it, and any other is on its left.
    pub fn width_for_name(&self) -> f64 {
        let letters = LETTER_WIDTH * self.name_as_drawn().chars().count() as f64;
        if self.side.is_some() { 2.0 * (26.0 + letters) } else { letters + 6.0 }
    }

    fn name_as_drawn(&self) -> String {
        if self.name.chars().count() <= LONGEST_NAME_DRAWN {
            return self.name.clone();
        }
        self.name.chars().take(LONGEST_NAME_DRAWN - 1).chain(['…']).collect()
    }

    /// α and β, to the right of a node.
    pub fn window_markup(&self, x: f64, y: f64) -> Markup {
        let line = |(value, (name, y)): (&String, (&str, f64))| {
            text("tree-window", (x, y), &format!("{name} {value}"))
        };
        self.window.iter().flatten().zip([("α", y), ("β", y + 15.0)]).map(line).collect()
    }

    pub fn window_text(&self) -> String {
        self.window.iter().map(|[alpha, beta]| format!("\nα {alpha}\nβ {beta}")).collect()
    }

    pub fn face(&self) -> Face {
        // The wide end of a triangle holds the value, and the narrow end leaves room beside it.
        let (inside, beside) = match self.side {
            Some(Side::Left) => (20.0, -13.0),
            Some(Side::Right) => (-7.0, 5.0),
            None => (6.0, 0.0),
        };
        let length = if self.side.is_some() { self.value.chars().count() } else { 0 };
        let class = ["tree-number", "tree-number long", "tree-number longer"]
            [usize::from(length > 2) + usize::from(length > 4)];
        let name = match self.side {
            Some(_) => text("tree-letter", (-24.0, beside + 10.0), &self.name_as_drawn()),
            None => text("tree-letter below", (0.0, 36.0), &self.name_as_drawn()),
        };
        let picture =
            text(class, (0.0, inside), &self.value) + name + self.window_markup(25.0, beside);
        let kind = self.side.map_or(if self.is_stand_in { "Not drawn" } else { "Leaf" }, player);
        let subject = format!("{kind} {}", self.name);
        let window = self.window_text().replace('\n', ", ");
        let parts = [subject.trim(), &format!("{}{window}", self.value), self.state];
        let description: Vec<&str> = parts
            .into_iter()
            .map(|it| it.trim_start_matches(", "))
            .filter(|it| !it.is_empty())
            .collect();
        let name = if self.name.is_empty() { String::new() } else { format!("\n{}", self.name) };
        Face {
            picture,
            name: subject.trim().to_owned(),
            description: description.join(", "),
            text: format!("{}{name}{}", self.value, self.window_text()),
            edge: String::new(),
        }
    }
}

pub fn tone(side: Option<Side>, is_skipped: bool) -> Tone {
    Tone::from(match side {
        _ if is_skipped => Hue::Skipped,
        Some(_) => Hue::of(side),
        None => Hue::Leaf,
    })
}

/// How a node and the edge above it look at a step of the search.
pub fn staged(frame: &Frame, node: usize, plain: TreeNode) -> TreeNode {
    let shown = &frame.nodes[node];
    let is_below_a_cut =
        shown.parent.is_some_and(|parent| frame.nodes[parent].stage == Stage::Skipped);
    let (tone, edge) = match (shown.stage, shown.side) {
        (Stage::Skipped, _) => {
            (Hue::Skipped.into(), if is_below_a_cut { EdgeStyle::Skipped } else { EdgeStyle::Cut })
        }
        (Stage::Waiting, _) if shown.stands_for > 0 => {
            (Hue::Leaf.with(Accent::More), EdgeStyle::Plain)
        }
        _ if shown.stands_for > 0 => (Hue::Leaf.with(Accent::More), EdgeStyle::Seen),
        (Stage::Waiting, side) => (tone(side, false), EdgeStyle::Plain),
        (Stage::Searching, side) => (tone(side, false), EdgeStyle::Seen),
        (Stage::Done, side) => (tone(side, false).hue.with(Accent::Done), EdgeStyle::Seen),
    };
    TreeNode { tone, edge, ..plain }
}

/// A number that is being typed straight on to a tree, where there is no caret.
#[derive(Clone, Default, PartialEq)]
pub struct Typing {
    pub text: String,
    last_key: f64,
}

impl Typing {
    /// After a pause, typing starts the number again.
    pub fn after(&self, key: &str) -> Self {
        const PAUSE_MS: f64 = 1500.0;
        let now = browser::now();
        let mut text = if key == "Backspace" || now - self.last_key < PAUSE_MS {
            self.text.clone()
        } else {
            String::new()
        };
        match key {
            "Backspace" => drop(text.pop()),
            "-" => text = key.to_owned(),
            "." | "," if text.contains('.') => {}
            "." | "," => text.push('.'),
            digit if text.len() < 8 => text += digit,
            _ => {}
        }
        Self { text, last_key: now }
    }
}
