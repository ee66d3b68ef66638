//! The home page's sentences that are computed.

pub fn with_perfect_play(result: &str) -> String {
    format!("With perfect play: {result}")
}
