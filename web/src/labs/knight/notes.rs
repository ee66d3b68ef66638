use crate::widgets::math::formula;
use yew::prelude::*;

const STEP: &str = "\
    <msub><mi>p</mi><mrow><mi>k</mi><mo>+</mo><mn>1</mn></mrow></msub><mi>(</mi><mi>s</mi><mi>)</mi>\
    <mo>=</mo><mfrac><mn>1</mn><mn>8</mn></mfrac>\
    <munder><mo>∑</mo><mrow><mi>t</mi><mo>→</mo><mi>s</mi></mrow></munder>\
    <msub><mi>p</mi><mi>k</mi></msub><mi>(</mi><mi>t</mi><mi>)</mi>";

pub fn notes() -> Html {
    html! {
        <>
            <section>
                <h2>{ "The question" }</h2>
                <p>
                    { "A knight picks one of its eight moves at random, even one that takes it off the board. \
                       Once off, it stays off. Where is it after a number of moves, and how likely is it to be \
                       on the board at all?" }
                </p>
                <p>
                    { "Half the squares are always bare. A knight changes colour with every move, so it cannot \
                       be on them: their chance is exactly zero." }
                </p>
            </section>
            <section>
                <h2>{ "One move at a time" }</h2>
                <p>
                    { "Ten moves make over a billion paths, but there is no need to follow them. The chance of a \
                       square is an eighth of the chances, one move earlier, of the squares that lead to it:" }
                </p>
                { formula(crate::widgets::markup::legacy(STEP.into())) }
                <p>{ "Add up all the squares, and you have the chance that the knight is still there." }</p>
            </section>
        </>
    }
}
