use super::heatmap::Heatmap;
use super::numbers::Numbers;
use super::shading::{Scale, Shading};
use crate::jobs::use_job;
use plyground_core::base::{BoardSize, Square};
use plyground_core::knight::Walk;
use plyground_engine::format::{counted, percent};
use plyground_engine::knight::{Direction, Question, Wander};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub beat: u32,
}

#[component]
pub fn Miniature(props: &Props) -> Html {
    let (walk, from) = (Walk::new(BoardSize::CHESS), Square::new(1, 2));
    let question = Question { walk: walk.clone(), from, moves: (props.beat + 3) % 8 + 1 };
    let job = use_job(Some(Wander::new(question, Direction::Forward)));
    let shade =
        |map: &[f64]| Rc::new(Shading::new(walk.size, map, &[], Scale::Relative, Numbers::Percent));
    let shading = job.last.as_ref().map(|last| shade(&last.answer.map.0));
    let caption = job.last.as_ref().map(|last| {
        let survival = percent(last.answer.log10_survival);
        format!("{}: {survival} still on the board", counted(last.request.question.moves, "move"))
    });
    html! {
        <>
            <div class="miniature-figure"><Heatmap {walk} at={from} {shading} numbers=false /></div>
            <span class="caption">{ caption }</span>
        </>
    }
}
