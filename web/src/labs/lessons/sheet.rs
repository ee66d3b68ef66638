//! What a printer gets: a page for each pupil, and then the teacher's key and plan.

use crate::labs::lessons::plan::timetable;
use crate::labs::lessons::{Lesson, Scene};
use crate::shell::{Router, qr_code};
use yew::prelude::*;

pub fn wording(task: &Scene) -> String {
    format!("{} {}", task.text, task.question).trim().to_owned()
}

pub fn sheets(router: &Router, lesson: &Lesson, name: &str) -> Html {
    let start = lesson.opening(name);
    let address = router.url_of(&start);
    let tasks = || lesson.tasks.iter().chain(&lesson.exit);
    let asked = |task: &Scene| html! { <li><b>{ &task.title }</b><br />{ wording(task) }</li> };
    let answered = |task: &Scene| html! { <li><b>{ &task.title }</b><br />{ &task.answer }</li> };
    let predicted = |(number, scene): (usize, &Scene)| {
        html! { if scene.asks() { <li value={number.to_string()}>{ &scene.question }{ " " }<i>{ &scene.answer }</i></li> } }
    };
    html! {
        <div class="printed handout on-paper">
            <section>
                if address.starts_with("http") { { qr_code(&address) } }
                <h2>{ &lesson.title }</h2>
                <p class="name-line">{ "Name" }</p>
                <ol class="to-fill">{ for tasks().map(asked) }</ol>
            </section>
            <section>
                <h2>{ "Key: " }{ &lesson.title }</h2>
                <ol>{ for tasks().map(answered) }</ol>
                <h2>{ "The predictions, by scene" }</h2>
                <ol>{ for (1..).zip(&lesson.scenes).map(predicted) }</ol>
                { timetable(lesson) }
            </section>
        </div>
    }
}
