//! The knight's moving picture on the home page.

use super::parts::numbers::Numbers;
use super::parts::picture::Heatmap;
use super::parts::shading::{Scale, Shading};
use super::words::board::miniature_caption;
use crate::jobs::use_job;
use plyground_core::base::{BoardSize, Square};
use plyground_core::knight::Walk;
use plyground_engine::knight::{Direction, FindChances, Question};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub beat: u32,
}

#[component]
pub fn Miniature(props: &Props) -> Html {
    let walk = Walk::new(BoardSize::CHESS);
    let from = Square::new(1, 2);
    let question = Question { walk: walk.clone(), from, moves: (props.beat + 3) % 8 + 1 };
    let job = use_job(Some(FindChances::new(question, Direction::Forward)));
    let shade =
        |map: &[f64]| Rc::new(Shading::new(walk.size, map, &[], Scale::Relative, Numbers::Percent));
    let shading = job.last.as_ref().map(|last| shade(&last.answer.map.0));
    let caption = job
        .last
        .as_ref()
        .map(|last| miniature_caption(last.request.question.moves, last.answer.log10_survival));
    html! {
        <>
            <div class="miniature-figure"><Heatmap {walk} at={from} {shading} numbers=false /></div>
            <span class="caption">{ caption }</span>
        </>
    }
}
