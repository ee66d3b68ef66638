//! The heatmap as something to touch: it moves the piece, paints holes and reads out squares.

use super::heatmap::Heatmap;
use super::scene::{Scene, Tool};
use super::shading::Shading;
use crate::jobs::Answered;
use crate::shell::{Step, use_hiding};
use crate::widgets::Grid;
use plyground_core::base::Square;
use plyground_engine::knight::{Names, SquareText, Wander};
use std::{collections::BTreeSet, rc::Rc};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub shading: Option<Rc<Shading>>,
    pub at: Option<Square>,
    /// The key that a pressed square sets.
    #[prop_or("from")]
    pub sets: &'static str,
    #[prop_or_default]
    pub children: Html,
}

/// The colours of the last answer, made anew only when it or the look changes.
#[hook]
pub fn use_shading(scene: &Scene, last: Option<Rc<Answered<Wander>>>) -> Option<Rc<Shading>> {
    let shading = use_memo((last, scene.look), |(last, look)| {
        let Answered { request, answer } = &**last.as_ref()?;
        Some(Rc::new(Shading::new(
            request.question.walk.size,
            &answer.map.0,
            &answer.fractions,
            look.scale,
            look.numbers,
        )))
    });
    Option::clone(&shading)
}

fn press(scene: &Scene, sets: &str, square: Square, step: Step) {
    let walk = &scene.question.walk;
    scene.router.edit(step, |settings| match scene.look.tool {
        Tool::Move if walk.is_safe(square) => settings.set(sets, square.to_string()),
        Tool::Move => {}
        tool => {
            // From the link and not the scene, which lags behind a quick stroke.
            let text = settings.get("holes").unwrap_or_default();
            // A list with a fault in it is left for the visitor to mend.
            let Ok(holes) = SquareText::list(text).read(Names::Chess, walk.size) else { return };
            let mut holes = BTreeSet::from_iter(holes);
            holes.remove(&square);
            holes.extend((tool == Tool::Paint && square != scene.question.from).then_some(square));
            settings.set_or_remove(
                "holes",
                holes.iter().map(Square::to_string).collect::<Vec<_>>().join(","),
            );
        }
    });
}

#[component]
pub fn Board(Props { scene, shading, at, sets, children }: &Props) -> Html {
    let (walk, looked_at) = (&scene.question.walk, use_state_eq(|| None::<Square>));
    let is_hiding = use_hiding();
    let shading = shading.clone().filter(|shading| shading.size == walk.size && !is_hiding);
    let describe = use_memo((walk.clone(), shading.clone()), |(walk, shading)| {
        let (walk, shading) = (walk.clone(), shading.clone());
        Callback::from(move |square: Square| match &shading {
            _ if !walk.is_safe(square) => "a hole".to_owned(),
            Some(shading) => shading.full(square),
            None => "a square".to_owned(),
        })
    });
    let on = |step: Step| {
        let (scene, sets) = (scene.clone(), *sets);
        Callback::from(move |square| press(&scene, sets, square, step))
    };
    let readout = looked_at.filter(|&square| walk.size.contains(square) && shading.is_some());
    let readout = readout.map(
        |it| html! { <p class="readout"><b>{ scene.name(it) }</b>{ " " }{ describe.emit(it) }</p> },
    );
    html! {
        <Grid
            size={walk.size}
            origin={scene.look.names.origin()}
            label="The board. Arrow keys read a square, and Enter picks it."
            home={scene.question.from}
            repeats=true
            describe={Callback::clone(&describe)}
            onlook={move |square| looked_at.set(square)}
            onpick={on(Step::New)}
            ondrag={on(Step::Gesture)}
        >
            <Heatmap walk={walk.clone()} at={*at} {shading}>{ children.clone() }</Heatmap>
            if scene.look.tool != Tool::Move {
                <div class="handle brush" />
            }
            { readout }
        </Grid>
    }
}
