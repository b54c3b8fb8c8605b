use std::sync::Arc;

use super::bundle::BUNDLE_SIZE;
use super::{Bundle, Context, Handle, Step};
use crate::{Element, PCollection};

impl<T: Element> PCollection<T> {
    /// Adds a step that looks at one element at a time and emits any number for each.
    pub(crate) fn element_wise<O: Element>(
        &self,
        process: impl Fn(T, &mut Emitter<O>) + Send + Sync + 'static,
    ) -> PCollection<O> {
        PCollection::new(self.handle.bundle_wise(Box::new(move |bundle, context| {
            Emitter::for_each(bundle, context, &process);
        })))
    }
}

/// Gathers a step's output into bundles for the next steps.
pub(crate) struct Emitter<'run, O> {
    emitted: Vec<O>,
    pub context: &'run Context<'run>,
}

impl<O: Element> Emitter<'_, O> {
    pub fn for_each<T: Element>(
        bundle: Bundle,
        context: &Context,
        process: impl Fn(T, &mut Emitter<O>),
    ) {
        let emitted = Vec::with_capacity(bundle.len());
        let mut emitter = Emitter { emitted, context };
        for element in bundle.into_vec() {
            process(element, &mut emitter);
        }
        emitter.flush();
    }

    pub fn emit(&mut self, element: O) {
        // One element may give millions, and those need not all be in memory at once.
        if self.emitted.len() == BUNDLE_SIZE {
            self.flush();
        }
        self.emitted.push(element);
    }

    fn flush(&mut self) {
        let emitted = std::mem::take(&mut self.emitted);
        self.context.send(Bundle::of(emitted));
    }
}

type ProcessBundle = Box<dyn Fn(Bundle, &Context) + Send + Sync>;

impl Handle {
    /// Adds a step that keeps nothing from one bundle to the next.
    pub fn bundle_wise(&self, process: ProcessBundle) -> Self {
        let step: Arc<dyn Step> = Arc::new(BundleWise(process));
        self.then(Box::new(move |_| Arc::clone(&step)))
    }
}

struct BundleWise(ProcessBundle);

impl Step for BundleWise {
    fn process(&self, bundle: Bundle, context: &Context) {
        (self.0)(bundle, context);
    }
}
