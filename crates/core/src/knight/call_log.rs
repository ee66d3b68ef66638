//! The bookkeeping beside the recursions of `algorithms`: a budget, counts and a trace.

use crate::base::Square;

/// Recursion takes stack for each move, and a browser has little.
pub const DEEPEST: u32 = 100;

/// How a call came by its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ending {
    Fell,
    /// No moves were left.
    Survived,
    /// The answer was in the memo.
    Remembered,
    /// It took the mean of further calls.
    Averaged,
}

/// One call of a trace.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Call {
    /// The caller's place in the trace.
    pub parent: Option<u32>,
    pub square: Option<Square>,
    pub moves_left: u32,
    pub ending: Ending,
    pub value: f64,
}

/// The recursion made more calls than its budget, or would have gone deeper than [`DEEPEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

pub struct CallLog {
    budget: u64,
    pub calls: u64,
    /// Calls that made no further call. Without a memo these are the paths, followed to their ends.
    pub leaves: u64,
    /// Every call in the order of calling, if that was asked for.
    trace: Option<Vec<Call>>,
    /// The place in the trace of the call that is running.
    running: Option<u32>,
}

impl CallLog {
    /// Counts the calls, and stops the recursion after `budget` of them.
    pub fn counting(budget: u64) -> Self {
        Self { budget, calls: 0, leaves: 0, trace: None, running: None }
    }

    /// The same, and keeps every call.
    pub fn tracing(budget: u64) -> Self {
        Self { trace: Some(Vec::new()), ..Self::counting(budget) }
    }

    pub fn into_trace(self) -> Vec<Call> {
        self.trace.unwrap_or_default()
    }

    /// Runs `body` as one call of the recursion.
    #[inline]
    pub(super) fn record(
        &mut self,
        square: Option<Square>,
        moves_left: u32,
        body: impl FnOnce(&mut Self) -> Result<f64, OverBudget>,
    ) -> Result<f64, OverBudget> {
        if self.calls == self.budget || moves_left > DEEPEST {
            return Err(OverBudget);
        }
        let place = self.calls;
        self.calls += 1;
        let parent = self.running.replace(place as u32);
        if let Some(trace) = &mut self.trace {
            // It takes its place now. Its ending and value are filled in when it returns.
            trace.push(Call { parent, square, moves_left, ending: Ending::Fell, value: 0.0 });
        }

        let value = body(self)?;

        self.running = parent;
        let is_leaf = self.calls == place + 1;
        self.leaves += u64::from(is_leaf);
        if let Some(trace) = &mut self.trace {
            let call = &mut trace[place as usize];
            call.value = value;
            call.ending = match square {
                None => Ending::Fell,
                Some(_) if moves_left == 0 => Ending::Survived,
                Some(_) if is_leaf => Ending::Remembered,
                Some(_) => Ending::Averaged,
            };
        }
        Ok(value)
    }
}
