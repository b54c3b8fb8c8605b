/// How an accumulator came to be: the last thing that happened to it, and the stories before that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    pub action: Action,
    pub parts: Vec<Story>,
    /// The accumulator after the action, as `Debug` prints it.
    pub result: String,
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
