//! Tidy drawing of a tree, after Reingold and Tilford: subtrees sit as close as their outlines
//! allow, and a parent is centred over its children.

/// Where a node is drawn. The root is at `x` = 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub x: f64,
    pub depth: u32,
}

/// The leftmost and rightmost `x` of each row of a subtree, relative to its root, top row first.
type Outline = Vec<(f64, f64)>;

/// Cousins stand further apart than siblings, so that families can be told apart.
const COUSIN_GAP: f64 = 16.0;
/// How far a parent stands to one side when all its slanted children lean the other way.
const LEAN: f64 = 34.0;

/// Places each node, given its parent and its width in pixels. The root comes first, a parent before
/// its children, and siblings from left to right. A node with a slant of -1 stays left of its
/// parent, and one with 1 right of it.
pub fn tidy(parents: &[Option<usize>], widths: &[f64], slants: &[i8]) -> Vec<Place> {
    let mut children = vec![Vec::new(); parents.len()];
    for (node, parent) in parents.iter().enumerate() {
        if let Some(parent) = *parent {
            children[parent].push(node);
        }
    }

    let mut outlines = vec![Outline::new(); parents.len()];
    let mut offsets = vec![0.0; parents.len()];
    for node in (0..parents.len()).rev() {
        let mut family = Outline::new();
        for &child in &children[node] {
            offsets[child] = append(&mut family, &std::mem::take(&mut outlines[child]));
        }
        let leaning = |slant: i8| {
            children[node]
                .iter()
                .filter(move |&&child| slants[child] == slant)
                .map(|&child| offsets[child])
        };
        let middle = match (leaning(-1).next_back(), leaning(1).next()) {
            (Some(left), Some(right)) => (left + right) / 2.0,
            (Some(left), None) => left + LEAN,
            (None, Some(right)) => right - LEAN,
            (None, None) => children[node].last().map_or(0.0, |&last| offsets[last] / 2.0),
        };
        for &child in &children[node] {
            offsets[child] -= middle;
        }
        for (left, right) in &mut family {
            *left -= middle;
            *right -= middle;
        }
        family.insert(0, (-widths[node] / 2.0, widths[node] / 2.0));
        outlines[node] = family;
    }

    let mut places = vec![Place::default(); parents.len()];
    for (node, parent) in parents.iter().enumerate() {
        if let Some(above) = parent.map(|parent| places[parent]) {
            places[node] = Place { x: above.x + offsets[node], depth: above.depth + 1 };
        }
    }
    places
}

/// Sets `next` to the right of `family` and returns the `x` of its root.
fn append(family: &mut Outline, next: &Outline) -> f64 {
    let gaps = std::iter::once(0.0).chain(std::iter::repeat(COUSIN_GAP));
    let needed = family.iter().zip(next).zip(gaps).map(|((old, new), gap)| old.1 + gap - new.0);
    let offset = needed.fold(0.0, f64::max);
    for (row, &(left, right)) in next.iter().enumerate() {
        match family.get_mut(row) {
            Some(old) => old.1 = right + offset,
            None => family.push((left + offset, right + offset)),
        }
    }
    offset
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_leaf_tucks_in_above_its_nephews() {
        let places = tidy(&[None, Some(0), Some(0), Some(2), Some(2), Some(2)], &[1.0; 6], &[0; 6]);
        let xs: Vec<f64> = places.iter().map(|place| place.x).collect();
        assert_eq!(xs, [0.0, -0.5, 0.5, -0.5, 0.5, 1.5]);
    }

    proptest! {
        #![proptest_config(crate::base::seeded_cases(200))]

        #[test]
        fn nodes_never_overlap(picks in prop::collection::vec(0_usize..1000, 1..80)) {
            let parents: Vec<_> =
                picks.iter().enumerate().map(|(node, pick)| pick.checked_rem(node)).collect();
            let widths: Vec<f64> = picks.iter().map(|pick| (30 + pick % 70) as f64).collect();
            let places = tidy(&parents, &widths, &picks.iter().map(|pick| (pick % 3) as i8 - 1).collect::<Vec<_>>());
            for (node, a) in places.iter().enumerate() {
                for (b, width) in places[..node].iter().zip(&widths).filter(|(b, _)| b.depth == a.depth) {
                    prop_assert!((a.x - b.x).abs() > (width + widths[node]) / 2.0 - 0.001);
                }
            }
        }
    }
}
