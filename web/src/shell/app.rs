use super::router::{Router, use_address_bar};
use super::{
    Bundle, Link, elsewhere::Elsewhere, guide::Guide, header, reveal::ResultsHidden, theme,
};
use crate::browser;
use crate::labs::lessons;
use crate::widgets::TabsHost;
use gloo::utils::{document, document_element, window};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub bundle: Bundle,
    /// It takes over from another bundle's page.
    pub follows_a_page: bool,
}

#[component]
pub fn App(props: &Props) -> Html {
    let router = use_address_bar();
    let link = router.latest();
    let route = link.route();
    let page = route.and_then(props.bundle.page).unwrap_or_else(|| html! { <Elsewhere /> });
    let title = title_of(&link);
    let main = use_node_ref();
    let is_guided = lessons::guides(&link);

    let has_navigated = use_mut_ref(|| props.follows_a_page);
    use_effect_with((link.path.clone(), is_guided), {
        let main = main.clone();
        move |_| {
            document().set_title(format!("{title} · Plyground").trim_start_matches(" · "));
            // As after a real page load: back to the top, with the focus off the link just used.
            if has_navigated.replace(true) && !is_guided {
                window().scroll_to_with_x_and_y(0.0, 0.0);
                browser::focus(&main);
            }
        }
    });
    let frame = match (is_guided, router.is_embedded()) {
        (true, _) => "lesson",
        (_, true) => "embedded",
        _ => "",
    };
    let hiding = ResultsHidden(router.is_hiding());
    use_effect_with((theme::current(&router), frame, hiding), |&(theme, frame, hiding)| {
        tell_the_styles("data-theme", if theme == "auto" { "" } else { theme });
        tell_the_styles("data-frame", frame);
        tell_the_styles("data-reveal", if hiding.0 { "off" } else { "" });
    });
    // A button, because a link to #main would change the route.
    let skip = {
        let main = main.clone();
        move |_| browser::focus(&main)
    };
    let tabs_host = use_state_eq(|| TabsHost(None));
    let set_host = tabs_host.setter();
    let top = match frame {
        "lesson" => html! { <Guide takes_focus={props.follows_a_page} /> },
        "embedded" => header::credit(&router),
        _ => html! { <header::Masthead onhost={move |host| set_host.set(host)} /> },
    };

    html! {
        <ContextProvider<Router> context={router}>
            <header>
                <button class="button skip" onclick={skip}>{ "Skip to the page" }</button>
                { top }
            </header>
            <ContextProvider<ResultsHidden> context={hiding}>
                <ContextProvider<TabsHost> context={TabsHost::clone(&tabs_host)}>
                    <main ref={main} tabindex="-1" data-lab={route.map(|route| route.lab().folder())}>{ page }</main>
                </ContextProvider<TabsHost>>
            </ContextProvider<ResultsHidden>>
        </ContextProvider<Router>>
    }
}

fn title_of(link: &Link) -> &'static str {
    if let Some(name) = lessons::planned_at(&link.path) {
        return lessons::title_of(name);
    }
    link.route().map_or("", |route| route.row().title)
}

fn tell_the_styles(attribute: &str, value: &str) {
    let root = document_element();
    if value.is_empty() {
        root.remove_attribute(attribute)
    } else {
        root.set_attribute(attribute, value)
    }
    .ok();
}
