//! Sprouts: draw a line by hand, or choose its spots and its route.

mod chooser;
mod ink;
mod sheet;

use super::{Table, boxed};
use crate::browser;
use crate::shell::{Step, use_router};
use crate::widgets::svg::{Markup, show};
use crate::widgets::use_after;
use chooser::{Choice, chooser};
use plyground_core::games::sprouts::Map;
use plyground_core::games::sprouts::drawing::{Drawing, Foul, Point, SIDE, simplified};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

const FRAME_MS: u32 = 40;

pub fn picture(map: &Map) -> Markup {
    let frames = ink::frames(map, "");
    boxed("sprouts small", (SIDE, SIDE), sheet::markup(&frames[frames.len() - 1], false))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub map: Rc<Map>,
    pub table: Table,
}

/// What is being done at one position.
#[derive(Default)]
struct Pen {
    stroke: Vec<Point>,
    is_down: bool,
    foul: Option<Foul>,
    choice: Choice,
}

/// The move's name and its ink. It is judged as it will be read back from the link, with as few points as will do.
fn judged(drawing: &Drawing, stroke: &[Point]) -> Result<(String, String), Foul> {
    let within = |tolerance: f64| {
        let ink = ink::write(&simplified(stroke, tolerance));
        let drawn = drawing.read(&ink::read(&ink).unwrap_or_default())?;
        Ok((drawn.map.lines[drawn.map.lines.len() - 1].name(), ink))
    };
    let exactly = within(1.0)?;
    Ok(within(5.0).ok().filter(|rough| rough.0 == exactly.0).unwrap_or(exactly))
}

#[component]
pub fn Board(Props { map, table }: &Props) -> Html {
    let (router, redraw, surface) = (use_router(), use_force_update(), use_node_ref());
    let all_ink = router.settings().get("ink").unwrap_or_default().to_owned();
    let frames = ink::frames(map, &all_ink);
    let last = frames.len() - 1;
    let pen = use_memo(map.clone(), |_| RefCell::new(Pen::default()));
    let frame =
        use_memo(map.clone(), |_| Cell::new(if browser::prefers_stillness() { last } else { 0 }));
    use_after((frame.get() < last).then(|| (map.lines.len(), frame.get())), FRAME_MS, {
        let (frame, redraw) = (frame.clone(), redraw.clone());
        move || {
            frame.set(frame.get() + 1);
            redraw.force_update();
        }
    });
    let line = pen.borrow().choice.line(map);
    let preview = use_memo((map.clone(), line), |_| line.map(|line| frames[last].with(line, None)));

    let play = {
        let (table, played) = (table.clone(), map.lines.len());
        Callback::from(move |(name, stroke): (String, String)| {
            table.offer_named(&name).into_iter().for_each(|offer| table.onplay.emit(offer));
            router.setter("ink", Step::Same).emit(ink::with(&all_ink, played, &stroke));
        })
    };
    let is_open = !table.offers.is_empty();
    let pointer = |act: fn(&mut Pen, Point, &Drawing) -> Option<(String, String)>| {
        let (pen, surface, frames, play, redraw) =
            (pen.clone(), surface.clone(), frames.clone(), play.clone(), redraw.clone());
        Callback::from(move |event: PointerEvent| {
            let is_drawing =
                event.type_() == "pointerdown" && event.button() == 0 || pen.borrow().is_down;
            let Some(sheet) =
                surface.cast::<Element>().filter(|_| is_open && is_drawing && event.is_primary())
            else {
                return;
            };
            sheet.set_pointer_capture(event.pointer_id()).ok();
            let area = sheet.get_bounding_client_rect();
            let scaled = |pixels: f64| (pixels / area.width() * SIDE).clamp(8.0, SIDE - 8.0);
            let at = Point(
                scaled(f64::from(event.client_x()) - area.left()),
                scaled(area.bottom() - f64::from(event.client_y())),
            );
            let drawn = act(&mut pen.borrow_mut(), at, &frames[last]);
            drawn.into_iter().for_each(|drawn| play.emit(drawn));
            redraw.force_update();
        })
    };
    let choose = {
        let (pen, redraw) = (pen.clone(), redraw.clone());
        Callback::from(move |choice| {
            pen.replace(Pen { choice, ..Pen::default() });
            redraw.force_update();
        })
    };

    let pen_now = pen.borrow();
    let shown = Option::as_ref(&preview).filter(|_| !pen_now.is_down);
    let markup = sheet::markup(shown.unwrap_or(&frames[frame.get().min(last)]), shown.is_some())
        + sheet::in_hand(
            shown.unwrap_or(&frames[last]),
            &pen_now.stroke,
            pen_now.foul,
            pen_now.choice.spots,
        );
    html! {
        <div class="sprouts">
            <div
                ref={surface.clone()}
                class={classes!("leaf-of-paper", is_open.then_some("open"))}
                role="img"
                aria-label={sheet::description(map)}
                onpointerdown={pointer(Pen::press)}
                onpointermove={pointer(Pen::drag)}
                onpointerup={pointer(Pen::lift)}
                onpointercancel={pointer(Pen::abandon)}
            >
                <svg class="board" viewBox={format!("0 0 {SIDE} {SIDE}")}>{ show(markup) }</svg>
            </div>
            if let Some(foul) = pen_now.foul { <p class="alert" role="alert">{ foul.to_string() }</p> }
            { chooser(map, table, pen_now.choice, &choose, &play.reform(|name| (name, String::new()))) }
        </div>
    }
}

impl Pen {
    fn press(&mut self, at: Point, _: &Drawing) -> Option<(String, String)> {
        (self.stroke, self.is_down, self.foul) = (vec![at], true, None);
        None
    }

    fn drag(&mut self, at: Point, _: &Drawing) -> Option<(String, String)> {
        self.stroke
            .extend(self.stroke.last().is_none_or(|&last| (at - last).size() > 9.0).then_some(at));
        None
    }

    fn abandon(&mut self, _: Point, _: &Drawing) -> Option<(String, String)> {
        *self = Self::default();
        None
    }

    /// A stroke that goes nowhere is a tap, which chooses a spot.
    fn lift(&mut self, at: Point, drawing: &Drawing) -> Option<(String, String)> {
        self.is_down = false;
        self.stroke.push(at);
        if self.stroke.iter().all(|&it| (it - at).size() < 2.0 * drawing.spot_radius()) {
            self.stroke.clear();
            match drawing.spot_near(at) {
                Some(spot) if drawing.map.lives(spot) == 0 => {
                    self.foul = Some(Foul::FourthLine(spot))
                }
                Some(spot) => self.choice = self.choice.tapped(spot),
                None => self.choice = Choice::default(),
            }
            return None;
        }
        self.choice = Choice::default();
        judged(drawing, &self.stroke).inspect_err(|&foul| self.foul = Some(foul)).ok()
    }
}
