//! The life of a `DoFn` that has fields of its own: each worker has an instance, which lasts from
//! one bundle to the next until it crashes or the input ends.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::attempts::Fate;
use super::{Bundle, Cell, Context, Handle, Liberty, Step, lock};
use crate::Timestamp;

/// One instance of a user's `DoFn`, with its types hidden.
pub(crate) trait Instance: Send {
    fn setup(&mut self);

    fn start_bundle(&mut self) {}

    /// The element at position `n` has the state and timers `cells[cell_of[n]]`, if it has any.
    fn process(&mut self, bundle: Bundle, cells: &mut [Cell], cell_of: &[usize], at: &Context);

    /// Each of `timers` is a key and a timer's name, and has its cell in the same way.
    fn fire(&mut self, _timers: Bundle, _cells: &mut [Cell], _cell_of: &[usize], _at: &Context) {}

    fn finish_bundle(&mut self, _context: &Context) {}

    fn teardown(&mut self);
}

pub(crate) type MakeInstance = Arc<dyn Fn() -> Box<dyn Instance> + Send + Sync>;

/// What an instance does with the elements that an attempt reaches, given their positions.
type Work<'a> = dyn FnMut(&mut dyn Instance, Bundle, &[usize], &Context) + 'a;

/// An instance, and its number in the trace.
type Numbered = (usize, Box<dyn Instance>);

pub(super) struct Instances {
    make: MakeInstance,
    of_worker: Vec<Mutex<Option<Numbered>>>,
    made: AtomicUsize,
}

impl Instances {
    pub fn new(make: MakeInstance, workers: usize) -> Self {
        Self {
            make,
            of_worker: (0..workers).map(|_| Mutex::default()).collect(),
            made: AtomicUsize::new(0),
        }
    }

    /// Takes a bundle through its attempts. `work` is what happens between start and finish.
    pub fn run(&self, bundle: Bundle, label: &str, context: &Context, work: &mut Work) {
        let mut worker = context.worker % self.of_worker.len();
        context.attempt(bundle, &mut |fate, bundle, positions, context| {
            let mut place = lock(&self.of_worker[worker]);
            let (number, instance) = place.get_or_insert_with(|| self.set_up());
            context
                .note_bundle(&|| format!("instance {number}  {}{label}", fate.describe(&bundle)));
            instance.start_bundle();
            work(&mut **instance, bundle, positions, context);
            match fate {
                Fate::Crashed => retire(place.take(), context),
                Fate::Lost | Fate::Committed => instance.finish_bundle(context),
            }
            // The retry may go to the same worker or to another.
            if context.will_fail && context.run.bundle_dice.up_to(1) == 0 {
                worker = (worker + 1) % self.of_worker.len();
            }
        });
    }

    fn set_up(&self) -> Numbered {
        let mut instance = (self.make)();
        instance.setup();
        (self.made.fetch_add(1, Relaxed) + 1, instance)
    }

    pub fn retire_all(&self, context: &Context) {
        for place in &self.of_worker {
            retire(lock(place).take(), context);
        }
    }
}

fn retire(instance: Option<Numbered>, context: &Context) {
    let Some((number, mut instance)) = instance else {
        return;
    };
    if !context.run.bundle_dice.takes(Liberty::Retry) {
        return instance.teardown();
    }
    context.note_bundle(&|| format!("instance {number}  is switched off, with no teardown"));
    // A machine that is switched off runs no `Drop` either.
    std::mem::forget(instance);
}

impl Handle {
    /// Adds the step of a `DoFn` that has a lifecycle and no state.
    pub fn with_lifecycle(&self, make: MakeInstance) -> Self {
        self.then(Box::new(move |workers| {
            Arc::new(Instances::new(Arc::clone(&make), workers))
        }))
    }
}

impl Step for Instances {
    fn process(&self, bundle: Bundle, context: &Context) {
        let (bundle, dice) = (Arc::new(bundle), &context.run.bundle_dice);
        for piece in dice.pieces(bundle.len()) {
            if piece.is_empty() && !dice.schedule.takes(Liberty::Empties) {
                continue;
            }
            self.run(
                bundle.lend(piece),
                "",
                context,
                &mut |instance, bundle, _, context| {
                    instance.process(bundle, &mut [], &[], context);
                },
            );
        }
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        if watermark == Timestamp::END_OF_INPUT {
            self.retire_all(context);
        }
        watermark
    }
}
