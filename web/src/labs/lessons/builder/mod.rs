//! The page on which a teacher makes their own lesson.

mod desk;
mod fields;
mod history;
mod merge;
mod scenes;

use crate::labs::lessons::list::{opening, start_button};
use crate::labs::lessons::{self, Lesson, Scene, draft};
use crate::routes::Route;
use crate::shell::{Link, qr_code};
use crate::widgets::{Button, CopyButton, Fold, Icon, StorageNote, save_text, upload, use_after};
use desk::{Desk, Way, use_desk};
use fields::{Address, WholeText, Words, has_unused_text};
use plyground_core::base::text::{Quoted, listed};
use plyground_engine::format::counted;
use yew::prelude::*;

/// A QR code takes too long to make at every keystroke.
const QR_DELAY_MS: u32 = 300;

#[component]
pub fn Page() -> Html {
    let desk = use_desk();
    let saved_text = use_state_eq(|| None::<String>);
    let lesson = desk.lesson();
    let whole_text = {
        let desk = desk.clone();
        let text = desk.text();
        let onuse = Callback::from(move |(before, typed): (String, String)| {
            take_text(&desk, &before, &typed)
        });
        html! { <WholeText {text} {onuse} /> }
    };
    html! {
        <div class="builder">
            <div class="stack">
                <h1>{ "Your own lesson" }</h1>
                { whereabouts(&desk) }
                <div class="stack">
                    if let Ok(lesson) = &lesson {
                        { form(&desk, lesson) }
                        <Fold title="Edit or paste it as text" urgent={has_unused_text()}>{ whole_text }</Fold>
                    } else if let Err(why) = &lesson {
                        { unreadable(&desk, why) }
                        { whole_text }
                    }
                </div>
                if let Some(complaint) = desk.complaint() {
                    <p class="alert complaint" role="alert">{ complaint }</p>
                }
            </div>
            <div class="stack">
                <div class="stack">
                    if let Ok(lesson) = &lesson {
                        { sharing(&desk, lesson) }
                    }
                </div>
                { tools(&desk, &saved_text) }
                if desk.is_draft() && lesson != Ok(Lesson::default()) {
                    <StorageNote advice="Press Save, or copy the lesson’s link, to keep it." />
                }
            </div>
        </div>
    }
}

/// Whatever was changed elsewhere since the typing began stays changed.
fn take_text(desk: &Desk, before: &str, typed: &str) -> bool {
    match (draft::read(before), draft::read(typed), desk.lesson()) {
        (Ok(before), Ok(typed), Ok(current)) if before != current => {
            desk.set(Ok(merge::merge(&before, &typed, &current)))
        }
        (_, typed, _) => desk.set(typed),
    }
}

fn builder_link(desk: &Desk, text: Option<&str>) -> String {
    let mut link = Link::to(Route::OwnLesson);
    if let Some(text) = text {
        link.settings.set("lesson", text);
    }
    desk.router.afresh(link).to_string()
}

/// Says which lesson this is, where there are two, and leads to the other.
fn whereabouts(desk: &Desk) -> Html {
    if desk.is_draft() {
        let adapted = desk.adapted().filter(|text| !draft::is_spelled_by(text));
        return html! {
            <p>
                { "Set up a scene in any lab, and press Present, then Add to my lesson. Or paste its link below. " }
                if let Some(text) = adapted {
                    <a href={builder_link(desk, Some(&text))}>{ "Go back to the lesson that you were adapting." }</a>
                }
            </p>
        };
    }
    let unavailable = if desk.lesson().is_err() {
        Some("Mend its text first.")
    } else if draft::read(&draft::text()).is_err() {
        Some("Your draft cannot be read. Open it, and mend or clear it first.")
    } else {
        None
    };
    let adopting = desk.clone();
    html! {
        <div class="remark stack">
            <p>{ "This lesson is kept in the page’s link, and so are your changes to it. It is not your draft." }</p>
            <div class="buttons">
                <Button label="Make it my draft" {unavailable} onclick={move |()| adopting.adopt()} />
                <a class="button quiet" href={builder_link(desk, None)}>{ "Open my draft" }</a>
            </div>
        </div>
    }
}

fn unreadable(desk: &Desk, why: &str) -> Html {
    let subject = if desk.is_draft() { "Your draft" } else { "The lesson in this link" };
    html! {
        <p class="alert" role="alert">
            { format!("{subject} cannot be read. {why} It is kept as it is: mend it below, or save it.") }
        </p>
    }
}

