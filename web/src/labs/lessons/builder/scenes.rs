//! The form for one scene.

use super::editor::{Editor, locate};
use super::fields::TextField;
use super::history::FieldId;
use crate::labs::lessons::{Lesson, Scene, readable, words::scene_name};
use crate::widgets::{Button, Icon};
use yew::prelude::*;

type Part = fn(&mut Scene) -> &mut String;

/// Each field's label, its height in rows, and the words that it holds.
const FIELDS: [(&str, &str, Part); 4] = [
    ("Heading", "1", |scene| &mut scene.title),
    ("Caption", "2", |scene| &mut scene.text),
    ("Question, if any", "2", |scene| &mut scene.question),
    ("Its answer", "2", |scene| &mut scene.answer),
];

/// `text` is the whole lesson's, for the link that starts it at this scene.
pub fn scene_form(editor: &Editor, lesson: &Lesson, text: &str, place: usize) -> Html {
    let scene = &lesson.scenes[place];
    let href = editor.router.with_theme_and_embed(scene.link_in(text, place, true)).to_string();
    let action = |act: fn(&mut Vec<Scene>, usize)| {
        let editor = editor.clone();
        let scene = scene.clone();
        Callback::from(move |()| {
            editor.edit(None, |lesson| {
                let place = locate(lesson, place, &scene)?;
                act(&mut lesson.scenes, place);
                Ok(())
            });
        })
    };
    let up = action(|scenes, place| scenes.swap(place, place.saturating_sub(1)));
    let down = action(|scenes, place| {
        let last = scenes.len() - 1;
        scenes.swap(place, last.min(place + 1));
    });
    let remove = action(|scenes, place| drop(scenes.remove(place)));
    let arrow = |class: &'static str,
                 label: &'static str,
                 is_at_end: bool,
                 onclick: Callback<()>| {
        let class = classes!("quiet", class);
        let unavailable = is_at_end.then_some("It can go no further.");
        html! { <Button icon_only=true {class} icon={Icon::Next} {label} {unavailable} {onclick} /> }
    };
    html! {
        <li aria-label={scene_name(place + 1)}>
            <div class="split">
                <a {href}>{ format!("{}. {}", place + 1, readable(&scene.link)) }</a>
                { arrow("up", "Move up", place == 0, up) }
                { arrow("down", "Move down", place + 1 == lesson.scenes.len(), down) }
                <Button icon_only=true class="quiet" icon={Icon::Close} label="Remove" onclick={remove} />
            </div>
            <div class="fields">{ for (0..FIELDS.len()).map(|field| text_field(editor, scene, place, field)) }</div>
        </li>
    }
}

fn text_field(editor: &Editor, scene: &Scene, place: usize, field: usize) -> Html {
    let (label, rows, part) = FIELDS[field];
    let mut scene = scene.clone();
    let value = part(&mut scene).clone();
    let editor = editor.clone();
    let oninput = move |typed: String| {
        editor.edit(Some(FieldId::Scene { place, field }), |lesson| {
            let place = locate(lesson, place, &scene)?;
            *part(&mut lesson.scenes[place]) = typed;
            Ok(())
        });
    };
    html! { <TextField {label} {rows} {value} {oninput} /> }
}
