use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// The width and height of an element in pixels, once it has been laid out.
#[hook]
pub fn use_size(node: &NodeRef) -> Option<(f64, f64)> {
    let size = use_state_eq(|| None);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watching = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let on_resize = Closure::<dyn Fn()>::new(move || {
                let size =
                    (f64::from(measured.client_width()), f64::from(measured.client_height()));
                setter.set(Some(size).filter(|&(width, height)| width > 0.0 && height > 0.0));
            });
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, on_resize))
        });
        move || {
            if let Some((observer, _)) = &watching {
                observer.disconnect();
            }
        }
    });
    *size
}
