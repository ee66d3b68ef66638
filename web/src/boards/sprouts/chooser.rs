//! A move without drawing: two spots, one of the routes between them, and what it goes round.

use crate::boards::Table;
use crate::widgets::{Button, Icon, Select};
use plyground_core::games::sprouts::{Corner, Line, Map};
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Choice {
    pub spots: [Option<u8>; 2],
    route: usize,
    enclosed: u16,
}

impl Choice {
    fn between(spots: [Option<u8>; 2]) -> Self {
        Self { spots, ..Self::default() }
    }

    pub fn tapped(self, spot: u8) -> Self {
        Self::between(if let [Some(from), None] = self.spots {
            [Some(from), Some(spot)]
        } else {
            [Some(spot), None]
        })
    }

    fn routes(self, map: &Map) -> Vec<[Corner; 2]> {
        let [a, b] = self.spots;
        map.routes()
            .into_iter()
            .filter(|ends| [[a, b], [b, a]].contains(&ends.map(|it| Some(it.spot))))
            .collect()
    }

    pub fn line(self, map: &Map) -> Option<Line> {
        let ends = *self.routes(map).get(self.route)?;
        Some(map.standard(Line { ends, on_the_left: self.enclosed & map.divided_by(ends) }))
    }

    fn of(line: Line, map: &Map) -> Self {
        let choice = Self::between(line.ends.map(|end| Some(end.spot)));
        let route = choice.routes(map).iter().position(|&it| it == line.ends).unwrap_or(0);
        Self { route, enclosed: line.on_the_left, ..choice }
    }
}

/// `play` takes a move's name.
pub fn chooser(
    map: &Map,
    table: &Table,
    choice: Choice,
    choose: &Callback<Choice>,
    play: &Callback<String>,
) -> Html {
    let (usable, routes, line) = (map.usable(), choice.routes(map).len(), choice.line(map));
    let end = |end: usize, label: &'static str| {
        let spots = (0..map.spot_count())
            .filter(|&it| usable[usize::from(it)] || choice.spots[end] == Some(it));
        let options = Select::options(
            [(String::new(), label.to_owned())]
                .into_iter()
                .chain(spots.map(|it| (it.to_string(), (it + 1).to_string()))),
        );
        let onchange = choose.reform(move |spot: String| {
            let mut spots = choice.spots;
            spots[end] = spot.parse().ok();
            Choice::between(spots)
        });
        let value = choice.spots[end].map(|it| it.to_string()).unwrap_or_default();
        html! { <label><span class="unseen">{ label }</span><Select {options} {value} {onchange} /></label> }
    };
    let around = |cluster: u16| {
        let onclick =
            choose.reform(move |()| Choice { enclosed: choice.enclosed ^ 1 << cluster, ..choice });
        html! {
            <Button
                class="slim"
                label={format!("Round {}", cluster + 1)}
                pressed={choice.enclosed >> cluster & 1 == 1}
                {onclick}
            />
        }
    };
    let others = line.map_or(0, |line| map.divided_by(line.ends));
    let offer = line.and_then(|line| table.offer_named(&line.name())).map(|at| &table.offers[at]);
    let why_not = match (offer, choice.spots) {
        (Some(_), _) => None,
        _ if table.offers.is_empty() => Some("It is not your turn."),
        (None, [Some(from), Some(to)]) if from == to => {
            Some("A loop would give that spot a fourth line.")
        }
        (None, [Some(_), Some(_)]) => Some("Any line between those two would cross another."),
        _ => Some("Choose two spots, or draw on the sheet."),
    };
    // Where all moves are alike, any will do.
    let valued = table.offers.iter().position(|it| it.outlook.is_some());
    let best = table
        .offers
        .iter()
        .position(|it| it.is_best)
        .or(valued)
        .map(|at| Choice::of(map.moves()[at], map));
    let remark = offer
        .and_then(|it| it.outlook.as_ref())
        .map(|it| format!("With this line: {}.", it.spoken()));
    let name = offer.map(|it| it.name.clone()).unwrap_or_default();
    html! {
        <div class="chooser" role="group" aria-label="Choose a line">
            <div class="buttons">
                { end(0, "From") }{ end(1, "To") }
                <Button
                    class={classes!(offer.map(|_| "primary"))}
                    icon={Icon::Pencil}
                    label="Draw"
                    unavailable={why_not}
                    onclick={play.reform(move |()| name.clone())}
                />
                if routes > 1 {
                    <Button
                        label="Other route"
                        repeats=true
                        onclick={choose.reform(move |()| Choice { route: (choice.route + 1) % routes, ..choice })}
                    />
                }
                if let Some(best) = best { <Button icon={Icon::Hint} label="Suggest" onclick={choose.reform(move |()| best)} /> }
            </div>
            <div class="buttons">
                <>{ for (0..16).filter(|cluster| others >> cluster & 1 == 1).map(around) }</>
                <p class="caption" role="status">{ remark.or(why_not.filter(|_| !table.offers.is_empty()).map(str::to_owned)) }</p>
            </div>
        </div>
    }
}
