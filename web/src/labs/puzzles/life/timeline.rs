//! Generations as the steps of a playback, which has no end.

use crate::shell::{Router, Step};
use crate::widgets::{Choice, Field, Playback, Select};
use plyground_core::base::text::{grouped, whole_number};
use plyground_core::puzzles::life::Universe;
use plyground_engine::InputError;
use plyground_engine::puzzles::Run;
use yew::prelude::*;

const STRIDES: [u64; 9] =
    [1, 2, 10, 30, 1000, 100_000, 10_000_000, 1_000_000_000, 1_000_000_000_000];
const MOST_STEPS: u64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
pub struct Timeline {
    generation: u64,
    stride: u64,
    /// Of the track and of the chart.
    pub end: u64,
}

/// The first of 200, 500, 1,000, 2,000 and so on that is enough.
fn round_up(steps: u64) -> u64 {
    (2..11)
        .flat_map(|power| [2, 5, 10].map(|it| it * 10_u64.pow(power)))
        .find(|&it| it >= steps)
        .unwrap_or(steps)
}

/// The track only grows while the pattern is the same, or it would change under a thumb.
#[hook]
pub fn use_timeline(router: &Router, run: &Run) -> Timeline {
    let generation = run.generations;
    let given = router
        .settings()
        .get("stride")
        .and_then(whole_number)
        .filter(|&it| it > generation / MOST_STEPS && it <= STRIDES[8]);
    let stride = given
        .or(STRIDES
            .into_iter()
            .find(|&it| generation / it <= 20_000 && (it == 1 || it >= 10 && it != 30)))
        .unwrap_or(STRIDES[8]);
    let longest =
        use_memo((Run { generations: 0, ..run.clone() }, stride), |_| std::cell::Cell::new(0));
    longest.set(longest.get().max(round_up(generation.div_ceil(stride))));
    Timeline { generation, stride, end: (longest.get() * stride).min(Universe::LAST_GENERATION) }
}

impl Timeline {
    pub fn controls(self, router: &Router, is_behind: bool, error: &Option<InputError>) -> Html {
        let Self { generation, stride, end } = self;
        let go = {
            let router = router.clone();
            move |step: u32| {
                router.edit(Step::Gesture, |settings| {
                    let odd = if step == 0 { 0 } else { generation % stride };
                    settings.set(
                        "generations",
                        (u64::from(step) * stride + odd).min(Universe::LAST_GENERATION).to_string(),
                    );
                    settings.set("stride", stride.to_string());
                });
            }
        };
        let strides = STRIDES.into_iter().chain((!STRIDES.contains(&stride)).then_some(stride));
        html! {
            <>
                <Playback
                    label="Steps"
                    step={(generation / stride) as u32}
                    last={(end / stride) as u32}
                    limit={(Universe::LAST_GENERATION / stride).min(MOST_STEPS) as u32}
                    step_ms=70
                    {is_behind}
                    onchange={go}
                />
                <div class="fields">
                    <Field name="generations" label="Generation" default="0" error={error.clone()} />
                    <Choice
                        name="stride"
                        label="Each step"
                        options={Select::options(strides.map(|it| (it, grouped(it))))}
                        value={stride.to_string()}
                        error={error.clone()}
                    />
                </div>
            </>
        }
    }
}
