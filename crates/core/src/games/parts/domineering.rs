//! The value of a board of Domineering: the sum of its regions' canonical forms.

use super::regions::{Layout, Shape};
use crate::base::{Progress, Watch};
use crate::values::{SIDES, Store, Value, ValueResult};
use rustc_hash::FxHashMap;

/// The work on a new shape, for each of its squares. This also keeps the table within 200 MB.
const STEPS_A_SQUARE: u32 = 22;

pub(super) struct Domineering {
    layout: Layout,
    known: FxHashMap<u64, Value>,
}

impl Domineering {
    pub fn new(stride: u32) -> Self {
        Self { layout: Layout::new(stride), known: FxHashMap::default() }
    }

    pub fn value(&mut self, free: u64, store: &mut Store, watch: &mut Watch) -> ValueResult {
        let mut total = Value::ZERO;
        for shape in self.layout.regions(free) {
            let key = self.layout.key(shape);
            let value = match self.known.get(&key) {
                Some(&known) => known,
                None => self.learn(key, shape, store, watch)?,
            };
            total = store.sum(total, value)?;
        }
        Ok(total)
    }

    fn learn(
        &mut self,
        key: u64,
        shape: Shape,
        store: &mut Store,
        watch: &mut Watch,
    ) -> ValueResult {
        if self.known.len().is_multiple_of(256) {
            watch.report(Progress::new(self.known.len() as u64, 0))?;
        }
        let turned_key = self.layout.transposed(shape).map(|turned| self.layout.key(turned));
        let value = match turned_key.and_then(|key| self.known.get(&key)) {
            Some(&turned) => store.negative(turned)?,
            None => {
                let mut options = [Vec::with_capacity(16), Vec::with_capacity(16)];
                for side in SIDES {
                    for free in self.layout.moves(shape, side) {
                        options[side as usize].push(self.value(free, store, watch)?);
                    }
                }
                store.spend(STEPS_A_SQUARE * shape.area())?;
                store.braces(options)?
            }
        };
        self.known.insert(key, value);
        Ok(value)
    }
}
