use plyground_core::base::BoardSize;
use plyground_core::knight::Chances;
use serde::{Deserialize, Serialize};

/// A base-10 logarithm for each square, so that no chance is too small to send.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChanceMap(
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::wire::typed_array"))] pub Vec<f64>,
);

impl ChanceMap {
    pub(super) fn of(size: BoardSize, chances: &Chances) -> Self {
        Self(size.squares().map(|square| chances.at(square).log10()).collect())
    }
}
