use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// Calls a function, and says how many bytes that allocated.
pub type Meter = fn(&dyn Fn()) -> usize;

/// A copy of an accumulator. It says how many more bytes it holds than a fresh one.
pub(crate) type Weigh = Box<dyn Fn(Meter) -> usize + Send + Sync>;

/// Keeps a trace `Clone`, `Debug` and safe to pass through `catch_unwind`.
#[derive(Clone)]
pub(crate) struct Growth(Arc<AssertUnwindSafe<Weigh>>);

impl Growth {
    pub fn new(weigh: Weigh) -> Self {
        Self(Arc::new(AssertUnwindSafe(weigh)))
    }

    pub fn bytes(&self, meter: Meter) -> usize {
        (self.0.0)(meter)
    }
}

impl fmt::Debug for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Growth")
    }
}

/// How an accumulator came to be: the last thing that happened to it, and the stories before that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    pub action: Action,
    pub parts: Vec<Story>,
    /// The accumulator after the action, as `Debug` prints it.
    pub result: String,
    /// It is set after an addition or a merge.
    pub growth: Option<Growth>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Action {
    #[default]
    Create,
    Add {
        worker: usize,
        inputs: Vec<String>,
    },
    Encode,
    Merge,
    Extract,
}

impl Story {
    pub fn new(action: Action, parts: Vec<Story>, result: String) -> Self {
        Self {
            action,
            parts,
            result,
            growth: None,
        }
    }

    pub fn add_input(&mut self, by: usize, input: String) {
        if let Action::Add { worker, inputs } = &mut self.action
            && *worker == by
        {
            return inputs.push(input);
        }
        let before = std::mem::take(self);
        self.parts
            .extend((before.action != Action::Create).then_some(before));
        let (worker, inputs) = (by, vec![input]);
        self.action = Action::Add { worker, inputs };
    }

    pub fn ending_in(self, output: String) -> Self {
        Self::new(Action::Extract, vec![self], output)
    }

    /// How many inputs the last action added.
    pub fn inputs(&self) -> usize {
        match &self.action {
            Action::Add { inputs, .. } => inputs.len(),
            _ => 0,
        }
    }

    /// This story and every story within it, earliest first.
    pub fn moments(&self) -> Vec<&Story> {
        let mut moments: Vec<_> = self.parts.iter().flat_map(Story::moments).collect();
        moments.push(self);
        moments
    }
}
