use std::{cell::RefCell, collections::VecDeque};
use yew::prelude::*;

struct Inputs<T> {
    waiting: VecDeque<T>,
    act: Callback<T>,
    /// The last input's effect has not been drawn yet.
    undrawn: bool,
}

/// Passes inputs to `act` with a redraw between each two. Yew puts off drawing when it is busy, and
/// a quick second key would otherwise act on the scene from before the first.
#[hook]
pub fn use_in_turn<T: 'static>(act: Callback<T>) -> Callback<T> {
    let inputs =
        use_mut_ref(|| Inputs { waiting: VecDeque::new(), act: Callback::noop(), undrawn: false });
    inputs.borrow_mut().act = act;
    let redraw = use_force_update();
    use_effect({
        let inputs = inputs.clone();
        let redraw = redraw.clone();
        move || {
            inputs.borrow_mut().undrawn = false;
            pass_next(&inputs, &redraw);
        }
    });
    Callback::from(move |input| {
        inputs.borrow_mut().waiting.push_back(input);
        pass_next(&inputs, &redraw);
    })
}

fn pass_next<T>(inputs: &RefCell<Inputs<T>>, redraw: &UseForceUpdateHandle) {
    let mut state = inputs.borrow_mut();
    if !state.undrawn
        && let Some(input) = state.waiting.pop_front()
    {
        state.undrawn = true;
        let act = state.act.clone();
        drop(state);
        act.emit(input);
        redraw.force_update();
    }
}