fn form(desk: &Desk, lesson: &Lesson) -> Html {
    let text = lesson.to_string();
    let retitle = {
        let desk = desk.clone();
        move |title: String| {
            desk.edit(Some("Title".to_owned()), |lesson| {
                lesson.title = title;
                Ok(())
            });
        }
    };
    let onadd = {
        let desk = desk.clone();
        Callback::from(move |address: String| {
            desk.edit(None, |lesson| {
                lesson.scenes.push(scene_at(&address)?);
                Ok(())
            })
        })
    };
    html! {
        <>
            <Words label="Title" rows="1" value={lesson.title.clone()} oninput={retitle} />
            <ol>{ for (0..lesson.scenes.len()).map(|place| scenes::scene_form(desk, lesson, &text, place)) }</ol>
            <Address {onadd} />
            { other_parts(lesson) }
        </>
    }
}

fn scene_at(address: &str) -> Result<Scene, String> {
    if address.split_whitespace().filter(|word| word.contains("#/")).count() > 1
        && !address.contains("](")
    {
        return Err("That is more than one link. Add them one at a time.".to_owned());
    }
    let link = lessons::link_of(address);
    if link.is_a_scene() {
        Scene::of(&link)
    } else if link.is_in_a_lab() {
        Err(format!("A scene is a page of a lab, and {} is not one.", Quoted::from(&*link.path)))
    } else if address.contains('#') {
        Err(format!("There is no lab called {}.", Quoted::from(link.section())))
    } else {
        let quoted = Quoted::from(address);
        Err(format!("{quoted} is not the link of a scene: it has no #/. Use Copy link in a lab."))
    }
}

/// What the lesson holds that the form has no field for.
fn other_parts(lesson: &Lesson) -> Html {
    let parts = [
        (!lesson.summary.is_empty(), format!("the summary {}", Quoted::from(&*lesson.summary))),
        (!lesson.audience.is_empty(), "who it is for".to_owned()),
        (!lesson.plan.is_empty(), "a plan".to_owned()),
        (!lesson.tasks.is_empty(), counted(lesson.tasks.len() as u32, "task")),
        (lesson.exit.is_some(), "an exit question".to_owned()),
    ];
    let held = listed(parts.into_iter().filter(|part| part.0).map(|part| part.1), "and");
    html! {
        if !held.is_empty() {
            <p class="caption">{ format!("Its text also holds {held}.") }</p>
        }
    }
}

fn sharing(desk: &Desk, lesson: &Lesson) -> Html {
    if lesson.shown().count() == 0 {
        return html! {
            <p class="remark">{ "Once it has a scene, the whole lesson is one link, to keep or to share." }</p>
        };
    }
    let text = lesson.to_string();
    let start = opening(lesson, &text);
    let address = desk.router.url_of(&start);
    let copied = address.clone();
    html! {
        <>
            <div class="buttons">
                { start_button(&desk.router, lesson, &text) }
                <CopyButton icon={Icon::Link} label="Copy the lesson’s link" text={move |()| copied.clone()} />
            </div>
            <SettledCode {address} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SettledCodeProps {
    address: String,
}

#[component]
fn SettledCode(SettledCodeProps { address }: &SettledCodeProps) -> Html {
    let settled = use_state_eq(|| address.clone());
    let code = use_memo(String::clone(&settled), |address| qr_code(address));
    let (setter, latest) = (settled.setter(), address.clone());
    use_after(Some(address.clone()), QR_DELAY_MS, move || setter.set(latest));
    html! { <div class={classes!((*settled != *address).then_some("behind"))}>{ Html::clone(&code) }</div> }
}

/// `saved_text` is what Save last wrote to a file.
fn tools(desk: &Desk, saved_text: &UseStateHandle<Option<String>>) -> Html {
    let lesson = desk.lesson();
    let text = lesson.as_ref().map_or_else(|_| desk.text(), Lesson::to_string);
    let is_only_copy = desk.is_draft() && lesson.is_err() && saved_text.as_ref() != Some(&text);
    let history_button = |way: Way, class: &'static str, label: &'static str, why: &'static str| {
        let unavailable = (!desk.can(way)).then_some(why);
        let desk = desk.clone();
        let onclick = move |()| desk.take_back(way);
        html! { <Button {class} icon={Icon::Undo} {label} repeats=true {unavailable} {onclick} /> }
    };
    let save = {
        let saved_text = saved_text.setter();
        move |()| {
            save_text("lesson.txt", &text);
            saved_text.set(Some(text.clone()));
        }
    };
    let (opening, clearing) = (desk.clone(), desk.clone());
    let clear = move |()| {
        clearing.set(Ok(Lesson::default()));
    };
    html! {
        <>
            <div class="buttons">
                { history_button(Way::Undo, "undo", "Undo", "Nothing has changed yet.") }
                { history_button(Way::Redo, "redo", "Redo", "Nothing has been undone.") }
            </div>
            <div class="buttons">
                <Button icon={Icon::Download} label="Save" onclick={save} />
                { upload("Open", Callback::from(move |file| opening.open(file))) }
                <Button label="Clear" unavailable={is_only_copy.then_some("Save it first.")} onclick={clear} />
            </div>
        </>
    }
}
