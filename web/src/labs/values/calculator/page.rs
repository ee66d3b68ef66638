use super::{heat::Heat, notes::notes, steps::steps};
use crate::labs::values::answer::{PageAnswer, no_figure, use_answer};
use crate::labs::values::editors::{Terms, rewrite};
use crate::labs::values::entry::{Entry, with_palette};
use crate::labs::values::undo::Undo;
use crate::labs::values::{lab_tabs, verdict};
use crate::shell::{Router, Step, use_router};
use crate::widgets::{Choice, CopyButton, Icon, Lab, Select, Tab, alert, tabs};
use plyground_core::notation::{Expression, Syntax};
use plyground_engine::InputError;
use plyground_engine::values::{Evaluate, read_expression};
use yew::prelude::*;

pub const FORM: &str = "{-1, 0, * | 1, {2|1}}";
pub const BOARDS: &str = "domineering(..#../.##.#/##.../...#.) + hackenbush(B(R,BR))";

const EXAMPLES: [(&str, &str); 12] = [
    ("{0|1} + {0|1}", "Two halves make one"),
    ("{0|*} + *", "Up and star"),
    ("{0,*|0,*}", "A nimber"),
    ("^ + ^ + *", "Double up, star"),
    ("{3||2|1}", "A hot game"),
    ("{4|0} + {2|-2} + {1|-1}", "Play the hottest switch"),
    ("{0||0|-2}", "Tiny two"),
    ("domineering(4x4)", "Domineering 4×4"),
    ("hackenbush(GB) + hackenbush(GRR)", "Two flowers"),
    ("toads(T.TFF)", "Toads and Frogs"),
    ("nim(3,5,7)", "Nim"),
    ("over + ^", "A loopy game"),
];
const VIEWS: [(&str, &str); 3] =
    [("parts", "Parts"), ("steps", "Simplify"), ("heat", "Temperature")];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub example: &'static str,
}

/// A new game starts with the view that suits it, at its first step.
fn set_game(router: &Router) -> Callback<String> {
    let router = router.clone();
    Callback::from(move |game| {
        router.edit(Step::New, |settings| {
            settings.remove("step");
            settings.remove("cool");
            settings.set_or_remove("game", game);
        });
    })
}

fn has_boards(game: &Expression) -> bool {
    game.terms().iter().any(|term| matches!(term.node.syntax, Syntax::Board(_)))
}

/// The views, and the one that is chosen or else suits the game. `game` is `None` if it cannot be read.
fn stage(
    router: &Router,
    game: Option<&Expression>,
    chosen: Option<&str>,
    standing: &PageAnswer<Evaluate>,
) -> Html {
    let is_loopy =
        standing.shown.as_ref().is_some_and(|last| last.answer.evaluation.short.is_none());
    let suited = if is_loopy || game.is_some_and(has_boards) { "parts" } else { "steps" };
    let view = chosen.unwrap_or(suited);
    let view_tab = |(key, name): (&str, &'static str)| {
        let mut settings = router.settings().clone();
        settings.set("view", key);
        Tab { name, href: router.href_with(router.route(), settings), current: key == view }
    };
    let shown = match (game, view, standing.shown.clone()) {
        (None, ..) => no_figure(),
        // Boards that are refused are still the visitor's, and must be there to be mended.
        (Some(game), "parts", _) => {
            let found = standing.job.fresh().filter(|_| !router.is_hiding());
            let values = found.map(|found| found.working.terms.clone()).unwrap_or_default();
            html! { <Terms game={game.clone()} {values} onchange={rewrite(router)} /> }
        }
        _ if standing.refusal.is_some() => no_figure(),
        (.., None) => Html::default(),
        _ if is_loopy => {
            html! { <p class="remark">{ "A loopy game has no canonical tree or thermograph here." }</p> }
        }
        (_, "steps", Some(last)) => steps(router, &last.answer.working),
        (.., Some(last)) => html! { <div class="withheld"><Heat found={last} /></div> },
    };
    html! {
        <div class="value-stage">
            <div class="stage-bar">{ tabs("View", "segments", VIEWS.map(view_tab)) }<Undo /></div>
            { shown }
        </div>
    }
}

fn examples(router: &Router) -> Html {
    let options = Select::options([("", "Examples…")].into_iter().chain(EXAMPLES));
    let router = router.clone();
    let onchange = Callback::from(move |game: String| {
        set_game(&router).emit(game);
        router.edit(Step::Same, |settings| settings.remove("view"));
    });
    let error = None::<InputError>;
    html! { <Choice name="example" class="unlabelled" label="Examples" {options} value="" {error} {onchange} /> }
}

#[component]
pub fn CalculatorPage() -> Html {
    html! { <Page example={FORM} /> }
}

/// The same calculator, opening on boards.
#[component]
pub fn BoardsPage() -> Html {
    html! { <Page example={BOARDS} /> }
}

#[component]
fn Page(&Props { example }: &Props) -> Html {
    let router = use_router();
    let text = router.settings().get("game").unwrap_or(example).to_owned();
    let read = use_memo(text.clone(), |_| read_expression(router.settings(), "game", example));
    let game = Result::as_ref(&read).ok();
    let request = game.map(|game| Evaluate { game: game.clone(), with_working: true });
    let standing = use_answer(request);
    let error = Result::clone(&read).err().or(standing.refusal.clone());
    let view = router.settings().choice("view", "a view", &VIEWS.map(|(key, _)| (key, key)));

    let found = standing.shown.as_ref().map(|last| &last.answer);
    let evaluation = found.map(|found| &found.evaluation);
    let lead = html! {
        if let Some(evaluation) = evaluation {
            { verdict::value(evaluation) }{ verdict::outcome(evaluation) }
        }
    };
    let onchange = set_game(&router);
    let entry = html! { <Entry name="game" label="Game" {example} {text} error={error.clone()} {onchange} /> };
    html! {
        <>
            { lab_tabs(&router) }
            <Lab
                class="values"
                title="The value of a game"
                {lead}
                figure={stage(&router, game, view.clone().ok().flatten(), &standing)}
                stale={standing.is_stale()}
                refused={error.is_some()}
                notes={notes()}
            >
                <div class="typing">{ with_palette(entry) }</div>
                { alert(view.err().as_ref(), &["view"]) }
                { standing.waiting() }
                <div class="stack spoiler">{ found.map(verdict::starts) }{ evaluation.map(verdict::measures) }</div>
                <div class="buttons">
                    if let Some(found) = found {
                        { verdict::play_links(&router, "Play it", found) }
                    }
                    if let Some(value) = evaluation.and_then(|evaluation| evaluation.value.clone()) {
                        <CopyButton
                            class="compact"
                            icon={Icon::Copy}
                            label="Copy the value"
                            text={move |()| value.clone()}
                        />
                    }
                </div>
                { examples(&router) }
            </Lab>
        </>
    }
}
